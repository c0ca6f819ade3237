package org.dawnsmith.collision.internal.havok;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** Which node of a box tree lies below which, and which leaf it names. */
final class Topology {
  private final boolean[] inner;
  private final int[] values;
  private final int[] parents;
  private final int[] depths;
  private final int[] ends;
  private final int[] nodeOfLeaf;
  private int height;

  private Topology(int leafCount) {
    int nodeCount = Math.max(0, 2 * leafCount - 1);
    inner = new boolean[nodeCount];
    values = new int[nodeCount];
    parents = new int[nodeCount];
    depths = new int[nodeCount];
    ends = new int[nodeCount];
    Arrays.fill(ends, nodeCount);
    nodeOfLeaf = new int[leafCount];
    Arrays.fill(nodeOfLeaf, -1);
  }

  static Topology read(TagData file, Rows nodes, NodeFormat format, int leafCount) {
    if (nodes.count() != Math.max(0, 2 * leafCount - 1)) {
      throw file.malformed(
          nodes.start(),
          "a box tree of " + nodes.count() + " nodes cannot have " + leafCount + " leaves");
    }
    var tree = new Topology(leafCount);
    int[] leavesBelow = new int[nodes.count()];
    for (int node = 0; node < nodes.count(); node++) {
      int at = nodes.offset(node);
      int value = format.value(file, at);
      int below = node == 0 ? leafCount : leavesBelow[node];
      if (format.isInner(file, at) && value > 0 && value < below) {
        tree.setInner(node, value);
        leavesBelow[node + 1] = value;
        leavesBelow[node + 2 * value] = below - value;
      } else if (!format.isInner(file, at)
          && below == 1
          && value < leafCount
          && tree.nodeOfLeaf[value] < 0) {
        tree.setLeaf(node, value);
      } else {
        throw file.malformed(at, "the box tree misses or repeats a node or a leaf");
      }
    }
    return tree;
  }

  static Topology balanced(List<Box> leaves) {
    var tree = new Topology(leaves.size());
    if (!leaves.isEmpty()) {
      tree.split(0, IntStream.range(0, leaves.size()).boxed().toList(), leaves);
    }
    return tree;
  }

  static Topology inOrder(int leafCount) {
    var tree = new Topology(leafCount);
    tree.halve(0, 0, leafCount);
    return tree;
  }

  int nodeCount() {
    return values.length;
  }

  boolean isInner(int node) {
    return inner[node];
  }

  int value(int node) {
    return values[node];
  }

  int parent(int node) {
    return parents[node];
  }

  int depth(int node) {
    return depths[node];
  }

  /** The greatest depth. */
  int height() {
    return height;
  }

  /** The second child of an inner node; the first follows the node. */
  int rightOf(int node) {
    return node + 2 * values[node];
  }

  /** The first node after those below a node. */
  int endOf(int node) {
    return ends[node];
  }

  int nodeOf(int leaf) {
    return nodeOfLeaf[leaf];
  }

  /** Per node, the box around the leaves below it. */
  List<Box> unions(List<Box> leaves) {
    var unions = new ArrayList<>(Collections.nCopies(nodeCount(), Box.EMPTY));
    for (int node = nodeCount() - 1; node >= 0; node--) {
      unions.set(
          node,
          inner[node]
              ? unions.get(node + 1).union(unions.get(rightOf(node)))
              : leaves.get(values[node]));
    }
    return unions;
  }

  private void split(int node, List<Integer> members, List<Box> leaves) {
    if (members.size() == 1) {
      setLeaf(node, members.getFirst());
      return;
    }
    Halves<Integer> halves = Halves.of(members, leaf -> leaves.get(leaf).center());
    setInner(node, halves.left().size());
    split(node + 1, halves.left(), leaves);
    split(node + 2 * halves.left().size(), halves.right(), leaves);
  }

  private void halve(int node, int firstLeaf, int count) {
    if (count == 1) {
      setLeaf(node, firstLeaf);
      return;
    }
    int left = count / 2;
    setInner(node, left);
    halve(node + 1, firstLeaf, left);
    halve(node + 2 * left, firstLeaf + left, count - left);
  }

  private void setInner(int node, int leftLeaves) {
    inner[node] = true;
    values[node] = leftLeaves;
    for (int child : new int[] {node + 1, node + 2 * leftLeaves}) {
      parents[child] = node;
      depths[child] = depths[node] + 1;
    }
    ends[node + 1] = rightOf(node);
    ends[rightOf(node)] = ends[node];
    height = Math.max(height, depths[node] + 1);
  }

  private void setLeaf(int node, int leaf) {
    values[node] = leaf;
    nodeOfLeaf[leaf] = node;
  }
}
