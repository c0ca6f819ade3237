package org.dawnsmith.sample.internal.tags;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.internal.baking.TomeBaker;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.IdMap;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.StaticSet;

/** Writes a bubble's id map and its two occlusion tomes. */
final class Visibility {
  private static final int BUCKET = 0x8080733E;
  private static final int SALT = 0x5A17ED;
  private static final int KEEP_PROBING = 1 << 31;
  private static final int HAS_SLOT = 1 << 30;

  private static final int TOME_TYPE = 24;
  private static final float FINE_VOXEL = 1;
  private static final float COARSE_VOXEL = 2;
  private static final float TILE = 32;

  private Visibility() {}

  /** Each visible row is the tome object of its own number. */
  static Tag add(Shelf shelf, int bubble, District district, List<Statics.Visible> visible) {
    var map =
        new TagEditor(0xE8)
            .put(0x08, tome(shelf, district, visible, FINE_VOXEL))
            .put(0x0C, tome(shelf, district, visible, COARSE_VOXEL))
            .put32(0x18, SALT)
            .put32(0x50, bubble);
    var controls = new int[Integer.highestOneBit(visible.size() + 1) * 4];
    Rows buckets = map.appendArray(0x20, BUCKET, controls.length, 16);
    for (int slot = 0; slot < visible.size(); slot++) {
      long id = visible.get(slot).id();
      int bucket = IdMap.hash(id, SALT) & controls.length - 1;
      while (controls[bucket] != 0) {
        controls[bucket] |= KEEP_PROBING;
        bucket = (bucket + 1) % controls.length;
      }
      controls[bucket] = HAS_SLOT | slot;
      map.put64(buckets.offset(bucket), id);
    }
    for (int bucket = 0; bucket < controls.length; bucket++) {
      map.put32(buckets.offset(bucket) + 8, controls[bucket]);
    }
    Fields.integers(
        map, 0x30, IntStream.range(0, visible.size()).mapToObj(object -> object << 3).toList());
    return shelf.add(Classes.ID_MAP, map);
  }

  private static Tag tome(
      Shelf shelf, District district, List<Statics.Visible> visible, float voxel) {
    Box all = Fields.union(visible.stream().map(Statics.Visible::box));
    var baker =
        new TomeBaker(
            new Box(onGrid(all.min(), Math::floor), onGrid(all.max(), Math::ceil)), TILE, voxel);
    district.statics().stream()
        .flatMap(StaticSet::inWorld)
        .forEach(
            row ->
                row.model().occluders().forEach(box -> baker.solid(box.mapped(row.pose()::apply))));
    for (int object = 0; object < visible.size(); object++) {
      baker.object(visible.get(object).box(), object);
    }
    return shelf.addRaw(TOME_TYPE, 0, baker.bake());
  }

  private static Vec3 onGrid(Vec3 point, DoubleUnaryOperator rounding) {
    return Vec3.of(
            rounding.applyAsDouble(point.x() / COARSE_VOXEL),
            rounding.applyAsDouble(point.y() / COARSE_VOXEL),
            rounding.applyAsDouble(point.z() / COARSE_VOXEL))
        .times(COARSE_VOXEL);
  }
}
