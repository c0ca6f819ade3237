package org.dawnsmith.editing;

import java.util.Optional;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.internal.RowCheck;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;

/**
 * One editable object as a project leaves it.
 *
 * @param reference for a new object, that of its source row or container
 * @param installed the values in the game; for a new object, those that it has where it sets none
 * @param baseline the values after byte deltas
 * @param edit the saved edit of its values, if there is one
 */
public record ObjectInfo(
    InstalledLayout layout,
    RowRef reference,
    Row row,
    Values installed,
    Values baseline,
    Optional<ObjectEdit> edit) {

  /**
   * @throws Refusal naming the KEY, if there is no such object or its row has changed under its
   *     edit
   */
  public static ObjectInfo of(ProjectState state, RowKey key) {
    if (key.isAddition()) {
      ObjectEdit addition = additionOf(state.manifest(), key);
      ObjectInfo source = of(state, key.row());
      RowCheck.locate(addition.target(), source.layout, state.baseline());
      Values inherited = Values.of(source.pose());
      return new ObjectInfo(
          source.layout,
          addition.target(),
          source.row,
          inherited,
          inherited,
          Optional.of(addition));
    }
    InstalledLayout layout = state.registry().layout(key);
    Optional<ObjectEdit> edit = Optional.ofNullable(state.manifest().edits().get(key.toString()));
    if (state.manifest().asset(key.source()).isPresent()) {
      throw Refusal.about(
          key,
          "it is in an asset of the project, and only installed objects can be edited; change the asset's bytes instead");
    }
    RowRef reference =
        edit.map(ObjectEdit::target).orElseGet(() -> layout.reference(state.game(), key));
    Row row = RowCheck.locate(reference, layout, state.baseline());
    return new ObjectInfo(
        layout,
        reference,
        row,
        layout.read(state.game(), row),
        layout.read(state.baseline().catalog(), row),
        edit);
  }

  /**
   * @throws Refusal if the project has no such new object
   */
  public static ObjectEdit additionOf(Manifest manifest, RowKey key) {
    return Optional.ofNullable(manifest.edits().get(key.toString()))
        .orElseThrow(
            () ->
                Refusal.about(
                    key, "the project has no such new object; the status command lists them"));
  }

  public RowKey key() {
    return edit.map(ObjectEdit::object).orElse(reference.key());
  }

  /** The values that the project asks for, before a rule rounds any of them. */
  public Values current() {
    return edit.map(saved -> saved.values().over(baseline)).orElse(baseline);
  }

  /** The current values as a pose; what the layout lacks is neutral. */
  public Pose pose() {
    return current().over(Pose.IDENTITY);
  }
}
