package org.dawnsmith.sample.internal.province;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.sample.internal.art.ArtModel;
import org.dawnsmith.sample.internal.art.Colours;
import org.dawnsmith.sample.internal.art.Noise;
import org.dawnsmith.sample.internal.art.RepeatingTexture;
import org.dawnsmith.sample.internal.art.ShapeBuilder;
import org.dawnsmith.sample.internal.plan.HeightField;
import org.dawnsmith.sample.internal.plan.Place;
import org.dawnsmith.sample.internal.plan.Placed;

/** Rolling hills that are levelled under the towns and sink into the sea at the edge of the map. */
final class Land {
  static final double TOWN_LEVEL = 8;

  /** A terrain's vertices reach 512 metres from its corner, so the ground comes in pieces. */
  private static final int CELLS = 32;

  private static final int SPACING = 8;
  private static final int PIECE = CELLS * SPACING;
  private static final int SHORE = 40;
  private static final int GRASS = 0x8DBB58;
  private static final int DEEP_WATER = 0x2E7FA6;

  private final Noise noise;
  private final Area whole;
  private final List<Area> towns;

  Land(long seed, Area whole, List<Area> towns) {
    noise = new Noise(seed);
    this.whole = whole;
    this.towns = towns;
  }

  double heightAt(double x, double y) {
    double toTown = Double.MAX_VALUE;
    for (Area town : towns) {
      toTown = Math.min(toTown, town.distance(x, y));
    }
    double hills = 16 + 11 * noise.at(x / 230, y / 230) + 2 * noise.at(x / 60, y / 60);
    double inland = Noise.mix(TOWN_LEVEL - 0.25, hills, Noise.ramp(SPACING, 90, toTown));
    return Noise.mix(inland, -5, Noise.ramp(0, SHORE, whole.distance(x, y)));
  }

  Place.Landscape landscape() {
    int pieces = (int) Math.ceil((whole.width() + 2 * SHORE) / PIECE);
    int west = (int) whole.west() - SHORE;
    int south = (int) whole.south() - SHORE;
    List<HeightField> grounds =
        IntStream.range(0, pieces * pieces)
            .mapToObj(
                i ->
                    ground(Vec3.of(west + i % pieces * PIECE, south + (i / pieces + 1) * PIECE, 0)))
            .toList();
    var cover =
        new RepeatingTexture(
            "meadow",
            PIECE,
            256,
            (u, v) ->
                Colours.shade(GRASS, 1 + 0.06 * noise.cell((int) (u * 256), (int) (v * 256))));
    double reach = pieces * PIECE;
    return new Place.Landscape(
        grounds,
        cover,
        new Placed("water", disc("water", reach, 0), Pose.IDENTITY),
        disc("open_sea", 2 * reach, -2));
  }

  private HeightField ground(Vec3 corner) {
    var heights = new float[CELLS + 1][CELLS + 1];
    for (int row = 0; row <= CELLS; row++) {
      for (int column = 0; column <= CELLS; column++) {
        heights[row][column] =
            (float) heightAt(corner.x() + column * SPACING, corner.y() - row * SPACING);
      }
    }
    return new HeightField(corner, SPACING, heights);
  }

  private static ArtModel disc(String name, double radius, double height) {
    return ArtModel.of(
        name,
        new ShapeBuilder()
            .lathe(
                RepeatingTexture.plain("deep_water", DEEP_WATER), 32, radius, height, 0, height));
  }
}
