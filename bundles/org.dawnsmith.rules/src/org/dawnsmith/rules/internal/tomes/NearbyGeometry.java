package org.dawnsmith.rules.internal.tomes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.occlusion.Mesh;
import org.dawnsmith.occlusion.Move;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.BubbleScope;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.StaticOwner;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.geometry.Terrain;

/** Collects the statics and terrain that stay beside the places which moved instances have left. */
final class NearbyGeometry {
  /** In metres; covers the two voxels that an opening can reach past its mesh, up to 2 m voxels. */
  private static final float REACH = 4;

  private final ShapeTriangles geometry;
  private final Catalog catalog;
  private final Set<Instance> moved;
  private final BoxGrid places;
  private final Set<Instance> seen = new HashSet<>();
  private final List<Mesh> found = new ArrayList<>();

  /**
   * @param geometry that of the installed game, which is what the tomes were baked from
   */
  NearbyGeometry(ShapeTriangles geometry, Set<Instance> moved, List<Move> moves) {
    this.geometry = geometry;
    this.moved = moved;
    catalog = geometry.catalog();
    places = new BoxGrid(moves.stream().map(move -> move.from().bounds().grownBy(REACH)).toList());
  }

  /** What does not decode is passed over. That opens its place too, which never hides anything. */
  void search(BubbleScope bubble) {
    forEachPayload(bubble, Classes.STATIC_PAYLOAD, this::addStatics);
    forEachPayload(
        bubble, Classes.TERRAIN_PAYLOAD, (row, payload) -> add(Terrain.of(payload), row.pose()));
  }

  List<Mesh> found() {
    return found;
  }

  private void forEachPayload(
      BubbleScope bubble, int payloadClass, BiConsumer<PlacementRow, PlacementRow.Payload> action) {
    for (PlacementRow row : bubble.rowsWith(catalog, payloadClass)) {
      row.payloads().stream()
          .filter(payload -> payload.payloadClass() == payloadClass)
          .forEach(payload -> attempt(() -> action.accept(row, payload)));
    }
  }

  private void addStatics(PlacementRow placement, PlacementRow.Payload payload) {
    Tag target = payload.target();
    Tag tag =
        catalog.isOfClass(target, Classes.STATIC_OWNER)
            ? new StaticOwner(catalog.read(target)).table()
            : target;
    InstanceTable table = InstanceTable.read(catalog, tag);
    IntPredicate mayBeNear = byStoredBoxes(table, placement.pose());
    List<Tag> resources = table.meshes();
    for (InstanceTable.Range range : table.ranges()) {
      for (int row :
          IntStream.range(range.first(), range.first() + range.count())
              .filter(mayBeNear)
              .toArray()) {
        var instance = new Instance(placement, tag, row);
        if (!moved.contains(instance) && seen.add(instance)) {
          geometry
              .staticMesh(resources.get(range.mesh()))
              .ifPresent(
                  shape -> attempt(() -> add(shape, placement.pose().compose(table.pose(row)))));
        }
      }
    }
  }

  /** A test of rows that spares decoding the meshes of distant ones. */
  private IntPredicate byStoredBoxes(InstanceTable table, Pose placement) {
    if (catalog.isOfClass(table.boundsTag(), Classes.BOUNDS_TABLE)) {
      BoundsTable bounds = BoundsTable.read(catalog, table.boundsTag());
      if (bounds.rows().count() == table.rows().count()) {
        return row -> places.touch(bounds.box(row).mapped(placement::apply));
      }
    }
    boolean near = table.box().isEmpty() || places.touch(table.box().mapped(placement::apply));
    return row -> near;
  }

  private void add(Shape shape, Pose pose) {
    if (places.touch(geometry.bounds(shape, pose))) {
      found.add(geometry.at(shape, pose));
    }
  }

  private static void attempt(Runnable step) {
    try {
      step.run();
    } catch (Refusal undecodable) {
      // See search.
    }
  }
}
