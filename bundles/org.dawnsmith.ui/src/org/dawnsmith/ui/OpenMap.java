package org.dawnsmith.ui;

import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;

/**
 * A map or mission that is open in an editor, with the one selection that the editor and all views
 * share. For the UI thread.
 *
 * <p>A command that acts on the selection reads it inside {@link #afterEdits}. It then acts on the
 * copies even if the user ran it a moment after Duplicate.
 *
 * @noimplement Methods may be added.
 */
public interface OpenMap {
  /** The project whose changes it shows. */
  OpenProject project();

  /** The map or mission. */
  Tag tag();

  /** The selected objects that can be edited, in the order that they were chosen, and the parts. */
  Members selected();

  /** Selects, once the edits before are shown. What this map does not have is left out. */
  void select(Members members);

  /** Where the camera is, in the world. */
  Vec3 eye();

  /** The point in the middle of the view that the camera turns about, in the world. */
  Vec3 target();

  /**
   * Runs input once the input before it has run, and every edit so far is saved and shown; at once
   * if nothing is under way. It never runs if the map is not shown by then, or if objects that were
   * to be added and selected before it were refused.
   */
  void afterEdits(Runnable input);

  /**
   * Saves an operation that adds objects, and selects those. A refusal opens a dialog.
   *
   * @param operation makes the operation, given who is to hear the key of each new object
   */
  void add(Function<Consumer<RowKey>, Operation> operation);
}
