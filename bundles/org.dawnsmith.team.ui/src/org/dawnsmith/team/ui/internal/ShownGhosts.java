package org.dawnsmith.team.ui.internal;

import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.ui.internal.UiEvent;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.widgets.Control;

/** Brings the ghosts of all views to the overlays of all map editors. For the UI thread. */
@Creatable
@Singleton
public final class ShownGhosts {
  private final UiEvent<Ghosts> changed = new UiEvent<>();
  private final List<Ghosts> views = new ArrayList<>();

  UiEvent<Ghosts> changed() {
    return changed;
  }

  /** The ghosts of a view, which count until it is disposed of. */
  Ghosts addView(Control view) {
    var ghosts = new Ghosts(view, changed);
    views.add(ghosts);
    view.addDisposeListener(
        event -> {
          views.remove(ghosts);
          changed.fire(ghosts);
        });
    return ghosts;
  }

  /** All that show for the project in a folder. */
  public List<Ghost> of(Path projectFolder) {
    return views.stream().flatMap(view -> view.shownFor(projectFolder).stream()).toList();
  }
}
