package org.dawnsmith.core.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GeometryTest {
  private static final Vec3 X = new Vec3(1, 0, 0);
  private static final Vec3 Y = new Vec3(0, 1, 0);
  private static final Vec3 Z = new Vec3(0, 0, 1);

  @Property(tries = 300, seed = "4401")
  void eulerAnglesTurnAboutFixedXThenYThenZ(@ForAll long seed) {
    var random = new Random(seed);
    Vec3 degrees = angles(random);
    Vec3 point = vector(random);
    Vec3 expected = point;
    for (int axis = 0; axis < 3; axis++) {
      expected = turned(expected, axis, degrees.get(axis));
    }

    Quat rotation = Quat.fromEuler(degrees);

    assertNear(expected, rotation.rotate(point));
    assertNear(expected, Quat.fromEuler(rotation.toEuler()).rotate(point));
  }

  @Test
  void rightAnglesGiveTidyValues() {
    assertEquals(new Quat(0, 0, 1, 0), Quat.fromEuler(new Vec3(0, 0, 180)));
    assertNear(Y, Quat.aboutAxis(Z.times(5), 90).rotate(X));
    assertNear(new Vec3(0, 90, 20), Quat.fromEuler(new Vec3(10, 90, 30)).toEuler());
    assertEquals(Vec3.ZERO, Quat.IDENTITY.toEuler());
  }

  @Test
  void aStoredRotationIsReadAsTheGameReadsIt() {
    var unit = new Quat(0, 0, 0.70710677f, 0.70710677f);

    assertNear(Y, new Quat(0, 0, 3, 3).rotate(X));
    assertEquals(X, new Quat(0, 0, 0.001f, 0).rotate(X));
    assertSame(unit, unit.normalized());
    assertEquals(Quat.IDENTITY, new Quat(0, 0, 0, -1).signedLike(unit));
  }

  @Test
  void aPoseScalesThenTurnsThenMoves() {
    assertNear(new Vec3(10, 2, 0), new Pose(X.times(10), Quat.aboutAxis(Z, 90), 2).apply(X));
    assertFalse(new Pose(X, Quat.IDENTITY, 0).isInvertible());
  }

  @Property(tries = 200, seed = "4402")
  void composingAndInvertingAgreeWithApplying(@ForAll long seed) {
    var random = new Random(seed);
    Pose outer = pose(random);
    Pose inner = pose(random);
    Vec3 point = vector(random);

    assertNear(outer.apply(inner.apply(point)), outer.compose(inner).apply(point));
    assertNear(point, outer.unapply(outer.apply(point)));
    assertNear(inner.apply(point), outer.compose(inner).relativeTo(outer).apply(point));
  }

  @Test
  void aBoxIncludesItsFacesAndAnEmptyOneNothing() {
    Box box = Box.EMPTY.including(new Vec3(1, 2, 3)).including(Vec3.ZERO);

    assertEquals(box, box.union(Box.EMPTY));
    assertTrue(box.contains(new Vec3(1, 0, 3)));
    assertFalse(box.contains(new Vec3(1, Float.NaN, 3)));
    assertFalse(box.contains(box.grownBy(0.1f)));
    assertFalse(box.touches(Box.EMPTY));
    assertNear(new Vec3(-2, 0, 0), box.mapped(Quat.aboutAxis(Z, 90)::rotate).min());
    assertEquals(Box.EMPTY, Box.EMPTY.mapped(Pose.IDENTITY::apply));
  }

  private static Vec3 turned(Vec3 point, int axis, double degrees) {
    double[] v = {point.x(), point.y(), point.z()};
    double a = v[(axis + 1) % 3];
    double b = v[(axis + 2) % 3];
    double radians = Math.toRadians(degrees);
    v[(axis + 1) % 3] = a * Math.cos(radians) - b * Math.sin(radians);
    v[(axis + 2) % 3] = a * Math.sin(radians) + b * Math.cos(radians);
    return Vec3.of(v[0], v[1], v[2]);
  }

  private static Pose pose(Random random) {
    return new Pose(
        vector(random),
        Quat.fromEuler(angles(random)),
        random.nextFloat(0.5f, 2) * (random.nextBoolean() ? 1 : -1));
  }

  private static Vec3 angles(Random random) {
    double[] degrees =
        random
            .doubles(3, -400, 400)
            .map(angle -> random.nextInt(3) == 0 ? Math.round(angle / 90) * 90 : angle)
            .toArray();
    return Vec3.of(degrees[0], degrees[1], degrees[2]);
  }

  private static Vec3 vector(Random random) {
    return Vec3.of(random.nextDouble(-9, 9), random.nextDouble(-9, 9), random.nextDouble(-9, 9));
  }

  private static void assertNear(Vec3 expected, Vec3 actual) {
    assertTrue(expected.minus(actual).length() < 1e-4, () -> expected + " but was " + actual);
  }
}
