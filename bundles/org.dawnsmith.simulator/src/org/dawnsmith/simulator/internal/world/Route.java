package org.dawnsmith.simulator.internal.world;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.dawnsmith.core.geometry.Vec3;

/**
 * A way over dry ground and around what is solid, searched on a grid that is probed as the search
 * goes. If none leads to the goal, it leads as near as the search came.
 */
final class Route {
  private static final float CELL = 0.5f;

  /** The search goes on over several steps of the game, so that no frame takes long. */
  private static final int CELLS_PER_STEP = 60;

  private static final int MOST_CELLS = 40_000;

  /** Above 1, the search takes a slightly longer way for far fewer probes. */
  private static final float GREED = 2;

  private final WalkableSurface ground;
  private final Vec3 goal;
  private final PriorityQueue<Node> open;
  private final Set<Cell> reached = new HashSet<>();
  private final Deque<Vec3> waypoints = new ArrayDeque<>();
  private Node nearest;
  private boolean isSearched;

  /** With its storey, so that a way may pass under a bridge and then over it. */
  private record Cell(int x, int y, int storey) {
    static Cell of(int x, int y, Vec3 feet) {
      return new Cell(x, y, Math.floorDiv(Math.round(feet.z()), 2));
    }
  }

  private record Node(Cell cell, Vec3 feet, float walked, Optional<Node> previous) {}

  Route(WalkableSurface ground, Vec3 start, Vec3 goal) {
    this.ground = ground;
    this.goal = goal;
    open =
        new PriorityQueue<>(Comparator.comparingDouble(node -> node.walked + GREED * rest(node)));
    nearest = new Node(Cell.of(0, 0, start), start, 0, Optional.empty());
    open.add(nearest);
    reached.add(nearest.cell);
  }

  static float levelDistance(Vec3 one, Vec3 other) {
    return (float) Math.hypot(one.x() - other.x(), one.y() - other.y());
  }

  boolean leadsTo(Vec3 point) {
    return point.minus(goal).length() < CELL;
  }

  /** Whether the search is over, and its last waypoint has been passed. */
  boolean hasEnded() {
    return isSearched && waypoints.isEmpty();
  }

  /**
   * Whether it has ended at the search's limit, further on than it began, so that another may do.
   */
  boolean wasCutShort() {
    return hasEnded() && reached.size() >= MOST_CELLS && nearest.previous.isPresent();
  }

  /** Where the feet are after so many metres. They stay while the search goes on. */
  Vec3 follow(Vec3 feet, float metres) {
    search();
    Vec3 at = feet;
    float left = metres;
    while (!waypoints.isEmpty()) {
      Vec3 way = waypoints.getFirst().minus(at);
      if (way.length() > left) {
        return at.plus(way.normalized().times(left));
      }
      left -= way.length();
      at = waypoints.removeFirst();
    }
    return at;
  }

  private void search() {
    for (int cells = 0; cells < CELLS_PER_STEP && !isSearched; cells++) {
      Node node = open.remove();
      nearest = rest(node) < rest(nearest) ? node : nearest;
      for (int around = 0; around < 9; around++) {
        probe(node, around % 3 - 1, around / 3 - 1);
      }
      isSearched = rest(node) <= CELL || open.isEmpty() || reached.size() >= MOST_CELLS;
      if (isSearched) {
        for (var back = Optional.of(nearest); back.isPresent(); back = back.get().previous) {
          waypoints.addFirst(back.get().feet);
        }
      }
    }
  }

  private void probe(Node from, int east, int north) {
    int x = from.cell.x + east;
    int y = from.cell.y + north;
    Vec3 way = new Vec3(east, north, 0).times(CELL);
    if (!reached.contains(Cell.of(x, y, from.feet))
        && ground.under(from.feet.plus(way)).orElse(null) instanceof Vec3 feet
        && WalkableSurface.isInStep(from.feet, feet)
        && ground.letsPass(from.feet, feet)
        && reached.add(Cell.of(x, y, feet))) {
      open.add(new Node(Cell.of(x, y, feet), feet, from.walked + way.length(), Optional.of(from)));
    }
  }

  private float rest(Node node) {
    return levelDistance(node.feet, goal);
  }
}
