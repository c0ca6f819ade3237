package org.dawnsmith.team.ui.internal;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.ui.internal.UiEvent;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Control;

/**
 * The ghosts that one view wants in the map editors, for as long as it is in sight. For the UI
 * thread.
 */
final class Ghosts {
  private final UiEvent<Ghosts> changed;
  private final Control view;
  private Path project = Path.of("");
  private List<Ghost> ghosts = List.of();

  Ghosts(Control view, UiEvent<Ghosts> changed) {
    this.view = view;
    this.changed = changed;
    // A tab that goes to the back hides one of the view's parents.
    Stream.iterate(
            view,
            control -> control != null && !(control instanceof CTabFolder),
            Control::getParent)
        .forEach(control -> control.addListener(SWT.Hide, event -> changed.fire(this)));
  }

  List<Ghost> shownFor(Path projectFolder) {
    return project.equals(projectFolder) && view.isVisible() ? ghosts : List.of();
  }

  /**
   * @param subjects the KEYs whose ghosts show; none for all
   */
  void show(Path projectFolder, List<Ghost> all, Set<String> subjects) {
    project = projectFolder;
    ghosts =
        all.stream()
            .filter(ghost -> subjects.isEmpty() || subjects.contains(ghost.key().toString()))
            .toList();
    changed.fire(this);
  }
}
