package org.dawnsmith.collision.internal.shapes;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.havok.CodedBoxTree;
import org.dawnsmith.collision.internal.havok.Domains;
import org.dawnsmith.collision.internal.havok.MedianSplit;
import org.dawnsmith.collision.internal.havok.NodeFormat;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagEditor;

/**
 * One section of a new mesh, with its vertices quantised and its tree built.
 *
 * @param grid of its own vertices
 * @param packed their words
 * @param shared the mesh's numbers of its other vertices
 * @param primitives four vertex bytes each, in the order of the tree's leaves
 * @param nodes the bytes of that tree
 * @param quads how many of the primitives take two keys
 */
record PackedSection(
    Codec.Grid grid,
    int[] packed,
    int[] shared,
    int[] primitives,
    byte[] nodes,
    Box domain,
    int quads) {
  /** In metres. A section that would be coarser keeps its vertices with the shared ones. */
  private static final double LONGEST_STEP = 0.004;

  /**
   * @param isShared the vertices of several sections
   * @param wide the grid of those
   */
  static PackedSection of(WeldedMesh mesh, SectionPlan plan, BitSet isShared, Codec.Grid wide) {
    int[] vertices = plan.vertices();
    int[] own = IntStream.of(vertices).filter(vertex -> !isShared.get(vertex)).toArray();
    Codec.Grid grid = gridOf(mesh, own);
    boolean packs = grid.step().get(grid.step().maxComponent()) <= LONGEST_STEP;
    var packed = new int[packs ? own.length : 0];
    var shared = new int[vertices.length - packed.length];
    var numbers = new int[vertices.length];
    var decoded = new Vec3[vertices.length];
    int packedCount = 0;
    for (int place = 0; place < vertices.length; place++) {
      Vec3 position = mesh.position(vertices[place]);
      if (packs && !isShared.get(vertices[place])) {
        long word = grid.encode(position);
        decoded[place] = grid.decode(word);
        numbers[place] = packedCount;
        packed[packedCount++] = (int) word;
      } else {
        decoded[place] = wide.decode(wide.encode(position));
        numbers[place] = packed.length + place - packedCount;
        shared[place - packedCount] = vertices[place];
      }
    }
    var boxes = new ArrayList<Box>();
    int quads = 0;
    for (int at = 0; at < plan.primitives().length; at++) {
      Box box = Box.EMPTY;
      for (int corner = 0; corner < WeldedMesh.CORNERS; corner++) {
        box = box.including(decoded[plan.corner(at, corner)]);
      }
      boxes.add(box);
      quads += mesh.isQuad(plan.primitives()[at]) ? 1 : 0;
    }
    int[] order = MedianSplit.leafOrder(SectionPlan.centresOf(boxes));
    var primitives = new int[order.length];
    for (int leaf = 0; leaf < order.length; leaf++) {
      for (int corner = 0; corner < WeldedMesh.CORNERS; corner++) {
        primitives[leaf] |= numbers[plan.corner(order[leaf], corner)] << Byte.SIZE * corner;
      }
    }
    CodedBoxTree tree =
        CodedBoxTree.inOrder(
            IntStream.of(order).mapToObj(boxes::get).toList(), Domains.union(boxes));
    var nodes = new TagEditor(tree.nodeCount() * NodeFormat.SECTION.size());
    tree.write(nodes, new Rows(0, tree.nodeCount(), NodeFormat.SECTION.size()), NodeFormat.SECTION);
    return new PackedSection(
        packs ? grid : gridOf(mesh, new int[0]),
        packed,
        shared,
        primitives,
        nodes.toArray(),
        tree.domain(),
        quads);
  }

  boolean endsWithQuad() {
    int last = primitives[primitives.length - 1];
    return (last >>> 16 & 0xFF) != last >>> 24;
  }

  /** The step as the file holds it. */
  Vec3 step() {
    return stepOf(grid);
  }

  private static Codec.Grid gridOf(WeldedMesh mesh, int[] vertices) {
    if (vertices.length == 0) {
      return Codec.MEDIUM.from(Vec3.ZERO, Vec3.ZERO);
    }
    Codec.Grid exact =
        Codec.MEDIUM.over(Domains.around(IntStream.of(vertices).mapToObj(mesh::position).toList()));
    return Codec.MEDIUM.from(exact.origin(), stepOf(exact));
  }

  private static Vec3 stepOf(Codec.Grid grid) {
    return Vec3.of(grid.step().x(), grid.step().y(), grid.step().z());
  }
}
