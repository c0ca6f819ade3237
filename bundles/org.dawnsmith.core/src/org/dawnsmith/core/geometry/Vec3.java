package org.dawnsmith.core.geometry;

/** A point or a direction. */
public record Vec3(float x, float y, float z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);

  /** The nearest vector of floats. */
  public static Vec3 of(double x, double y, double z) {
    return new Vec3((float) x, (float) y, (float) z);
  }

  /** The x, y or z component, for an axis of 0, 1 or 2. */
  public float get(int axis) {
    return switch (axis) {
      case 0 -> x;
      case 1 -> y;
      case 2 -> z;
      default -> throw new IndexOutOfBoundsException(axis);
    };
  }

  /** The sum, component by component. */
  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  /** The vector from the other point to this one. */
  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  /** This vector, scaled. */
  public Vec3 times(float factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  /** The dot product. */
  public float dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  /** The right-handed cross product. */
  public Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  /** The Euclidean length. */
  public float length() {
    return (float) Math.sqrt((double) x * x + (double) y * y + (double) z * z);
  }

  /** This direction at length 1; the zero vector stays as it is. */
  public Vec3 normalized() {
    float length = length();
    return length == 0 ? this : new Vec3(x / length, y / length, z / length);
  }

  /** The smaller component on each axis. */
  public Vec3 min(Vec3 other) {
    return new Vec3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
  }

  /** The larger component on each axis. */
  public Vec3 max(Vec3 other) {
    return new Vec3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
  }

  /** Whether no component is infinite or NaN. */
  public boolean isFinite() {
    return Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z);
  }

  /** Numeric equality: unlike {@link #equals}, it takes 0 and -0 for the same. */
  public boolean sameAs(Vec3 other) {
    return x == other.x && y == other.y && z == other.z;
  }
}
