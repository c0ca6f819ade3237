package org.dawnsmith.core.geometry;

import java.util.function.UnaryOperator;

/** An axis-aligned box, ends included. With a minimum above its maximum it is empty. */
public record Box(Vec3 min, Vec3 max) {
  private static final float FAR = Float.POSITIVE_INFINITY;

  /** The box that adds nothing to a union. */
  public static final Box EMPTY = new Box(new Vec3(FAR, FAR, FAR), new Vec3(-FAR, -FAR, -FAR));

  /** Whether it holds no point; a flat box is not empty. */
  public boolean isEmpty() {
    return min.x() > max.x() || min.y() > max.y() || min.z() > max.z();
  }

  /** Whether both corners are finite. */
  public boolean isFinite() {
    return min.isFinite() && max.isFinite();
  }

  /** The point midway between the corners. */
  public Vec3 center() {
    return min.times(0.5f).plus(max.times(0.5f));
  }

  /** The extent along each axis. */
  public Vec3 size() {
    return max.minus(min);
  }

  /** The smallest box around this one and a point. */
  public Box including(Vec3 point) {
    return new Box(min.min(point), max.max(point));
  }

  /** The smallest box around both. */
  public Box union(Box other) {
    return new Box(min.min(other.min), max.max(other.max));
  }

  /** This box with every face moved outwards by a margin. */
  public Box grownBy(float margin) {
    var all = new Vec3(margin, margin, margin);
    return new Box(min.minus(all), max.plus(all));
  }

  /** Whether a point is inside or on a face. */
  public boolean contains(Vec3 point) {
    return touches(new Box(point, point));
  }

  /** Whether both corners of the other box are inside or on a face. */
  public boolean contains(Box other) {
    return contains(other.min) && contains(other.max);
  }

  /** How far a point is from the box; 0 if it is inside. */
  public double distanceTo(Vec3 point) {
    double squares = 0;
    for (int axis = 0; axis < 3; axis++) {
      double gap =
          Math.max(0, Math.max(min.get(axis) - point.get(axis), point.get(axis) - max.get(axis)));
      squares += gap * gap;
    }
    return Math.sqrt(squares);
  }

  /** Whether the boxes share a point, if only on a face. */
  public boolean touches(Box other) {
    for (int axis = 0; axis < 3; axis++) {
      if (!(min.get(axis) <= other.max.get(axis) && other.min.get(axis) <= max.get(axis))) {
        return false;
      }
    }
    return true;
  }

  /** Corner 0 to 7; bits 0, 1 and 2 choose the maximum on X, Y and Z. */
  public Vec3 corner(int index) {
    return new Vec3(
        ((index & 1) == 0 ? min : max).x(),
        ((index & 2) == 0 ? min : max).y(),
        ((index & 4) == 0 ? min : max).z());
  }

  /** The box around the eight corners after the mapping. An empty box stays empty. */
  public Box mapped(UnaryOperator<Vec3> mapping) {
    if (isEmpty()) {
      return EMPTY;
    }
    Box result = EMPTY;
    for (int index = 0; index < 8; index++) {
      result = result.including(mapping.apply(corner(index)));
    }
    return result;
  }

  /** Numeric equality: unlike {@link #equals}, it takes 0 and -0 for the same. */
  public boolean sameAs(Box other) {
    return min.sameAs(other.min) && max.sameAs(other.max);
  }
}
