package org.dawnsmith.sample.internal.tags;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.RepeatingTexture;
import org.dawnsmith.sample.internal.plan.HeightField;
import org.dawnsmith.sample.internal.plan.Place;
import org.dawnsmith.sample.internal.plan.Placed;

/** Writes the terrain, the water and the backdrop. */
final class Landscapes {
  private static final int TERRAIN = 0x8080714F;
  private static final int TERRAIN_GROUP = 0x80807154;
  private static final int TERRAIN_PART = 0x80807152;
  private static final int WATER_PAYLOAD = 0x80806DE0;
  private static final int SKY_PAYLOAD = 0x80806F91;
  private static final int SKY_SET = 0x80806F95;
  private static final int SKY_ROW = 0x80806F97;
  private static final int SKY_MODEL = 0x80806F9B;
  private static final int STEPS_ACROSS = 64;
  private static final int STEPS_UP = 8192;
  private static final int STRIPS_PER_PART = 32;

  private Landscapes() {}

  /** A point of the ground's grid. */
  private record Point(int column, int row) {}

  static Tag add(Shelf shelf, SharedAssets assets, Place.Landscape landscape) {
    Placed water = landscape.water();
    var table = new PlacementTable();
    for (HeightField ground : landscape.grounds()) {
      table.holding(
          "terrain",
          Tag.NONE,
          Pose.IDENTITY,
          Classes.TERRAIN_PAYLOAD,
          new TagEditor(0x20)
              .put(0x18, terrain(shelf, assets, ground, landscape.cover()))
              .put(0x1C, Tag.NONE));
    }
    return table
        .holding(
            water.name(),
            Tag.NONE,
            water.pose(),
            WATER_PAYLOAD,
            new TagEditor(0x50).put(0x10, assets.model(water.model())))
        .holding(landscape.backdrop().name(), SKY_PAYLOAD, sky(shelf, assets, landscape.backdrop()))
        .addTo(shelf);
  }

  private static Tag sky(Shelf shelf, SharedAssets assets, ArtModel backdrop) {
    var set = new TagEditor(0x68);
    int row = set.appendArray(8, SKY_ROW, 1, 0x80).start();
    TagEncodings.matrix(set, row, 1, Vec3.ZERO);
    set.put(row + 0x40, backdrop.bounds())
        .put(row + 0x60, shelf.add(SKY_MODEL, new TagEditor(0x10).put(8, assets.model(backdrop))));
    return shelf.add(SKY_SET, set);
  }

  private static Tag terrain(
      Shelf shelf, SharedAssets assets, HeightField ground, RepeatingTexture cover) {
    int side = ground.cells() + 1;
    List<Point> points =
        IntStream.range(0, side * side).mapToObj(i -> new Point(i % side, i / side)).toList();
    Box box =
        points.stream()
            .map(p -> ground.point(p.column, p.row))
            .reduce(Box.EMPTY, Box::including, Box::union);
    var terrain =
        new TagEditor(0xB0)
            .put(0x10, box)
            .put(0x30, ground.corner().times(STEPS_ACROSS))
            .put(
                0x68,
                BufferTags.vertices(
                    shelf,
                    8,
                    points,
                    (data, at, p) ->
                        putPosition(
                            data, at, ground.point(p.column, p.row).minus(ground.corner()))))
            .put(
                0x6C,
                BufferTags.vertices(
                    shelf,
                    12,
                    points,
                    (data, at, p) -> {
                      TagEncodings.snorm(data, at, ground.normal(p.column, p.row));
                      data.put16(at + 8, Float.floatToFloat16(p.column))
                          .put16(at + 10, Float.floatToFloat16(p.row));
                    }))
            .put(0x70, BufferTags.indices(shelf, strips(side), false));
    int group = terrain.appendArray(0x58, TERRAIN_GROUP, 1, 0x60).start();
    terrain
        .putFloat(group + 0x20, 1f / ground.cells())
        .putFloat(group + 0x24, 1f / ground.cells())
        .put(group + 0x50, assets.texture(cover));
    int stripLength = 2 * side + 1;
    List<Integer> firstStrips =
        IntStream.iterate(0, strip -> strip < ground.cells(), strip -> strip + STRIPS_PER_PART)
            .boxed()
            .toList();
    TagEncodings.array(
        terrain,
        0x80,
        TERRAIN_PART,
        0x0C,
        firstStrips,
        (row, strip) ->
            terrain
                .put(row, assets.material(cover))
                .put32(row + 4, strip * stripLength)
                .put16(
                    row + 8, Math.min(STRIPS_PER_PART, ground.cells() - strip) * stripLength - 1));
    return shelf.add(TERRAIN, terrain);
  }

  /** A height does not fit 16 bits, so the fourth lane carries the rest of it. */
  private static void putPosition(TagEditor data, int at, Vec3 position) {
    int height = Math.round(position.z() * STEPS_UP);
    data.put16(at, Math.round(position.x() * STEPS_ACROSS))
        .put16(at + 2, Math.round(position.y() * STEPS_ACROSS))
        .put16(at + 4, height)
        .put16(at + 6, height - (short) height >> 16);
  }

  /** One strip for each row of cells, with a restart after it. */
  private static int[] strips(int side) {
    var indices = IntStream.builder();
    for (int row = 0; row < side - 1; row++) {
      for (int column = 0; column < side; column++) {
        indices.add(row * side + column).add((row + 1) * side + column);
      }
      indices.add(-1);
    }
    return indices.build().toArray();
  }
}
