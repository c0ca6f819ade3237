package org.dawnsmith.collision.internal.havok;

import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * One pass down a compound's tree that codes it around its targets. A code depends only on its
 * node's target, its parent's decoded range and the domain's margin, so the pass skips each subtree
 * in which none of those has changed.
 */
final class Recoding {
  private static final int ALL_AXES = 0b111;

  private final LeafBounds targets;
  private final Topology topology;
  private final Rows nodes;
  private final TagData before;
  private final TagEditor out;
  private final double margin;

  /**
   * For each depth and axis, the parent's decoded low and high ends, as they were and as they are.
   */
  private final double[] was;

  private final double[] now;

  /**
   * @param before the file with the old codes
   * @param out a copy of that, for the new ones
   */
  Recoding(
      LeafBounds targets, Rows nodes, TagData before, TagEditor out, Box oldDomain, Box domain) {
    this.targets = targets;
    this.nodes = nodes;
    this.before = before;
    this.out = out;
    topology = targets.topology();
    margin = Domains.margin(domain);
    was = ranges(oldDomain);
    now = ranges(domain);
  }

  /** Codes every node, whatever the old codes were fitted to. */
  void all() {
    for (int node = 0; node < topology.nodeCount(); node++) {
      recode(node, ALL_AXES);
    }
  }

  /**
   * Codes what follows from new targets, given that the old codes were fitted with the same margin.
   *
   * @param changed the nodes that have new targets, ascending
   */
  void around(int[] changed) {
    int next = 0;
    int node = 0;
    while (node < topology.nodeCount()) {
      int nextChanged = next < changed.length ? changed[next] : Integer.MAX_VALUE;
      int axes = nextChanged == node ? ALL_AXES : shiftedAxes(topology.depth(node));
      if (axes == 0 && nextChanged >= topology.endOf(node)) {
        node = topology.endOf(node);
      } else {
        next += nextChanged == node ? 1 : 0;
        recode(node++, axes);
      }
    }
  }

  private int shiftedAxes(int depth) {
    int axes = 0;
    for (int axis = 0; axis < 3; axis++) {
      int at = 6 * depth + 2 * axis;
      axes |= was[at] == now[at] && was[at + 1] == now[at + 1] ? 0 : 1 << axis;
    }
    return axes;
  }

  private void recode(int node, int axes) {
    int depth = topology.depth(node);
    int codes = nodes.offset(node);
    for (int axis = 0; axis < 3; axis++) {
      int at = 6 * depth + 2 * axis;
      int old = before.u8(codes + axis);
      int code = old;
      if ((axes >> axis & 1) != 0) {
        code =
            node == 0
                ? 0
                : BoxCodes.around(
                    targets.min(node, axis),
                    targets.max(node, axis),
                    margin * (depth + 1),
                    now[at],
                    now[at + 1]);
      }
      if (code != old) {
        out.put8(codes + axis, code);
      }
      if (topology.isInner(node)) {
        decode(old, was, at);
        decode(code, now, at);
      }
    }
  }

  private static void decode(int code, double[] ranges, int parent) {
    ranges[parent + 6] = BoxCodes.low(code, ranges[parent], ranges[parent + 1]);
    ranges[parent + 7] = BoxCodes.high(code, ranges[parent], ranges[parent + 1]);
  }

  private double[] ranges(Box domain) {
    var ranges = new double[6 * (topology.height() + 1)];
    for (int axis = 0; axis < 3; axis++) {
      ranges[2 * axis] = domain.min().get(axis);
      ranges[2 * axis + 1] = domain.max().get(axis);
    }
    return ranges;
  }
}
