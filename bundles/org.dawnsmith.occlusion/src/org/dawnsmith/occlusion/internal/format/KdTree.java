package org.dawnsmith.occlusion.internal.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/** A KD tree as it is stored: breadth first, with two bits for each node. */
public final class KdTree {
  /** The code of a leaf; the others are the split axis. */
  static final int LEAF = 3;

  static final KdTree NONE = new KdTree(new byte[0], new float[0]);

  private final byte[] codes;
  private final float[] splits;
  private final int[] innerBefore;

  KdTree(byte[] codes, float[] splits) {
    this.codes = codes;
    this.splits = splits;
    innerBefore = new int[codes.length + 1];
    for (int node = 0; node < codes.length; node++) {
      innerBefore[node + 1] = innerBefore[node] + (isLeaf(node) ? 0 : 1);
    }
  }

  /** A tile tree, which stores a split for every node. */
  public static KdTree ofTiles(KdNode root) {
    return of(root.breadthFirst(), Float.MAX_VALUE);
  }

  /** A view tree, which leaves out the splits at its end that are the middle of their box. */
  static KdTree ofView(List<KdNode> nodes, Box box) {
    KdTree full = of(nodes, 0);
    List<Box> boxes = full.boxes(box);
    int stored = nodes.size();
    while (stored > 0 && full.isImplied(stored - 1, boxes.get(stored - 1))) {
      stored--;
    }
    return new KdTree(full.codes, Arrays.copyOf(full.splits, stored));
  }

  private static KdTree of(List<KdNode> nodes, float leafSplit) {
    var codes = new byte[nodes.size()];
    var splits = new float[nodes.size()];
    Arrays.fill(codes, (byte) LEAF);
    Arrays.fill(splits, leafSplit);
    for (int node = 0; node < codes.length; node++) {
      if (nodes.get(node) instanceof KdNode.Split split) {
        codes[node] = (byte) split.axis();
        splits[node] = split.position();
      }
    }
    return new KdTree(codes, splits);
  }

  public int size() {
    return codes.length;
  }

  public int leafCount() {
    return size() - innerBefore[size()];
  }

  public boolean isLeaf(int node) {
    return codes[node] == LEAF;
  }

  public int axis(int node) {
    return codes[node];
  }

  /** The low child of an inner node; the high one follows it. */
  public int low(int node) {
    return 2 * innerBefore[node] + 1;
  }

  /** The number of a leaf node among the leaves. */
  public int leafNumber(int node) {
    return node - innerBefore[node];
  }

  /** Where an inner node with that box splits. */
  public float split(int node, Box box) {
    return split(node, box.min().get(axis(node)), box.max().get(axis(node)));
  }

  /** The leaf node that holds a point, in a tree over that box. */
  public int find(Box box, Vec3 point) {
    float[] min = {box.min().x(), box.min().y(), box.min().z()};
    float[] max = {box.max().x(), box.max().y(), box.max().z()};
    int node = 0;
    while (!isLeaf(node)) {
      int axis = axis(node);
      float split = split(node, min[axis], max[axis]);
      boolean low = point.get(axis) < split;
      (low ? max : min)[axis] = split;
      node = low(node) + (low ? 0 : 1);
    }
    return node;
  }

  /** The box of every node, in a tree over that box. */
  public List<Box> boxes(Box root) {
    var boxes = new ArrayList<Box>(List.of(root));
    for (int node = 0; node < size(); node++) {
      if (!isLeaf(node)) {
        Box box = boxes.get(node);
        float split = split(node, box);
        boxes.add(new Box(box.min(), with(box.max(), axis(node), split)));
        boxes.add(new Box(with(box.min(), axis(node), split), box.max()));
      }
    }
    return boxes;
  }

  /** The number of levels; 1 for a lone root. */
  public int depth() {
    int depth = 0;
    for (int first = 0; first < size(); first = low(first)) {
      depth++;
    }
    return depth;
  }

  /** Whether every node but the root is the child of an earlier one, and no child is missing. */
  boolean isWellFormed() {
    return IntStream.range(1, size()).allMatch(node -> node < low(node)) && size() == low(size());
  }

  float[] splits() {
    return splits;
  }

  int innerBefore(int node) {
    return innerBefore[node];
  }

  private boolean isImplied(int node, Box box) {
    return isLeaf(node)
        || splits[node] == middle(box.min().get(axis(node)), box.max().get(axis(node)));
  }

  private float split(int node, float min, float max) {
    return node < splits.length ? splits[node] : middle(min, max);
  }

  private static float middle(float min, float max) {
    return (min + max) * 0.5f;
  }

  private static Vec3 with(Vec3 point, int axis, float value) {
    return new Vec3(
        axis == 0 ? value : point.x(),
        axis == 1 ? value : point.y(),
        axis == 2 ? value : point.z());
  }
}
