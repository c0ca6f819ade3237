package org.dawnsmith.team.ui.internal;

import java.nio.file.Path;
import java.util.ArrayList;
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
public final class Ghosts {
  static final UiEvent<Ghosts> CHANGED = new UiEvent<>();

  private static final List<Ghosts> ALL = new ArrayList<>();

  private final Control view;
  private Path project = Path.of("");
  private List<Ghost> ghosts = List.of();

  Ghosts(Control view) {
    this.view = view;
    ALL.add(this);
    // A tab that goes to the back hides one of the view's parents.
    Stream.iterate(
            view,
            control -> control != null && !(control instanceof CTabFolder),
            Control::getParent)
        .forEach(control -> control.addListener(SWT.Hide, event -> CHANGED.fire(this)));
    view.addDisposeListener(
        event -> {
          ALL.remove(this);
          CHANGED.fire(this);
        });
  }

  /** All that show for the project in a folder. */
  public static List<Ghost> of(Path projectFolder) {
    return ALL.stream()
        .filter(one -> one.project.equals(projectFolder) && one.view.isVisible())
        .flatMap(one -> one.ghosts.stream())
        .toList();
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
    CHANGED.fire(this);
  }
}
