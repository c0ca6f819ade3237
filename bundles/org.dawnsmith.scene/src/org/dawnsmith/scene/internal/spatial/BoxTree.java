package org.dawnsmith.scene.internal.spatial;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.joml.Matrix4fc;

/**
 * A bounding volume hierarchy over numbered boxes. Items are sorted along a Morton curve, so those
 * of a node have consecutive places. Nodes lie in pre-order, from the root at 0. An empty box is
 * never found.
 */
final class BoxTree {
  /** By place, so that a query reads them in a row. */
  final float[] boxes;

  final int[] items;
  final float[] nodeBoxes;

  /** The place of each node's first item, and one more entry for the end. */
  private int[] firsts;

  /** The node after each node's subtree. A leaf's is the very next. */
  private int[] skips;

  private int nodes;

  /** Measures one item, whose box a ray enters at some distance. */
  interface RayTest {
    /** Answers the distance of the nearest hit so far. */
    float test(int item, float entry);
  }

  /**
   * Makes the tree's shape, with the numbers of some points as its items. Call {@link #fill} next.
   */
  BoxTree(float[] points, int leafItems) {
    var entries = new long[points.length / 3];
    for (int i = 0; i < entries.length; i++) {
      entries[i] = i;
    }
    firsts = new int[4 * entries.length / leafItems + 2];
    skips = new int[firsts.length];
    split(points, entries, 0, entries.length, leafItems);
    firsts[nodes] = entries.length;
    items = new int[entries.length];
    for (int place = 0; place < items.length; place++) {
      items[place] = (int) entries[place];
    }
    boxes = new float[items.length * PackedBoxes.SIZE];
    nodeBoxes = new float[nodes * PackedBoxes.SIZE];
  }

  /**
   * @param lift the share of a box's width that counts as height in the order. On a flat map it
   *     keeps the large boxes from widening the nodes of the small ones.
   */
  static BoxTree ofAll(float[] itemBoxes, int leafItems, float lift) {
    var centers = new float[itemBoxes.length / 2];
    for (int i = 0; i < centers.length; i++) {
      int at = i / 3 * PackedBoxes.SIZE + i % 3;
      centers[i] = itemBoxes[at] / 2 + itemBoxes[at + 3] / 2;
    }
    for (int item = 0, at = 0; at < itemBoxes.length; item++, at += PackedBoxes.SIZE) {
      float width =
          Math.max(itemBoxes[at + 3] - itemBoxes[at], itemBoxes[at + 4] - itemBoxes[at + 1]);
      centers[3 * item + 2] += Float.isFinite(width) ? lift * width : 0;
    }
    var tree = new BoxTree(centers, leafItems);
    tree.fill(itemBoxes);
    return tree;
  }

  /** Takes the box of each item, and fits the nodes. */
  void fill(float[] itemBoxes) {
    for (int place = 0; place < items.length; place++) {
      PackedBoxes.copy(itemBoxes, items[place] * PackedBoxes.SIZE, boxes, place * PackedBoxes.SIZE);
    }
    for (int node = nodes - 1; node >= 0; node--) {
      fit(node);
    }
  }

  int nodes() {
    return nodes;
  }

  boolean isLeaf(int node) {
    return skips[node] == node + 1;
  }

  /** The second child of an inner node. The first is the next node. */
  int right(int node) {
    return skips[node + 1];
  }

  int first(int node) {
    return firsts[node];
  }

  /** The place after a node's last item. */
  int end(int node) {
    return firsts[skips[node]];
  }

  /** Has the nodes above a place refitted, from the leaf up to the first that stays as it was. */
  void above(int place, IntPredicate refit) {
    above(0, place, refit);
  }

  /** Takes the box of the item at a place anew, and refits the nodes above it. */
  void move(int place, float[] itemBoxes) {
    PackedBoxes.copy(itemBoxes, items[place] * PackedBoxes.SIZE, boxes, place * PackedBoxes.SIZE);
    above(place, node -> refit(node, nodeBoxes, boxes, 0, 3));
  }

  /**
   * Fits a node's box in any array to its children's, or to its places' records as {@link
   * PackedBoxes#surround} does.
   */
  void fit(int node, float[] ofNodes, float[] records, int field, int toMaximum) {
    int at = node * PackedBoxes.SIZE;
    if (isLeaf(node)) {
      PackedBoxes.surround(
          ofNodes,
          at,
          records,
          first(node) * PackedBoxes.SIZE + field,
          end(node) * PackedBoxes.SIZE,
          toMaximum);
    } else {
      PackedBoxes.unite(ofNodes, at, at + PackedBoxes.SIZE, right(node) * PackedBoxes.SIZE);
    }
  }

  /** As {@link #fit}, and answers whether the box has changed. */
  boolean refit(int node, float[] ofNodes, float[] records, int field, int toMaximum) {
    int at = node * PackedBoxes.SIZE;
    float[] old = Arrays.copyOfRange(ofNodes, at, at + PackedBoxes.SIZE);
    fit(node, ofNodes, records, field, toMaximum);
    return !Arrays.equals(old, 0, PackedBoxes.SIZE, ofNodes, at, at + PackedBoxes.SIZE);
  }

  /** Reports the items whose boxes may be in a frustum. */
  void inFrustum(Matrix4fc view, IntConsumer found) {
    var planes = new Planes().set(view);
    search((values, at) -> planes.admit(Planes.ALL, values, at), found);
  }

  /** Must accept each box around one that it accepts. */
  interface BoxTest {
    boolean test(float[] values, int at);
  }

  /** Reports the items whose boxes pass a test. */
  void search(BoxTest test, IntConsumer found) {
    int node = 0;
    while (node < nodes) {
      boolean passes = passes(test, nodeBoxes, node * PackedBoxes.SIZE);
      if (passes && isLeaf(node)) {
        for (int place = first(node); place < end(node); place++) {
          if (passes(test, boxes, place * PackedBoxes.SIZE)) {
            found.accept(items[place]);
          }
        }
      }
      node = passes ? node + 1 : skips[node];
    }
  }

  /** Tests the items along a ray, near ones first, and skips those behind the nearest hit. */
  void alongRay(Ray ray, RayTest test) {
    var entries = new RayEntries(ray);
    if (ray.isFinite() && entries.of(nodeBoxes, 0) < Ray.MISS) {
      alongRay(entries, test, 0, Ray.MISS);
    }
  }

  private float alongRay(RayEntries entries, RayTest test, int node, float limit) {
    float nearest = limit;
    if (isLeaf(node)) {
      for (int place = firsts[node]; place < firsts[node + 1]; place++) {
        float entry = entries.of(boxes, place * PackedBoxes.SIZE);
        nearest = entry < nearest ? test.test(items[place], entry) : nearest;
      }
      return nearest;
    }
    int left = node + 1;
    int right = right(node);
    float leftEntry = entries.of(nodeBoxes, left * PackedBoxes.SIZE);
    float rightEntry = entries.of(nodeBoxes, right * PackedBoxes.SIZE);
    boolean leftFirst = leftEntry <= rightEntry;
    if (Math.min(leftEntry, rightEntry) < nearest) {
      nearest = alongRay(entries, test, leftFirst ? left : right, nearest);
    }
    return Math.max(leftEntry, rightEntry) < nearest
        ? alongRay(entries, test, leftFirst ? right : left, nearest)
        : nearest;
  }

  private static boolean passes(BoxTest test, float[] values, int at) {
    return !PackedBoxes.isEmpty(values, at) && test.test(values, at);
  }

  private void split(float[] points, long[] entries, int from, int to, int leafItems) {
    int node = nodes++;
    if (nodes == firsts.length) {
      firsts = Arrays.copyOf(firsts, 2 * nodes);
      skips = Arrays.copyOf(skips, 2 * nodes);
    }
    firsts[node] = from;
    if (to - from > leafItems) {
      int middle = middle(points, entries, from, to);
      split(points, entries, from, middle, leafItems);
      split(points, entries, middle, to, leafItems);
    }
    skips[node] = nodes;
  }

  /**
   * Where the highest bit that the codes do not share turns on. Items in one cell get a finer grid
   * first.
   */
  private static int middle(float[] points, long[] entries, int from, int to) {
    if (MortonOrder.code(entries[from] ^ entries[to - 1]) == 0) {
      MortonOrder.sort(points, entries, from, to);
    }
    if (MortonOrder.code(entries[from] ^ entries[to - 1]) == 0) {
      return (from + to) >>> 1;
    }
    long bit = Long.highestOneBit(entries[from] ^ entries[to - 1]);
    int low = from;
    int high = to - 1;
    while (low < high) {
      int probe = (low + high) >>> 1;
      if ((entries[probe] & bit) == 0) {
        low = probe + 1;
      } else {
        high = probe;
      }
    }
    return low;
  }

  private boolean above(int node, int place, IntPredicate refit) {
    return (isLeaf(node)
            || above(place < firsts[right(node)] ? node + 1 : right(node), place, refit))
        && refit.test(node);
  }

  private void fit(int node) {
    fit(node, nodeBoxes, boxes, 0, 3);
  }
}
