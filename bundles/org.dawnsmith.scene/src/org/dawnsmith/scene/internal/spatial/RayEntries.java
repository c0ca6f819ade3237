package org.dawnsmith.scene.internal.spatial;

/** Where one ray enters boxes, with all that depends on the ray alone worked out once. */
final class RayEntries {
  /** Rounding must not lose a flat box, or the edge that two boxes share. */
  private static final float SLACK = 1.000001f;

  private final Axis alongX;
  private final Axis alongY;
  private final Axis alongZ;

  /**
   * @param pace the distance along the ray for one unit along the axis; infinite across it
   * @param nearSide where a box has the side that the ray meets first
   */
  private record Axis(float origin, float pace, int nearSide, int farSide) {
    static Axis of(Ray ray, int axis) {
      float pace = 1 / ray.direction().get(axis);
      return new Axis(
          ray.origin().get(axis), pace, pace < 0 ? axis + 3 : axis, pace < 0 ? axis : axis + 3);
    }

    /** A ray that runs within a side gives no number, and is between the sides all along. */
    float near(float[] boxes, int at) {
      float distance = (boxes[at + nearSide] - origin) * pace;
      return Float.isNaN(distance) ? -Ray.MISS : distance;
    }

    float far(float[] boxes, int at) {
      float distance = (boxes[at + farSide] - origin) * pace;
      return Float.isNaN(distance) ? Ray.MISS : distance;
    }
  }

  RayEntries(Ray ray) {
    alongX = Axis.of(ray, 0);
    alongY = Axis.of(ray, 1);
    alongZ = Axis.of(ray, 2);
  }

  /** For a box of six floats: negative if the ray starts inside, or {@link Ray#MISS}. */
  float of(float[] boxes, int at) {
    float near =
        Math.max(alongX.near(boxes, at), Math.max(alongY.near(boxes, at), alongZ.near(boxes, at)));
    float far =
        Math.min(alongX.far(boxes, at), Math.min(alongY.far(boxes, at), alongZ.far(boxes, at)));
    return Math.max(near, 0) <= far * SLACK ? near : Ray.MISS;
  }
}
