package org.dawnsmith.collision.internal.havok;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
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
record Targets(Topology topology, TagData boxes) {
  private static final int BOX_SIZE = 24;
  private static final int MAX = 12;

  /** New targets, and the nodes in which they differ from the old, ascending. */
  record Change(Targets targets, int[] nodes) {}

  static Targets of(Topology topology, List<Box> leaves) {
    var boxes = new TagEditor(BOX_SIZE * topology.nodeCount());
    List<Box> unions = topology.unions(leaves);
    for (int node = 0; node < unions.size(); node++) {
      put(boxes, node, unions.get(node));
    }
    return new Targets(topology, boxes.toData(Tag.NONE));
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
    return new Change(new Targets(topology, edited.toData(Tag.NONE)), nodes);
  }

  private static void put(TagEditor boxes, int node, Box box) {
    boxes.put(BOX_SIZE * node, box.min()).put(BOX_SIZE * node + MAX, box.max());
  }
}
