package org.dawnsmith.scene.spatial;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.joml.FrustumIntersection;

/**
 * A bounding volume hierarchy over numbered boxes, six floats each. Items are sorted along a Morton
 * curve, and nodes lie in pre-order, so a query needs no stack. An empty box is never found.
 */
final class BoxTree {
  static final int BOX = 6;

  private static final int LEAF_ITEMS = 8;
  private static final float FAR = Float.POSITIVE_INFINITY;
  private static final float[] EMPTY = {FAR, FAR, FAR, -FAR, -FAR, -FAR};

  /** In the order of {@link #items}, so that a query reads them in a row. */
  private final float[] boxes;

  private final int[] items;
  private final int[] places;
  private final float[] nodeBoxes;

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

  BoxTree(float[] itemBoxes) {
    int count = itemBoxes.length / BOX;
    int indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(count);
    long[] codes = MortonOrder.sort(itemBoxes, indexBits);
    items = new int[count];
    places = new int[count];
    boxes = new float[itemBoxes.length];
    for (int place = 0; place < count; place++) {
      items[place] = (int) (codes[place] & (1L << indexBits) - 1);
      places[items[place]] = place;
      System.arraycopy(itemBoxes, items[place] * BOX, boxes, place * BOX, BOX);
    }
    firsts = new int[2 * count + 2];
    skips = new int[firsts.length];
    split(codes, 0, count);
    firsts[nodes] = count;
    firsts = Arrays.copyOf(firsts, nodes + 1);
    skips = Arrays.copyOf(skips, nodes);
    nodeBoxes = new float[nodes * BOX];
    for (int node = nodes - 1; node >= 0; node--) {
      fit(node);
    }
  }

  static void put(Box box, float[] boxes, int item) {
    for (int axis = 0; axis < 3; axis++) {
      boxes[item * BOX + axis] = box.min().get(axis);
      boxes[item * BOX + 3 + axis] = box.max().get(axis);
    }
  }

  Box box(int item) {
    int at = places[item] * BOX;
    return new Box(
        new Vec3(boxes[at], boxes[at + 1], boxes[at + 2]),
        new Vec3(boxes[at + 3], boxes[at + 4], boxes[at + 5]));
  }

  /** Gives an item a new box, and refits the nodes above it. */
  void move(int item, Box box) {
    put(box, boxes, places[item]);
    refit(0, places[item]);
  }

  void inFrustum(FrustumIntersection frustum, IntConsumer found) {
    int node = 0;
    while (node < nodes) {
      int side = side(frustum, nodeBoxes, node * BOX);
      if (side == FrustumIntersection.INTERSECT && !isLeaf(node)) {
        node++;
        continue;
      }
      boolean inside = side == FrustumIntersection.INSIDE;
      int end = inside || side == FrustumIntersection.INTERSECT ? firsts[skips[node]] : 0;
      for (int place = firsts[node]; place < end; place++) {
        if (inside ? !isEmpty(boxes, place * BOX) : side(frustum, boxes, place * BOX) < 0) {
          found.accept(items[place]);
        }
      }
      node = skips[node];
    }
  }

  /** Tests the items along a ray, near ones first, and skips those behind the nearest hit. */
  void alongRay(Ray ray, RayTest test) {
    if (ray.entry(nodeBoxes, 0) < Ray.MISS) {
      alongRay(ray, test, 0, Ray.MISS);
    }
  }

  private float alongRay(Ray ray, RayTest test, int node, float limit) {
    float nearest = limit;
    if (isLeaf(node)) {
      for (int place = firsts[node]; place < firsts[node + 1]; place++) {
        float entry = ray.entry(boxes, place * BOX);
        nearest = entry < nearest ? test.test(items[place], entry) : nearest;
      }
      return nearest;
    }
    int left = node + 1;
    int right = skips[left];
    float leftEntry = ray.entry(nodeBoxes, left * BOX);
    float rightEntry = ray.entry(nodeBoxes, right * BOX);
    boolean leftFirst = leftEntry <= rightEntry;
    if (Math.min(leftEntry, rightEntry) < nearest) {
      nearest = alongRay(ray, test, leftFirst ? left : right, nearest);
    }
    return Math.max(leftEntry, rightEntry) < nearest
        ? alongRay(ray, test, leftFirst ? right : left, nearest)
        : nearest;
  }

  /** Negative if the box is inside the frustum or may cross it. */
  private static int side(FrustumIntersection frustum, float[] boxes, int at) {
    return isEmpty(boxes, at)
        ? 0
        : frustum.intersectAab(
            boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], boxes[at + 4], boxes[at + 5]);
  }

  static boolean isEmpty(float[] boxes, int at) {
    return boxes[at] > boxes[at + 3];
  }

  private boolean isLeaf(int node) {
    return skips[node] == node + 1;
  }

  /** Splits where the highest bit that the codes do not share turns on. */
  private void split(long[] codes, int from, int to) {
    int node = nodes++;
    firsts[node] = from;
    if (to - from > LEAF_ITEMS) {
      long bit = Long.highestOneBit(codes[from] ^ codes[to - 1]);
      int found = Arrays.binarySearch(codes, from, to, codes[to - 1] & -bit);
      int middle = found < 0 ? ~found : found;
      split(codes, from, middle);
      split(codes, middle, to);
    }
    skips[node] = nodes;
  }

  private void refit(int node, int place) {
    if (!isLeaf(node)) {
      int right = skips[node + 1];
      refit(place < firsts[right] ? node + 1 : right, place);
    }
    fit(node);
  }

  private void fit(int node) {
    System.arraycopy(EMPTY, 0, nodeBoxes, node * BOX, BOX);
    if (isLeaf(node)) {
      for (int place = firsts[node]; place < firsts[node + 1]; place++) {
        grow(node, boxes, place);
      }
    } else {
      grow(node, nodeBoxes, node + 1);
      grow(node, nodeBoxes, skips[node + 1]);
    }
  }

  private void grow(int node, float[] from, int index) {
    for (int axis = 0; axis < 3; axis++) {
      int at = node * BOX + axis;
      nodeBoxes[at] = Math.min(nodeBoxes[at], from[index * BOX + axis]);
      nodeBoxes[at + 3] = Math.max(nodeBoxes[at + 3], from[index * BOX + axis + 3]);
    }
  }
}
