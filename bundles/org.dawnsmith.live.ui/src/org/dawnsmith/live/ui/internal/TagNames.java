package org.dawnsmith.live.ui.internal;

import java.util.Map;
import java.util.Optional;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;

/** The names of the game's tags, for views that must not wait for them. For the UI thread. */
final class TagNames {
  private final UserFocus focus;
  private Optional<ProjectSession> session = Optional.empty();
  private Map<Tag, String> names = Map.of();

  TagNames(UserFocus focus) {
    this.focus = focus;
  }

  /** The name and the digits; only the digits until the names are read, or if it has none. */
  String of(Tag tag) {
    if (!focus.session().equals(session)) {
      session = focus.session();
      names = Map.of();
      session.ifPresent(this::read);
    }
    return names.get(tag) instanceof String name
        ? name.replaceFirst(":entity$", "") + " (" + tag + ")"
        : tag.toString();
  }

  private void read(ProjectSession from) {
    BackgroundTask<Map<Tag, String>> work =
        from.read("Read Tag Names", (project, monitor) -> project.game().names());
    work.job().setSystem(true);
    work.onDone(all -> names = all).onRefused(noGame -> names = Map.of()).start();
  }
}
