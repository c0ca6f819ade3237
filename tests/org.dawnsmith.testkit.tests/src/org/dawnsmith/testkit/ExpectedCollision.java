package org.dawnsmith.testkit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Solid;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;

/** Works out from a manifest alone where the sample game's collision should be. */
final class ExpectedCollision {
  final List<Solid> installed;
  final List<Shown> statics = new ArrayList<>();
  final List<Shown> trees = new ArrayList<>();

  /** One object under one placement, with the collision that the game has at its pose. */
  record Shown(RowKey key, Pose pose, PlacementRow placement, Tag mesh, List<Solid> solids) {
    Pose world() {
      return placement.pose().compose(pose);
    }
  }

  ExpectedCollision(Catalog game) {
    installed = Solid.allOf(game);
    var loose = new ArrayList<>(installed);
    for (Tag tag : game.ofClass(Classes.INSTANCE_TABLE)) {
      var table = InstanceTable.read(game, tag);
      for (PlacementRow placement : table.placements(game)) {
        for (int row = 0; row < table.rows().count(); row++) {
          var key = new RowKey(tag, LayoutIds.STATIC_INSTANCE, table.rows().offset(row));
          var shown =
              new Shown(
                  key,
                  table.pose(row),
                  placement,
                  table.mesh(row).orElseThrow(),
                  new ArrayList<>());
          statics.add(shown);
          take(
              shown,
              loose,
              solid -> solid.pose().position().minus(shown.world().position()).length() < 1e-3);
        }
      }
    }
    for (Tag tag : game.ofClass(Classes.DECORATOR_SET)) {
      var set = DecoratorSet.read(game, tag);
      if (set.content(game) == DecoratorSet.Content.TREES) {
        PlacementRow placement =
            PlacementRow.placing(game, Classes.DECORATOR_PAYLOAD, tag).getFirst();
        for (int row = 0; row < set.records().count(); row++) {
          var key =
              new RowKey(
                  set.block().tag(), LayoutIds.DECORATOR_INSTANCE, set.records().offset(row));
          var shown = new Shown(key, set.axes(row).pose(), placement, Tag.NONE, new ArrayList<>());
          trees.add(shown);
          take(shown, loose, solid -> isOnAxis(shown.world().unapply(solid.centre())));
        }
      }
    }
    if (!loose.isEmpty()) {
      throw new AssertionError("Collision of no object: " + loose.getFirst());
    }
  }

  List<Solid> after(Manifest manifest) {
    var solids = new ArrayList<Solid>();
    for (Shown shown : Stream.concat(statics.stream(), trees.stream()).toList()) {
      String key = shown.key.toString();
      String holder = RowKey.of(shown.placement).toString();
      Pose placement = edited(manifest, holder, shown.placement.pose());
      Pose pose = edited(manifest, key, shown.pose);
      if (!follows(manifest, key + "/RemoveInstance")) {
        Pose carried = follows(manifest, holder) ? placement.compose(shown.pose) : shown.world();
        add(shown, follows(manifest, key) ? placement.compose(pose) : carried, null, solids);
      }
      for (ObjectEdit edit : manifest.edits().values()) {
        if (edit.isAddition()
            && edit.target().key().equals(shown.key)
            && follows(manifest, edit.key())) {
          add(shown, placement.compose(edit.values().over(pose)), null, solids);
        }
      }
    }
    for (ObjectEdit edit : manifest.edits().values()) {
      if (edit.model() != null && follows(manifest, edit.key())) {
        statics.stream()
            .filter(shown -> shown.mesh.equals(edit.model()) && !shown.solids.isEmpty())
            .limit(1)
            .forEach(
                shown ->
                    add(
                        shown,
                        edit.values().over(Pose.IDENTITY),
                        ownerBeside(edit.target().source()),
                        solids));
      }
    }
    return solids;
  }

  /** Each bubble of the sample has a package of its own. */
  Tag ownerBeside(Tag tag) {
    return installed.stream()
        .map(Solid::owner)
        .filter(owner -> owner.packageId() == tag.packageId())
        .findFirst()
        .orElseThrow();
  }

  private static void take(Shown shown, List<Solid> loose, Predicate<Solid> isIts) {
    int home = shown.placement.source().tag().packageId();
    loose.stream()
        .filter(solid -> solid.owner().packageId() == home)
        .filter(isIts)
        .forEach(shown.solids::add);
    loose.removeAll(shown.solids);
  }

  private static boolean isOnAxis(Vec3 point) {
    return Math.hypot(point.x(), point.y()) < 0.3 && point.z() > -0.1 && point.z() < 2.6;
  }

  private static void add(Shown shown, Pose world, Tag owner, List<Solid> solids) {
    for (Solid solid : shown.solids) {
      solids.add(
          solid.at(
              owner == null ? solid.owner() : owner,
              world.compose(solid.pose().relativeTo(shown.world()))));
    }
  }

  private static Pose edited(Manifest manifest, String key, Pose pose) {
    return manifest.edits().containsKey(key) ? manifest.edits().get(key).values().over(pose) : pose;
  }

  private static boolean follows(Manifest manifest, String key) {
    return manifest.edits().containsKey(key) && !manifest.collisionStays(key);
  }
}
