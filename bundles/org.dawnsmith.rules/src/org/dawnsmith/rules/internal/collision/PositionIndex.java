package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.eclipse.jdt.annotation.Nullable;

/** Finds the items that share a world position, without looking at the others. */
final class PositionIndex<T> {
  private final Map<Cell, List<T>> cells = new HashMap<>();
  private final Function<T, InstancePose> poseOf;

  /** A cubic metre. */
  private record Cell(int x, int y, int z) {
    Cell(Vec3 point) {
      this((int) Math.floor(point.x()), (int) Math.floor(point.y()), (int) Math.floor(point.z()));
    }

    @Override
    public int hashCode() {
      // The default would give a grid of props only a few thousand different values.
      return x * 73856093 ^ y * 19349663 ^ z * 83492791;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Cell that && x == that.x && y == that.y && z == that.z;
    }
  }

  PositionIndex(Collection<T> items, Function<T, InstancePose> poseOf) {
    this.poseOf = poseOf;
    for (T item : items) {
      // An item at the edge of its cell is also in the next, so that a search needs only one.
      Vec3 position = poseOf.apply(item).position();
      Box reach = new Box(position, position).grownBy(InstancePose.POSITION_TOLERANCE);
      IntStream.range(0, 8)
          .mapToObj(corner -> new Cell(reach.corner(corner)))
          .distinct()
          .forEach(cell -> cells.computeIfAbsent(cell, first -> new ArrayList<>()).add(item));
    }
  }

  /** A quick test that passes wherever {@link #at} could find something. */
  boolean isNear(Vec3 position) {
    return cells.containsKey(new Cell(position));
  }

  List<T> at(InstancePose pose) {
    return cells.getOrDefault(new Cell(pose.position()), List.of()).stream()
        .filter(item -> poseOf.apply(item).sharesPosition(pose))
        .toList();
  }
}
