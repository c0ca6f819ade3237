package org.dawnsmith.editing;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Space;
import org.dawnsmith.compiler.internal.rows.RowCheck;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * One editable object, installed or new, as a project leaves it at one moment. Its values are in
 * its row's own space.
 */
public final class ObjectInfo {
  private final ProjectState state;
  private final RowKey key;
  private final InstalledLayout layout;
  private final Optional<ObjectEdit> edit;
  private final RowRef reference;
  private final Row row;
  private final Values installed;
  private final Values baseline;

  private ObjectInfo(ProjectState state, RowKey key) {
    this.state = state;
    this.key = key;
    layout = state.registry().layout(key);
    edit = Optional.ofNullable(state.manifest().edits().get(key.toString()));
    if (key.isAddition()) {
      ObjectEdit addition =
          edit.orElseThrow(
              () ->
                  Refusal.about(
                      key, "the project has no such new object; \"dawnsmith status\" lists them"));
      if (!addition.isAddition()) {
        throw Refusal.about(key, "no installed plugin provides the kind " + key.kind());
      }
      installed = layout.inheritedFrom(of(state, key.row()).current());
      baseline = installed;
      reference = addition.target();
      row = RowCheck.locate(addition, layout, state.baseline());
    } else {
      if (state.manifest().looseFiles().at(key.source()).isPresent()) {
        throw Refusal.about(
            key,
            "it is in a loose tag, and only installed objects can be edited; change the tag's fields instead, in its editor or with \"tag set\"");
      } else if (state.manifest().asset(key.source()).isPresent()) {
        throw Refusal.about(
            key,
            "it is in an asset of the project, and only installed objects can be edited; change the asset's bytes instead");
      }
      reference = edit.isPresent() ? edit.get().target() : layout.reference(state.game(), key);
      row = RowCheck.locate(reference, layout, state.baseline());
      installed = layout.read(state.game(), row);
      baseline = layout.read(state.baseline().catalog(), row);
    }
  }

  /**
   * The object of a KEY.
   *
   * @throws Refusal naming the KEY, if there is no such object or its row has changed under its
   *     edit
   */
  public static ObjectInfo of(ProjectState state, RowKey key) {
    return new ObjectInfo(state, key);
  }

  /** Its KEY. */
  public RowKey key() {
    return key;
  }

  /** The layout of its row. */
  public InstalledLayout layout() {
    return layout;
  }

  /** Its installed row; for a new object, the one that it is made from. */
  public Row row() {
    return row;
  }

  /** What an edit stores of that row; for a new object, with the object's own identity. */
  public RowRef reference() {
    return reference;
  }

  /** The saved edit that changes or adds it, if there is one. */
  public Optional<ObjectEdit> edit() {
    return edit;
  }

  /** The name that the project gives it. */
  public Optional<String> name() {
    return state.manifest().nameOf(key);
  }

  /** Whether the project removes it. It keeps its values, for when it is restored. */
  public boolean isRemoved() {
    return state.manifest().removalOf(key).isPresent();
  }

  /** The values in the game; for a new object, those that it has where it sets none. */
  public Values installed() {
    return installed;
  }

  /** The values after byte deltas, and before its edit. */
  public Values baseline() {
    return baseline;
  }

  /** The values that the project asks for, before a rule rounds any of them. */
  public Values current() {
    return edit.map(saved -> saved.values().over(baseline)).orElse(baseline);
  }

  /** The current values as a pose; what the layout lacks is neutral. */
  public Pose pose() {
    return current().over(Pose.IDENTITY);
  }

  /** Each place where it shows, with its holders where the project has put them. It may compile. */
  public List<Space> spaces(IProgressMonitor monitor) {
    return state.editorResult(monitor).spaces(layout, row);
  }

  /**
   * Its pose in the world, once for each of its {@link #spaces}; none if nothing places its tag.
   */
  public List<Pose> worldPoses(IProgressMonitor monitor) {
    Pose own = pose();
    return spaces(monitor).stream().map(space -> space.pose().compose(own)).toList();
  }
}
