package org.dawnsmith.rules.internal.collision;

import java.util.List;
import java.util.OptionalDouble;
import org.dawnsmith.collision.InstanceShape;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A connected part of the installed collision that belongs to no static, and may be a tree's.
 *
 * @param vertices their numbers in the shape; nobody may change the array
 * @param world where those are
 * @param partCount how many parts the shape has
 */
record Trunk(
    CompoundPlacement body,
    int instance,
    InstanceShape shape,
    int partCount,
    int[] vertices,
    List<Vec3> world) {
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
    Box box = Box.EMPTY;
    for (Vec3 point : world) {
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

  /** An index makes each part once, and comparing their vertices would be slow. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Trunk that
        && instance == that.instance
        && vertices == that.vertices
        && body == that.body;
  }

  @Override
  public int hashCode() {
    return 31 * instance + vertices[0];
  }

  RowKey instanceKey() {
    return body.keyOf(instance);
  }
}
