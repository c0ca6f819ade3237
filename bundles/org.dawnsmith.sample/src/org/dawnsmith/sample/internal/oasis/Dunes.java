package org.dawnsmith.sample.internal.oasis;

import static org.dawnsmith.sample.internal.art.Noise.mix;
import static org.dawnsmith.sample.internal.art.Noise.ramp;

import java.util.List;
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

/** A level hollow among dunes, with a pool at the origin. The water is at height 0. */
final class Dunes {
  static final double LEVEL = 0.6;

  private static final int HALF_SIDE = 64;
  private static final int SPACING = 2;
  private static final int SAND = 0xEBC480;
  private static final int DARK_SAND = 0xDDA562;
  private static final int TRACK = 0xF5E0B2;
  private static final int GREEN = 0x8FB04E;
  private static final int WATER = 0x2FB5C0;

  private final Noise noise;
  private final HeightField ground;

  Dunes(long seed) {
    noise = new Noise(seed);
    var heights = new float[2 * HALF_SIDE / SPACING + 1][2 * HALF_SIDE / SPACING + 1];
    for (int row = 0; row < heights.length; row++) {
      for (int column = 0; column < heights.length; column++) {
        heights[row][column] =
            (float) height(column * SPACING - HALF_SIDE, HALF_SIDE - row * SPACING);
      }
    }
    ground = new HeightField(Vec3.of(-HALF_SIDE, HALF_SIDE, 0), SPACING, heights);
  }

  double heightAt(double x, double y) {
    return ground.heightAt(x, y);
  }

  Place.Landscape landscape() {
    int side = ground.side();
    var cover =
        new RepeatingTexture(
            "dunes", side, 256, (u, v) -> paint(u * side - HALF_SIDE, HALF_SIDE - v * side));
    var pool =
        new ShapeBuilder().lathe(RepeatingTexture.plain("spring_water", WATER), 24, 17, 0, 0, 0);
    // A ring just under the ground's edge carries the sand to the horizon.
    var plain =
        new ShapeBuilder()
            .lathe(RepeatingTexture.plain("far_sand", SAND), 32, 700, LEVEL - 0.2, 50, LEVEL - 0.2);
    return new Place.Landscape(
        List.of(ground),
        cover,
        new Placed("pool", ArtModel.of("pool", pool), Pose.IDENTITY),
        ArtModel.of("sand_sea", plain));
  }

  private double height(double x, double y) {
    double crests = 1 - Math.abs(noise.at((x + y / 2) / 30, y / 15));
    double dunes = 7 * crests * crests * ramp(31, 46, Math.sqrt(x * x + y * y)) * inland(x, y);
    return mix(-1.2, LEVEL + dunes * ramp(7, 18, toRoad(x, y)), ramp(-3, 2, toPool(x, y)));
  }

  private int paint(double x, double y) {
    double ragged = noise.at(x / 1.5, y / 1.5);
    double ripples = StrictMath.sin(1.6 * (y + x / 3) + 4 * noise.at(x / 9, y / 9));
    double rise = ramp(LEVEL, 7, ground.heightAt(x, y));
    int colour = Colours.mix(SAND, DARK_SAND, rise * (0.8 + 0.2 * ripples));
    colour = Colours.mix(colour, TRACK, ramp(3, 1.5, toRoad(x, y) + 0.4 * ragged) * inland(x, y));
    return Colours.mix(GREEN, colour, ramp(3.5, 6.5, toPool(x, y) + ragged));
  }

  /** 1 in the middle of the map and 0 at its edge, which must meet the level backdrop. */
  private static double inland(double x, double y) {
    return ramp(HALF_SIDE, HALF_SIDE - 14, Math.max(Math.abs(x), Math.abs(y)));
  }

  private double toPool(double x, double y) {
    return Math.sqrt(x * x + 2 * y * y) - 11 + 1.5 * noise.at(x / 7, y / 7);
  }

  /** The road runs east from the south bank of the pool. */
  private static double toRoad(double x, double y) {
    double before = Math.max(0, -x);
    return Math.sqrt(before * before + (y - Oasis.ROAD_Y) * (y - Oasis.ROAD_Y));
  }
}
