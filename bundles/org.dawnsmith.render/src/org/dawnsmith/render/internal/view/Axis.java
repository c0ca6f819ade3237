package org.dawnsmith.render.internal.view;

import org.dawnsmith.core.geometry.Vec3;

/** The axes, with the colours that they have everywhere. */
public enum Axis {
  X(new Vec3(1, 0, 0), 0xFFF2495C),
  Y(new Vec3(0, 1, 0), 0xFF7BD636),
  Z(new Vec3(0, 0, 1), 0xFF3D8BFF);

  private final Vec3 unit;
  private final int colour;

  Axis(Vec3 unit, int colour) {
    this.unit = unit;
    this.colour = colour;
  }

  public Vec3 unit() {
    return unit;
  }

  public int colour() {
    return colour;
  }

  /** Y after X, Z after Y, and X after Z. */
  public Axis next() {
    return values()[(ordinal() + 1) % 3];
  }
}
