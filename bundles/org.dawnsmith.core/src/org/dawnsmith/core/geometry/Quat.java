package org.dawnsmith.core.geometry;

import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A rotation, stored as the game stores it and so not always of length 1. */
public record Quat(float x, float y, float z, float w) {
  public static final Quat IDENTITY = new Quat(0, 0, 0, 1);

  /** The game reads anything shorter as no rotation. */
  private static final double SMALLEST_LENGTH_SQUARED = 1e-4;

  /** As near to 1 as four floats get; dividing again would only shuffle the last bits. */
  private static final double UNIT_TOLERANCE = 1e-6;

  /** The rotation by the given degrees about fixed X, then Y, then Z. */
  public static Quat fromEuler(Vec3 degrees) {
    return of(
        new Quaterniond()
            .rotationZYX(
                Math.toRadians(degrees.z()),
                Math.toRadians(degrees.y()),
                Math.toRadians(degrees.x())));
  }

  /** The right-handed turn about an axis of any length but zero. */
  public static Quat aboutAxis(Vec3 axis, double degrees) {
    return of(
        new Quaterniond().rotationAxis(Math.toRadians(degrees), axis.x(), axis.y(), axis.z()));
  }

  /** Degrees about fixed X, then Y, then Z. With Y at a right angle, X is reported as 0. */
  public Vec3 toEuler() {
    Matrix3d m = unit().get(new Matrix3d());
    double level = Math.hypot(m.m00, m.m01);
    boolean locked = level < 1e-6;
    return new Vec3(
        locked ? 0 : degrees(m.m12, m.m22),
        degrees(-m.m02, level),
        locked ? degrees(-m.m10, m.m11) : degrees(m.m01, m.m00));
  }

  /** 1 for a normalised rotation. */
  public double lengthSquared() {
    return (double) x * x + (double) y * y + (double) z * z + (double) w * w;
  }

  /** Whether this is too short to name a rotation. */
  public boolean isDegenerate() {
    return lengthSquared() <= SMALLEST_LENGTH_SQUARED;
  }

  /** This rotation at length 1. A value that is already so keeps its bits. */
  public Quat normalized() {
    return Math.abs(lengthSquared() - 1) <= UNIT_TOLERANCE ? this : of(unit());
  }

  /** The rotation that applies {@code first}, then this. */
  public Quat times(Quat first) {
    return of(unit().mul(first.unit()));
  }

  /** The normalised rotation that undoes this one. */
  public Quat inverse() {
    return of(unit().conjugate());
  }

  /** Turns a vector by this rotation, normalised. */
  public Vec3 rotate(Vec3 v) {
    Vector3d turned = unit().transform(new Vector3d(v.x(), v.y(), v.z()));
    return Vec3.of(turned.x, turned.y, turned.z);
  }

  /** The dot product of the four components, as stored. */
  public double dot(Quat other) {
    return (double) x * other.x
        + (double) y * other.y
        + (double) z * other.z
        + (double) w * other.w;
  }

  /** The same rotation, with the sign that lies nearer to {@code other}. */
  public Quat signedLike(Quat other) {
    return dot(other) < 0 ? new Quat(0 - x, 0 - y, 0 - z, 0 - w) : this;
  }

  /** Whether no component is infinite or NaN. */
  public boolean isFinite() {
    return Double.isFinite(lengthSquared());
  }

  /** Numeric equality: unlike {@link #equals}, it takes 0 and -0 for the same. */
  public boolean sameAs(Quat other) {
    return x == other.x && y == other.y && z == other.z && w == other.w;
  }

  Quaterniond unit() {
    return isDegenerate() ? new Quaterniond() : new Quaterniond(x, y, z, w).normalize();
  }

  private static Quat of(Quaterniond q) {
    return new Quat(tidy(q.x), tidy(q.y), tidy(q.z), tidy(q.w));
  }

  private static float degrees(double sine, double cosine) {
    return tidy(Math.toDegrees(Math.atan2(sine, cosine)));
  }

  /** Keeps the noise of a right angle's cosine, and -0, out of saved projects. */
  private static float tidy(double component) {
    return Math.abs(component) < 1e-12 ? 0 : (float) component;
  }
}
