package org.dawnsmith.ui;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.resources.IProject;
import org.eclipse.swt.graphics.Image;

/**
 * What is selected in a map, with the project as it was saved at that moment. Its getters are
 * quick, and any thread may call them, except where they say otherwise.
 *
 * @noimplement Methods may be added.
 */
public interface InspectorInput {
  /** The mod project in the workspace. */
  IProject project();

  /** The map that the selection is in, through which any operation can be saved. */
  OpenMap openMap();

  /** The saved state that this input was read from. */
  ProjectState state();

  /** What the project stores. */
  Manifest manifest();

  /**
   * The game with the project's changes, and every installed row at the offset that its KEY names.
   * Read its tags in a job, since they may come from disk.
   */
  Catalog catalog();

  /** The selected objects that can be edited, in the order that they were chosen. */
  List<RowKey> objects();

  /** The selected collision parts. */
  List<PartKey> parts();

  /** The objects and the parts together, as operations take them. */
  Members selected();

  /** What the game calls the one thing that is selected, or else how many there are. */
  String title();

  /**
   * The icon of the first selected thing. For the UI thread; it is shared, so do not dispose of it.
   */
  Image icon();

  /** The model that is drawn, if one object is selected and has one. */
  Optional<Tag> model();

  /** The box in the world around the selected collision parts; empty without any. */
  Box partBounds();

  /** What a modder should know before changing the selection, as sentences. */
  List<String> notes();

  /**
   * The current values of a selected object, in its row's own space; none if its row cannot be
   * read.
   */
  Values values(RowKey object);

  /** As {@link #values}, for the values in the installed game. */
  Values installedValues(RowKey object);

  /**
   * Saves values in the background, as one undo step.
   *
   * @param label completes "Undo ..."
   * @param refused gets the reason, on the UI thread, if they cannot be saved
   */
  void save(String label, Map<RowKey, Values> values, Consumer<String> refused);

  /** Has the Inspector show its sections again, for one whose own data has arrived or changed. */
  void refresh();
}
