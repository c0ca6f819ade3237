package org.dawnsmith.collision.internal.havok;

import java.util.Arrays;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * An immutable tree of boxes in pre-order, each coded against its parent's decoded box. Parents
 * come before their children, so every pass is a loop and a degenerate tree cannot overflow the
 * stack.
 */
public final class CodedBoxTree {

  private final Topology topology;
  private final Box domain;
  private final byte[] codes;

  /** Per node and axis, the decoded minimum and then the maximum. */
  private final double[] bounds;

  /** Chooses the code of one axis of a node, given its parent's decoded range. */
  private interface Coder {
    int code(int node, int axis, double low, double high);
  }

  private CodedBoxTree(Topology topology, Box domain, Coder coder) {
    this.topology = topology;
    this.domain = domain;
    codes = new byte[3 * topology.nodeCount()];
    bounds = new double[2 * codes.length];
    for (int node = 0; node < topology.nodeCount(); node++) {
      for (int axis = 0; axis < 3; axis++) {
        int parent = 2 * (3 * topology.parent(node) + axis);
        double low = node == 0 ? domain.min().get(axis) : bounds[parent];
        double high = node == 0 ? domain.max().get(axis) : bounds[parent + 1];
        int code = coder.code(node, axis, low, high);
        int slot = 3 * node + axis;
        codes[slot] = (byte) code;
        bounds[2 * slot] = BoxCodes.low(code, low, high);
        bounds[2 * slot + 1] = BoxCodes.high(code, low, high);
      }
    }
  }

  /**
   * Decodes a tree.
   *
   * @throws Refusal unless it names each of that many leaves once
   */
  public static CodedBoxTree read(
      TagData file, Rows nodes, NodeFormat format, Box domain, int leafCount) {
    // Only a compound applies its root's codes; the root of a mesh tree is the domain itself.
    return new CodedBoxTree(
        Topology.read(file, nodes, format, leafCount),
        domain,
        (node, axis, low, high) ->
            node == 0 && format != NodeFormat.COMPOUND ? 0 : file.u8(nodes.offset(node) + axis));
  }

  /** A balanced tree over the leaves. */
  public static CodedBoxTree build(List<Box> leaves) {
    return fit(Topology.balanced(leaves), leaves, Domains.padded(Domains.union(leaves)));
  }

  /** A balanced tree inside a domain, over leaves that are in its order already. */
  public static CodedBoxTree inOrder(List<Box> leaves, Box domain) {
    return fit(Topology.inOrder(leaves.size()), leaves, domain);
  }

  /** The same nodes, coded as tightly as they can be around new leaves inside a domain. */
  public CodedBoxTree refit(List<Box> leaves, Box newDomain) {
    return fit(topology, leaves, newDomain);
  }

  public Box domain() {
    return domain;
  }

  Topology topology() {
    return topology;
  }

  public int nodeCount() {
    return topology.nodeCount();
  }

  public int nodeOf(int leaf) {
    return topology.nodeOf(leaf);
  }

  public Box leafBox(int leaf) {
    int at = 6 * nodeOf(leaf);
    return new Box(
        Vec3.of(bounds[at], bounds[at + 2], bounds[at + 4]),
        Vec3.of(bounds[at + 1], bounds[at + 3], bounds[at + 5]));
  }

  /** Puts the minimum and then the maximum of a node's box into an array. */
  void decode(int node, float[] out, int at) {
    for (int axis = 0; axis < 3; axis++) {
      out[at + axis] = (float) bounds[6 * node + 2 * axis];
      out[at + 3 + axis] = (float) bounds[6 * node + 2 * axis + 1];
    }
  }

  public void write(TagEditor out, Rows nodes, NodeFormat format) {
    for (int node = 0; node < nodeCount(); node++) {
      out.put(nodes.offset(node), Arrays.copyOfRange(codes, 3 * node, 3 * node + 3));
      format.put(out, nodes.offset(node), topology.isInner(node), topology.value(node));
    }
  }

  private static CodedBoxTree fit(Topology topology, List<Box> leaves, Box domain) {
    List<Box> targets = topology.unions(leaves);
    double margin = Domains.margin(domain);
    return new CodedBoxTree(
        topology,
        domain,
        (node, axis, low, high) -> {
          Box target = targets.get(node);
          double slack = margin * (topology.depth(node) + 1);
          return node == 0
              ? 0
              : BoxCodes.around(target.min().get(axis), target.max().get(axis), slack, low, high);
        });
  }
}
