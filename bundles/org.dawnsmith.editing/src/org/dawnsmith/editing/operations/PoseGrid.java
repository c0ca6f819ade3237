package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.geometry.Vec3;

/** Finds the poses that match another, looking only at those near it. */
final class PoseGrid {
  /** In metres. Several times the reach, so that most searches take one cell. */
  private static final double CELL = 0.125;

  private static final double REACH = 2 * InstancePose.POSITION_TOLERANCE;

  private final Map<Cell, List<InstancePose>> cells = new HashMap<>();

  private record Cell(long x, long y, long z) {}

  PoseGrid(Collection<InstancePose> poses) {
    for (InstancePose pose : poses) {
      Vec3 at = pose.position();
      cells
          .computeIfAbsent(
              new Cell(cell(at.x()), cell(at.y()), cell(at.z())), cell -> new ArrayList<>())
          .add(pose);
    }
  }

  Stream<InstancePose> matching(InstancePose pose) {
    Vec3 at = pose.position();
    var near = new ArrayList<InstancePose>();
    for (long x = cell(at.x() - REACH); x <= cell(at.x() + REACH); x++) {
      for (long y = cell(at.y() - REACH); y <= cell(at.y() + REACH); y++) {
        for (long z = cell(at.z() - REACH); z <= cell(at.z() + REACH); z++) {
          near.addAll(cells.getOrDefault(new Cell(x, y, z), List.of()));
        }
      }
    }
    return near.stream().filter(pose::matches);
  }

  /** An int, so that counting up from the cell of an infinite coordinate cannot overflow. */
  private static int cell(double coordinate) {
    return (int) Math.floor(coordinate / CELL);
  }
}
