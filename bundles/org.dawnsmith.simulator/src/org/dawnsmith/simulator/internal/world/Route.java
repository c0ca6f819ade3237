package org.dawnsmith.simulator.internal.world;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.dawnsmith.core.geometry.Vec3;

/** A way over dry ground, searched on a grid that is probed as the search goes. */
final class Route {
  private static final float CELL = 1;
  private static final float KNEE = 0.6f;

  /** Keeps a search within a fraction of a second; a goal that needs more gets no waypoints. */
  private static final int MOST_CELLS = 1500;

  /** Above 1, the search takes a slightly longer way for far fewer probes. */
  private static final float GREED = 1.5f;

  private final Vec3 goal;
  private final Deque<Vec3> waypoints = new ArrayDeque<>();

  private record Cell(int x, int y) {}

  private record Node(Cell cell, Vec3 feet, float walked, Optional<Node> previous) {}

  Route(WalkableSurface ground, Vec3 start, Vec3 goal) {
    this.goal = goal;
    var open =
        new PriorityQueue<Node>(
            Comparator.comparingDouble(
                node -> node.walked + GREED * levelDistance(node.feet, goal)));
    var reached = new HashSet<>(Set.of(new Cell(0, 0)));
    open.add(new Node(new Cell(0, 0), start, 0, Optional.empty()));
    while (!open.isEmpty() && reached.size() < MOST_CELLS) {
      Node node = open.remove();
      if (levelDistance(node.feet, goal) <= CELL) {
        for (Optional<Node> back = Optional.of(node);
            back.isPresent();
            back = back.get().previous) {
          waypoints.addFirst(back.get().feet);
        }
        return;
      }
      for (int around = 0; around < 9; around++) {
        var cell = new Cell(node.cell.x + around % 3 - 1, node.cell.y + around / 3 - 1);
        if (!reached.contains(cell)) {
          step(ground, node, cell)
              .ifPresent(
                  next -> {
                    reached.add(cell);
                    open.add(next);
                  });
        }
      }
    }
  }

  static float levelDistance(Vec3 one, Vec3 other) {
    return (float) Math.hypot(one.x() - other.x(), one.y() - other.y());
  }

  boolean leadsTo(Vec3 point) {
    return point.minus(goal).length() < CELL;
  }

  /** Where to head from here: the next waypoint, and the goal when none is left. */
  Vec3 next(Vec3 feet) {
    while (!waypoints.isEmpty() && levelDistance(waypoints.getFirst(), feet) < CELL) {
      waypoints.removeFirst();
    }
    return waypoints.isEmpty() ? goal : waypoints.getFirst();
  }

  private static Optional<Node> step(WalkableSurface ground, Node from, Cell cell) {
    Vec3 way = new Vec3(cell.x - from.cell.x, cell.y - from.cell.y, 0).times(CELL);
    float length = way.length();
    return ground
        .under(from.feet.plus(way))
        .filter(
            feet ->
                Math.abs(feet.z() - from.feet.z()) < KNEE
                    && ground.clearance(
                            from.feet.plus(WalkableSurface.UP.times(KNEE)),
                            way.normalized(),
                            length)
                        == length)
        .map(feet -> new Node(cell, feet, from.walked + length, Optional.of(from)));
  }
}
