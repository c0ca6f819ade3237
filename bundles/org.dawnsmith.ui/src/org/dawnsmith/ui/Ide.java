package org.dawnsmith.ui;

import java.util.Optional;
import org.eclipse.swt.widgets.Widget;

/**
 * What the user is working on. An {@code e4view} has it injected, and so does any extension that is
 * created through {@link Injected}. For the UI thread.
 *
 * <p>Undo and Redo act on the active project in every view that has no undo of its own.
 *
 * @noimplement Methods may be added.
 */
public interface Ide {
  /** The project of the active editor or of the last selected file; else the first one. */
  Optional<OpenProject> activeProject();

  /**
   * The map whose editor was used last. It stays while a script or an asset is edited beside it.
   */
  Optional<OpenMap> activeMap();

  /**
   * Runs a listener whenever another project or map becomes active, and after each change of the
   * active project, from whatever source; for as long as a widget exists.
   */
  void onProjectChange(Widget owner, Runnable listener);

  /**
   * Runs a listener whenever the selection of the active map changes, or another map becomes
   * active; for as long as a widget exists.
   */
  void onSelectionChange(Widget owner, Runnable listener);
}
