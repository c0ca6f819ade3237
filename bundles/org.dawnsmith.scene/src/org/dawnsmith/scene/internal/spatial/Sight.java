package org.dawnsmith.scene.internal.spatial;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntPredicate;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.geometry.DetailRange;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Finds the objects of a cohort that a view shows, by distance level. Only leaves that lie across
 * the edge of the view or of a level are tested object by object. Once its arrays have grown, it
 * allocates nothing. For one thread.
 */
public final class Sight {
  /** The level of what is too far to see. */
  private static final int GONE = DetailRange.LEVELS;

  private static final int DETAIL = Cohort.DETAIL;
  private static final int LIMITS = Cohort.LIMITS;

  /** So many objects are measured sooner than the nodes above them. */
  private static final int FEW = 128;

  private final Planes planes = new Planes();
  private final Map<Cohort, Accepted> accepted = new WeakHashMap<>();

  /**
   * By level: pairs of places, each a run of objects that show; and objects that were found singly.
   */
  private final int[][] runs = new int[GONE][0];

  private final int[] runEnds = new int[GONE];
  private final int[] singleEnds = new int[GONE + 1];

  /** A stretch of {@link #room} for each level, {@link #GONE} included. */
  private int[] singles = new int[0];

  private int room;
  private int[] items = new int[0];
  private IntPredicate filter = object -> true;
  private int filterVersion;
  private float eyeX;
  private float eyeY;
  private float eyeZ;

  /** The places of a cohort that a version of the filter accepts. */
  private static final class Accepted {
    private final BitSet places = new BitSet();
    private int version = -1;
    private boolean isAll;
  }

  /**
   * The filter is asked once for each object, until it is another one or {@link #filterChanged} is
   * called.
   */
  public void set(Matrix4fc view, Vec3 eye, IntPredicate shown) {
    planes.set(view);
    eyeX = eye.x();
    eyeY = eye.y();
    eyeZ = eye.z();
    if (shown != filter) {
      filter = shown;
      filterChanged();
    }
  }

  public void filterChanged() {
    filterVersion++;
  }

  /** Looks at a cohort, and answers whether there may be anything to {@link #write}. */
  public boolean look(Cohort cohort) {
    if (planes.crossing(Planes.ALL, cohort.tree.nodeBoxes, 0) == Planes.OUTSIDE
        || nearestLevel(cohort, 0) == GONE) {
      return false;
    }
    Accepted shown = acceptedIn(cohort);
    if (shown.places.isEmpty()) {
      return false;
    }
    items = cohort.tree.items;
    if (room < items.length) {
      room = items.length;
      singles = new int[(GONE + 1) * room];
    }
    Arrays.fill(runEnds, 0);
    for (int level = 0; level <= GONE; level++) {
      singleEnds[level] = level * room;
    }
    visit(cohort, shown, 0, Planes.ALL);
    return true;
  }

  /** Puts the objects that the last look found at a level. */
  public void write(int level, IntBuffer destination) {
    int[] pairs = runs[level];
    for (int i = 0; i < runEnds[level]; i += 2) {
      destination.put(items, pairs[i], pairs[i + 1] - pairs[i]);
    }
    destination.put(singles, level * room, singleEnds[level] - level * room);
  }

  private Accepted acceptedIn(Cohort cohort) {
    Accepted shown = accepted.computeIfAbsent(cohort, key -> new Accepted());
    if (shown.version != filterVersion) {
      shown.places.clear();
      for (int place = cohort.size() - 1; place >= 0; place--) {
        if (filter.test(cohort.tree.items[place])) {
          shown.places.set(place);
        }
      }
      shown.version = filterVersion;
      shown.isAll = shown.places.cardinality() == cohort.size();
    }
    return shown;
  }

  private void visit(Cohort cohort, Accepted shown, int node, int outer) {
    BoxTree tree = cohort.tree;
    int crossing = planes.crossing(outer, tree.nodeBoxes, node * PackedBoxes.SIZE);
    int level = crossing == Planes.OUTSIDE ? GONE : nearestLevel(cohort, node * PackedBoxes.SIZE);
    if (level == GONE) {
      return;
    }
    int farthest = crossing == 0 ? farthestLevel(cohort, node * PackedBoxes.SIZE) : -1;
    if (farthest == level) {
      takeAll(shown, tree.first(node), tree.end(node), level);
    } else if (farthest == level + 1 && shown.isAll && tree.end(node) - tree.first(node) <= FEW) {
      divide(cohort.details, tree.first(node), tree.end(node), level);
    } else if (tree.isLeaf(node)) {
      testEach(cohort, shown, tree.first(node), tree.end(node), crossing);
    } else {
      visit(cohort, shown, node + 1, crossing);
      visit(cohort, shown, tree.right(node), crossing);
    }
  }

  private void takeAll(Accepted shown, int first, int end, int level) {
    if (shown.isAll) {
      addRun(first, end, level);
      return;
    }
    int from = shown.places.nextSetBit(first);
    while (from >= 0 && from < end) {
      int to = Math.min(end, shown.places.nextClearBit(from));
      addRun(from, to, level);
      from = shown.places.nextSetBit(to);
    }
  }

  private void addRun(int first, int end, int level) {
    int count = runEnds[level];
    if (count > 0 && runs[level][count - 1] == first) {
      runs[level][count - 1] = end;
      return;
    }
    if (count == runs[level].length) {
      runs[level] = Arrays.copyOf(runs[level], 2 * count + 2);
    }
    runs[level][count] = first;
    runs[level][count + 1] = end;
    runEnds[level] += 2;
  }

  /**
   * As {@link #testEach} for objects that all show, at a level or the next. Each is written to both
   * lists, and stays in one.
   */
  private void divide(float[] details, int first, int end, int level) {
    int[] found = singles;
    int near = singleEnds[level];
    int far = singleEnds[level + 1];
    for (int place = first; place < end; place++) {
      int at = place * DETAIL;
      int beyond = exceeds(distance(details, at), details[at + LIMITS + level]);
      found[near] = items[place];
      found[far] = items[place];
      near += 1 - beyond;
      far += beyond;
    }
    singleEnds[level] = near;
    singleEnds[level + 1] = far;
  }

  private void testEach(Cohort cohort, Accepted shown, int first, int end, int crossing) {
    float[] details = cohort.details;
    for (int place = first; place < end; place++) {
      if ((shown.isAll || shown.places.get(place))
          && planes.admit(crossing, cohort.tree.boxes, place * PackedBoxes.SIZE)) {
        int at = place * DETAIL;
        singles[singleEnds[level(distance(details, at), details, at + LIMITS)]++] = items[place];
      }
    }
  }

  /** No object of a node has a lower level. Rounding keeps order, so this holds exactly. */
  private int nearestLevel(Cohort cohort, int at) {
    float[] nodes = cohort.nodeCenters;
    return level(
        Vector3f.length(gap(nodes, at, eyeX), gap(nodes, at + 1, eyeY), gap(nodes, at + 2, eyeZ)),
        cohort.nodeLimits,
        at + 3);
  }

  private int farthestLevel(Cohort cohort, int at) {
    float[] nodes = cohort.nodeCenters;
    return level(
        Vector3f.length(
            reach(nodes, at, eyeX), reach(nodes, at + 1, eyeY), reach(nodes, at + 2, eyeZ)),
        cohort.nodeLimits,
        at);
  }

  private static float gap(float[] nodes, int at, float eye) {
    return eye < nodes[at] ? nodes[at] - eye : eye > nodes[at + 3] ? eye - nodes[at + 3] : 0;
  }

  private static float reach(float[] nodes, int at, float eye) {
    return Math.max(eye - nodes[at], nodes[at + 3] - eye);
  }

  private float distance(float[] details, int at) {
    return Vector3f.length(details[at] - eyeX, details[at + 1] - eyeY, details[at + 2] - eyeZ);
  }

  private static int level(float distance, float[] limits, int at) {
    return exceeds(distance, limits[at])
        + exceeds(distance, limits[at + 1])
        + exceeds(distance, limits[at + 2]);
  }

  /** 1 or 0, from a sign, as a branch here is often mispredicted. */
  private static int exceeds(float distance, float limit) {
    return Float.floatToRawIntBits(limit - distance) >>> Integer.SIZE - 1;
  }
}
