package org.dawnsmith.occlusion.internal.format;

import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/** The 16-bit coordinates that span a tile or, for clusters, the tome. */
public record Grid(Box box) {
  private static final int LAST = 0xFFFF;

  /** The length of one step, in metres. */
  public double unit(int axis) {
    return ((double) box.max().get(axis) - box.min().get(axis)) / LAST;
  }

  public double toWorld(int axis, int coordinate) {
    return box.min().get(axis) + coordinate * unit(axis);
  }

  public Box toWorld(GridBox inner) {
    return new Box(
        Vec3.of(toWorld(0, inner.minX()), toWorld(1, inner.minY()), toWorld(2, inner.minZ())),
        Vec3.of(toWorld(0, inner.maxX()), toWorld(1, inner.maxY()), toWorld(2, inner.maxZ())));
  }

  /** The box rounded outward, and cut off where it leaves the grid. */
  public GridBox enclose(Box world) {
    Vec3 min = world.min();
    Vec3 max = world.max();
    return new GridBox(
        below(0, min), below(1, min), below(2, min), above(0, max), above(1, max), above(2, max));
  }

  /** A portal that covers one face of a box, and leads out of it. */
  public Portal portal(Box world, Face face, int flags, CellId target) {
    int plane = (int) Math.round(steps(face.axis(), face.isHigh() ? world.max() : world.min()));
    return Portal.of(face, flags, target, plane, enclose(world));
  }

  private int below(int axis, Vec3 point) {
    return (int) Math.floor(steps(axis, point));
  }

  private int above(int axis, Vec3 point) {
    return (int) Math.ceil(steps(axis, point));
  }

  private double steps(int axis, Vec3 point) {
    double min = box.min().get(axis);
    return Math.clamp((point.get(axis) - min) / (box.max().get(axis) - min), 0, 1) * LAST;
  }
}
