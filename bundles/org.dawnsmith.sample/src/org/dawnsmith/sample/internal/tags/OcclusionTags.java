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
final class OcclusionTags {
  private static final int BUCKET = 0x8080733E;
  private static final int SALT = 0x5A17ED;
  private static final int KEEP_PROBING = 1 << 31;
  private static final int HAS_SLOT = 1 << 30;

  private static final int TOME_TYPE = 24;

  /** For a district with no occluder, where finer voxels would only take longer to bake. */
  private static final float COUNTRY_VOXEL = 4;

  private OcclusionTags() {}

  /** Each visibility id is the tome object of its own number. */
  static Tag add(Shelf shelf, int bubble, District district, List<Statics.Visible> visible) {
    List<Box> solids =
        district.statics().stream()
            .flatMap(StaticSet::inWorld)
            .flatMap(
                row -> row.model().occluders().stream().map(box -> box.mapped(row.pose()::apply)))
            .toList();
    float voxel = solids.isEmpty() ? COUNTRY_VOXEL : district.grain().voxel();
    float tile = district.grain().tile();
    var map =
        new TagEditor(0xE8)
            .put(0x08, tome(shelf, solids, visible, tile, voxel))
            .put(0x0C, tome(shelf, solids, visible, tile, 2 * voxel))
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
    TagEncodings.integers(
        map, 0x30, IntStream.range(0, visible.size()).mapToObj(object -> object << 3).toList());
    return shelf.add(Classes.ID_MAP, map);
  }

  private static Tag tome(
      Shelf shelf, List<Box> solids, List<Statics.Visible> visible, float tile, float voxel) {
    Box all = TagEncodings.union(visible.stream().map(Statics.Visible::box));
    var baker =
        new TomeBaker(
            new Box(onGrid(all.min(), voxel, Math::floor), onGrid(all.max(), voxel, Math::ceil)),
            tile,
            voxel);
    solids.forEach(baker::solid);
    for (int object = 0; object < visible.size(); object++) {
      baker.object(visible.get(object).box(), object);
    }
    return shelf.addRaw(TOME_TYPE, 0, baker.bake());
  }

  private static Vec3 onGrid(Vec3 point, float voxel, DoubleUnaryOperator rounding) {
    return Vec3.of(
            rounding.applyAsDouble(point.x() / voxel),
            rounding.applyAsDouble(point.y() / voxel),
            rounding.applyAsDouble(point.z() / voxel))
        .times(voxel);
  }
}
