package org.dawnsmith.collision.internal.havok;

import java.util.Collection;
import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.TagEditor;

/** The boxes that trees and vertices are coded against. */
public final class Domains {
  private static final double RELATIVE_MARGIN = 0x1p-21;

  private Domains() {}

  public static Box around(Collection<Vec3> points) {
    Box box = Box.EMPTY;
    for (Vec3 point : points) {
      box = box.including(point);
    }
    return box;
  }

  public static Box union(List<Box> boxes) {
    return boxes.stream().reduce(Box.EMPTY, Box::union);
  }

  /** Covers what the game loses by decoding one level of a tree in single precision. */
  public static double margin(Box box) {
    double largest = 1;
    for (int axis = 0; axis < 3; axis++) {
      largest =
          Math.max(largest, Math.max(Math.abs(box.min().get(axis)), Math.abs(box.max().get(axis))));
    }
    return RELATIVE_MARGIN * largest;
  }

  /** The box grown by its margin and rounded outward. */
  public static Box padded(Box box) {
    double margin = margin(box);
    Vec3 min = box.min();
    Vec3 max = box.max();
    return new Box(
        new Vec3(-above(margin - min.x()), -above(margin - min.y()), -above(margin - min.z())),
        new Vec3(above(max.x() + margin), above(max.y() + margin), above(max.z() + margin)));
  }

  /** Writes both corners and leaves their fourth lanes alone. */
  public static void put(TagEditor out, int offset, Box box) {
    out.put(offset, box.min()).put(offset + 16, box.max());
  }

  private static float above(double value) {
    float nearest = (float) value;
    return nearest < value ? Math.nextUp(nearest) : nearest;
  }
}
