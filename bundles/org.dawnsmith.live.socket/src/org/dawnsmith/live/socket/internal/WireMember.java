package org.dawnsmith.live.socket.internal;

import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.editing.operations.Coordinate;
import org.dawnsmith.model.Values;

/** A number of an object, under its name on the wire. There, angles are in radians. */
enum WireMember {
  X("X", Coordinate.X),
  Y("Y", Coordinate.Y),
  Z("Z", Coordinate.Z),
  ROTATION_X("RotationX", Coordinate.ROTATION_X),
  ROTATION_Y("RotationY", Coordinate.ROTATION_Y),
  ROTATION_Z("RotationZ", Coordinate.ROTATION_Z),
  SCALE("Scale", Coordinate.SCALE),
  MINIMUM_X("MinimumX", Coordinate.MINIMUM_X),
  MINIMUM_Y("MinimumY", Coordinate.MINIMUM_Y),
  MINIMUM_Z("MinimumZ", Coordinate.MINIMUM_Z),
  MAXIMUM_X("MaximumX", Coordinate.MAXIMUM_X),
  MAXIMUM_Y("MaximumY", Coordinate.MAXIMUM_Y),
  MAXIMUM_Z("MaximumZ", Coordinate.MAXIMUM_Z);

  private final String wireName;
  private final Coordinate coordinate;

  WireMember(String wireName, Coordinate coordinate) {
    this.wireName = wireName;
    this.coordinate = coordinate;
  }

  static Optional<WireMember> named(String name) {
    return Stream.of(values()).filter(member -> member.wireName.equals(name)).findFirst();
  }

  static Stream<WireMember> in(Values values) {
    return Stream.of(values()).filter(member -> values.has(member.coordinate.field()));
  }

  String wireName() {
    return wireName;
  }

  Coordinate coordinate() {
    return coordinate;
  }

  float of(Values values) {
    return isAngle() ? (float) Math.toRadians(coordinate.of(values)) : coordinate.of(values);
  }

  float toCoordinate(float sent) {
    return isAngle() ? (float) Math.toDegrees(sent) : sent;
  }

  /**
   * Angles change together, because one alone can mean another rotation beside the game's other
   * two.
   */
  boolean differs(Values before, Values after) {
    return isAngle() ? !before.agrees(after, Values.Field.ROTATION) : of(before) != of(after);
  }

  private boolean isAngle() {
    return coordinate.field() == Values.Field.ROTATION;
  }
}
