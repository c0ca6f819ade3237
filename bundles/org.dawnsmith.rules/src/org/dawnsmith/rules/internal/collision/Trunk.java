package org.dawnsmith.rules.internal.collision;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.dawnsmith.collision.InstanceShape;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;

/**
 * A connected part of the installed collision that belongs to no static, and may be a tree's.
 *
 * @param part its number in the shape
 */
record Trunk(CompoundPlacement body, int instance, InstanceShape shape, int part) {
  /** In the tree's own space, as are the next two. */
  private static final float WIDEST = 4;

  /** How far a trunk may reach below the tree's foot. */
  private static final float DEEPEST = 1.5f;

  /** A trunk starts below this height and ends above it. */
  private static final float KNEE = 0.5f;

  /**
   * How far its middle is from a tree's axis, if it stands around that axis and on the tree's foot.
   */
  OptionalDouble offsetFrom(Pose tree) {
    if (!tree.isInvertible()) {
      return OptionalDouble.empty();
    }
    Box box = Box.EMPTY;
    for (Vec3 point : world()) {
      box = box.including(tree.unapply(point));
    }
    float width = Math.max(box.size().x(), box.size().y());
    double offset = Math.hypot(box.center().x(), box.center().y());
    boolean fits =
        width <= WIDEST
            && offset <= width / 4
            && box.size().z() >= width / 2
            && box.min().z() >= -DEEPEST
            && box.min().z() <= KNEE
            && box.max().z() >= KNEE;
    return fits ? OptionalDouble.of(offset * Math.abs(tree.scale())) : OptionalDouble.empty();
  }

  /** Its vertices in the world. */
  List<Vec3> world() {
    return IntStream.of(vertices())
        .mapToObj(shape.vertices()::get)
        .map(body.worldPose(instance)::apply)
        .toList();
  }

  /** Their numbers in the shape. */
  int[] vertices() {
    return shape.parts().get(part);
  }

  /** Quicker to compare than the record, which holds a whole compound. */
  Map.Entry<RowKey, Integer> id() {
    return Map.entry(instanceKey(), part);
  }

  RowKey instanceKey() {
    return body.keyOf(instance);
  }
}
