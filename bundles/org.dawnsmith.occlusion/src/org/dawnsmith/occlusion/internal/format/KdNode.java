package org.dawnsmith.occlusion.internal.format;

import java.util.ArrayList;
import java.util.List;

/** A KD tree as linked nodes, the form in which one is built or changed. */
public sealed interface KdNode {
  /** A leaf, with whatever number its tree keeps for it. */
  record Leaf(int value) implements KdNode {}

  /** Coordinates below the position go to the low child. */
  record Split(int axis, float position, KdNode low, KdNode high) implements KdNode {}

  /** This node and all below it, in the order in which a tome numbers them. */
  default List<KdNode> breadthFirst() {
    var nodes = new ArrayList<KdNode>(List.of(this));
    for (int index = 0; index < nodes.size(); index++) {
      if (nodes.get(index) instanceof Split split) {
        nodes.add(split.low());
        nodes.add(split.high());
      }
    }
    return nodes;
  }
}
