package org.dawnsmith.sample.internal.harbour;

import static org.dawnsmith.sample.internal.art.Noise.mix;
import static org.dawnsmith.sample.internal.art.Noise.ramp;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.sample.internal.art.Noise;
import org.dawnsmith.sample.internal.plan.HeightField;

/** The shape of the land. The sea is at height 0, and the quay's edge runs along the X axis. */
final class Island {
  static final double QUAY_LEVEL = 1.6;
  static final Vec3 MILL = Vec3.of(-8, 60, 0);
  static final List<Vec3> COTTAGES =
      List.of(Vec3.of(-30, 40, 0), Vec3.of(-12, 37, 0), Vec3.of(22, 39, 0), Vec3.of(40, 38, 0));
  static final List<Vec3> SKERRIES = List.of(Vec3.of(56, -30, 0), Vec3.of(-64, -14, 0));

  private static final List<Vec3> LANE =
      List.of(
          Vec3.of(5.5, 22, 0),
          Vec3.of(5, 31, 0),
          Vec3.of(9, 42, 0),
          Vec3.of(6, 50, 0),
          Vec3.of(-1, 54, 0),
          Vec3.of(-8, 55, 0));
  private static final Vec3 CORNER = Vec3.of(-88, 112, 0);
  private static final int CELLS = 88;
  private static final int SPACING = 2;
  private static final double SEA_BED = -5;

  private final Noise noise;
  private final HeightField ground;

  Island(long seed) {
    noise = new Noise(seed);
    var heights = new float[CELLS + 1][CELLS + 1];
    for (int row = 0; row <= CELLS; row++) {
      for (int column = 0; column <= CELLS; column++) {
        heights[row][column] =
            (float) height(CORNER.x() + column * SPACING, CORNER.y() - row * SPACING);
      }
    }
    ground = new HeightField(CORNER, SPACING, heights);
  }

  HeightField ground() {
    return ground;
  }

  Noise noise() {
    return noise;
  }

  /** How far a point is from the paved town; 0 inside it. */
  static double toTown(double x, double y) {
    return toRectangle(x, y, -40, 0, 40, 24);
  }

  /** How far a point is from the middle of the lane up to the mill. */
  static double toLane(double x, double y) {
    Vec3 point = Vec3.of(x, y, 0);
    double nearest = Double.MAX_VALUE;
    for (int i = 1; i < LANE.size(); i++) {
      Vec3 stretch = LANE.get(i).minus(LANE.get(i - 1));
      Vec3 offset = point.minus(LANE.get(i - 1));
      float share = Math.clamp(offset.dot(stretch) / stretch.dot(stretch), 0, 1);
      nearest = Math.min(nearest, offset.minus(stretch.times(share)).length());
    }
    return nearest;
  }

  /** The places that are levelled for a building. */
  static List<Vec3> plots() {
    return Stream.concat(COTTAGES.stream(), Stream.of(MILL)).toList();
  }

  /** The distance on the map, whatever the heights. */
  static double distance(Vec3 place, double x, double y) {
    return length(x - place.x(), y - place.y());
  }

  private double height(double x, double y) {
    double height = wild(x, y);
    for (Vec3 plot : plots()) {
      height = mix(wild(plot.x(), plot.y()), height, ramp(5, 10, distance(plot, x, y)));
    }
    height = mix(QUAY_LEVEL - 0.25, height, ramp(2, 9, toRectangle(x, y, -40, 6, 40, 24)));
    double basin = mix(-3.6, height, ramp(0, 14, toRectangle(x, y, -32, -20, 34, -2)));
    height = Math.min(height, basin);
    // Shoals carry the rocks beside the mole and those of the skerries.
    height = Math.max(height, -0.6 - 0.45 * toRectangle(x, y, -44, -42, -38, 0));
    for (Vec3 skerry : SKERRIES) {
      height = Math.max(height, -0.5 - 0.45 * Math.max(0, distance(skerry, x, y) - 5));
    }
    return height;
  }

  /** The island before anybody built on it. */
  private double wild(double x, double y) {
    double inland = 54 * (1 - length(x / 68, (y - 40) / 54)) + 3.5 * noise.at(x / 17, y / 17);
    if (inland < 0) {
      return Math.max(SEA_BED, inland * 0.3);
    }
    double hills =
        16 * bump(x - MILL.x(), y - MILL.y(), 27)
            + 7 * bump(x - 32, y - 56, 17)
            + 0.8 * noise.at(x / 9 + 50, y / 9);
    return 2.6 * (1 - StrictMath.exp(-inland / 10)) + hills * ramp(3, 26, inland);
  }

  private static double bump(double x, double y, double radius) {
    return StrictMath.exp(-(x * x + y * y) / (radius * radius));
  }

  private static double toRectangle(
      double x, double y, double west, double south, double east, double north) {
    return length(x - Math.clamp(x, west, east), y - Math.clamp(y, south, north));
  }

  private static double length(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }
}
