package org.dawnsmith.interchange.internal.gltf;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.interchange.internal.gltf.ExportLedger.Fact;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;

/** What the project has done to objects since a file was exported. Imports count too. */
record ProjectChanges(ProjectState state, Scene scene, ExportLedger ledger) {
  private static final float ROUNDING = 1e-3f;

  /** Moving one tree rounds the places of the others of its set anew. */
  private static final float TREE_ROUNDING = 0.05f;

  /** The pose that was exported or, if that is not known, the one with no edit. */
  Optional<Pose> start(Item item) {
    if (ledger.knowsExport()) {
      return ledger.pose(Fact.EXPORTED_POSE, item.name());
    } else if (item.key().isAddition()) {
      return Optional.empty();
    }
    Pose shown = scene.pose(item.object());
    return Optional.of(item.hasOwnKey() ? baseline(item.key()).over(shown) : shown);
  }

  /** Whether it is sure where the object and its parents stood in the export. */
  boolean isExportedPlaceKnown(Item item) {
    int poses = ledger.exportedPoses(item.name()).size();
    return (poses == 1
            || poses == 0 && !state.manifest().edits().containsKey(item.key().toString()))
        && item.parent().map(this::isExportedPlaceKnown).orElse(true);
  }

  /** The values that are not as at the {@link #start}, or may not be. */
  Set<Values.Field> of(Item item) {
    return start(item)
        .filter(pose -> ledger.knowsExport())
        .map(pose -> differing(item, pose))
        .orElseGet(() -> EnumSet.allOf(Values.Field.class));
  }

  /** The values in which the object is not at a pose now. */
  Set<Values.Field> differing(Item item, Pose pose) {
    boolean isTree = scene.kind(item.object()) == ObjectKind.TREE;
    Pose shown = scene.pose(item.object());
    Set<Values.Field> fields =
        new NodePose(shown, isTree ? TREE_ROUNDING : ROUNDING).changesFrom(pose).fields();
    if (state.manifest().edits().get(item.key().toString()) instanceof ObjectEdit edit
        && item.hasOwnKey()) {
      // A rule may have rounded what was asked for.
      fields.retainAll(
          new NodePose(edit.values().over(shown), ROUNDING).changesFrom(pose).fields());
    }
    return fields;
  }

  private Values baseline(RowKey key) {
    InstalledLayout layout = state.registry().layout(key);
    Catalog baseline = state.baseline().catalog();
    return layout.read(baseline, layout.locate(baseline, key));
  }
}
