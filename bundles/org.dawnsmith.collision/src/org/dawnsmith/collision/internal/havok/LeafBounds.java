package org.dawnsmith.collision.internal.havok;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.IntFunction;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * For each node of a box tree, the box around the leaves below it. Immutable; the boxes are kept as
 * a tag's bytes are, so that versions share all that they have in common.
 */
record LeafBounds(Topology topology, TagData boxes) {
  private static final int ENDS = 6;
  private static final int BOX_SIZE = ENDS * Float.BYTES;
  private static final int MAX = BOX_SIZE / 2;

  /** New targets, and the nodes in which they differ from the old, ascending. */
  record Change(LeafBounds targets, int[] nodes) {}

  /**
   * Around the boxes that a tree's leaves decode to. A compound has too many for an object each.
   */
  static LeafBounds of(CodedBoxTree tree) {
    Topology topology = tree.topology();
    float[] ends = new float[ENDS * topology.nodeCount()];
    for (int node = topology.nodeCount() - 1; node >= 0; node--) {
      if (topology.isInner(node)) {
        join(ends, ENDS * node, ENDS * (node + 1), ENDS * topology.rightOf(node));
      } else {
        tree.decode(node, ends, ENDS * node);
      }
    }
    ByteBuffer bytes =
        ByteBuffer.allocate(Float.BYTES * ends.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(ends);
    return new LeafBounds(topology, TagData.wrap(Tag.NONE, bytes.array()));
  }

  float min(int node, int axis) {
    return boxes.f32(BOX_SIZE * node + 4 * axis);
  }

  float max(int node, int axis) {
    return boxes.f32(BOX_SIZE * node + MAX + 4 * axis);
  }

  Box box(int node) {
    return new Box(boxes.vec3(BOX_SIZE * node), boxes.vec3(BOX_SIZE * node + MAX));
  }

  /** Climbs from the changed leaves for as long as boxes change. */
  Change with(Map<Integer, Box> leaves) {
    var changed = new HashMap<Integer, Box>();
    // Children have higher numbers than their parents, so each node is settled in one visit.
    var pending = new TreeSet<Integer>();
    leaves.keySet().forEach(leaf -> pending.add(topology.nodeOf(leaf)));
    IntFunction<Box> now = node -> changed.containsKey(node) ? changed.get(node) : box(node);
    TagEditor edited = boxes.edit();
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      Box box =
          topology.isInner(node)
              ? now.apply(node + 1).union(now.apply(topology.rightOf(node)))
              : Objects.requireNonNull(leaves.get(topology.value(node)));
      if (!box.equals(box(node))) {
        changed.put(node, box);
        put(edited, node, box);
        if (node > 0) {
          pending.add(topology.parent(node));
        }
      }
    }
    int[] nodes = new int[changed.size()];
    int count = 0;
    for (int node : changed.keySet()) {
      nodes[count++] = node;
    }
    Arrays.sort(nodes);
    return new Change(new LeafBounds(topology, edited.toData(Tag.NONE)), nodes);
  }

  private static void join(float[] ends, int at, int left, int right) {
    for (int axis = 0; axis < 3; axis++) {
      ends[at + axis] = Math.min(ends[left + axis], ends[right + axis]);
      ends[at + 3 + axis] = Math.max(ends[left + 3 + axis], ends[right + 3 + axis]);
    }
  }

  private static void put(TagEditor boxes, int node, Box box) {
    boxes.put(BOX_SIZE * node, box.min()).put(BOX_SIZE * node + MAX, box.max());
  }
}
