package org.dawnsmith.occlusion.internal.format;

import java.util.List;

/**
 * A side of a box, and the direction that leads out through it. In the order that portals store.
 */
public enum Face {
  LOW_X,
  HIGH_X,
  LOW_Y,
  HIGH_Y,
  LOW_Z,
  HIGH_Z;

  public static final List<Face> ALL = List.of(values());

  public static Face of(int axis, boolean high) {
    return ALL.get(axis * 2 + (high ? 1 : 0));
  }

  public int axis() {
    return ordinal() / 2;
  }

  public boolean isHigh() {
    return ordinal() % 2 == 1;
  }

  /** 1 if the face leads toward higher coordinates, else -1. */
  public int sign() {
    return isHigh() ? 1 : -1;
  }

  public Face opposite() {
    return of(axis(), !isHigh());
  }

  /** The first (0) or second (1) axis that runs along the face. */
  public int along(int side) {
    return (axis() + 1 + side) % 3;
  }
}
