package org.dawnsmith.collision.internal.shapes;

import static org.dawnsmith.collision.internal.shapes.MeshFormat.*;

import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.havok.CodedBoxTree;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.NodeFormat;
import org.dawnsmith.collision.internal.shapes.CompressedMesh.Section;
import org.dawnsmith.collision.internal.shapes.CompressedMesh.Stored;
import org.dawnsmith.collision.internal.shapes.Primitive.Piece;
import org.dawnsmith.collision.internal.shapes.Primitive.Polygon;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** The conditions of a valid mesh that go beyond being readable. */
public final class MeshCheck {
  private static final float RELATIVE_SLACK = 1e-6f;

  private final CompressedMesh mesh;
  private final TagData file;
  private final float slack;
  private final SortedSet<String> faults = new TreeSet<>();
  private int keyCount;
  private int largestKey;

  private MeshCheck(CompressedMesh mesh) {
    this.mesh = mesh;
    file = mesh.shape().file();
    Vec3 size = mesh.top().domain().size();
    slack = RELATIVE_SLACK * Math.max(size.x(), Math.max(size.y(), size.z()));
  }

  /**
   * Writes the decoded trees and vertices over their bytes, and returns the conditions that fail.
   */
  public static SortedSet<String> writeBack(HavokObject shape, TagEditor out) {
    var mesh = new CompressedMesh(shape);
    for (Section section : mesh.sections()) {
      section.tree().write(out, section.nodes(), NodeFormat.SECTION);
    }
    mesh.top().write(out, shape.array(TOP_NODES, NodeFormat.MESH_TOP.size()), NodeFormat.MESH_TOP);
    for (Stored vertex : mesh.stored()) {
      // A grid can be finer than floats are, so that several words name one position.
      Vec3 position = mesh.vertices().get(vertex.vertex());
      long word = vertex.grid().encode(position);
      if (!vertex.grid().decode(word).sameAs(position)) {
        vertex.grid().codec().write(out, vertex.at(), word);
      }
    }
    return faults(mesh);
  }

  static SortedSet<String> faults(CompressedMesh mesh) {
    var check = new MeshCheck(mesh);
    for (int index = 0; index < mesh.sections().size(); index++) {
      check.section(index);
    }
    HavokObject shape = mesh.shape();
    check.require(
        shape.i32(KEY_COUNT) >= check.keyCount
            && shape.i32(LARGEST_KEY) == check.largestKey
            && shape.i32(KEY_BITS) == bitLength(check.largestKey + 1),
        "the key counts disagree with the primitives");
    return check.faults;
  }

  private void section(int index) {
    Section section = mesh.sections().get(index);
    int at = section.at();
    require(
        mesh.top().leafBox(index).grownBy(slack).contains(section.tree().domain()),
        "a section leaves its box");
    boolean hasPieces = !section.primitives().stream().allMatch(Polygon.class::isInstance);
    require(
        file.u8(at + PACKED_COUNT) == section.packedCount()
            && file.u16(at + TOP_LEAF) == mesh.top().nodeOf(index)
            && file.u8(at + HAS_PIECES) == (hasPieces ? 1 : 0),
        "a section's header disagrees with its content");
    require(runsCover(section), "a section's data runs do not cover each primitive once");
    for (int leaf = 0; leaf < section.primitives().size(); leaf++) {
      Primitive primitive = section.primitives().get(leaf);
      place(primitive, section.tree(), leaf);
      if (primitive.keyCount() > 0) {
        keyCount += primitive.keyCount();
        largestKey = key(index, leaf) + primitive.keyCount() - 1;
      }
    }
  }

  private void place(Primitive primitive, CodedBoxTree tree, int leaf) {
    int stored = primitive.vertices().length;
    if (primitive instanceof Piece piece) {
      stored = piece.storedCount();
      require(piece.node() == tree.nodeOf(leaf), "a convex piece names another leaf");
    }
    Box box = tree.leafBox(leaf).grownBy(slack);
    Box domain = mesh.top().domain().grownBy(slack);
    require(
        IntStream.of(primitive.vertices())
            .limit(stored)
            .mapToObj(mesh.vertices()::get)
            .allMatch(v -> box.contains(v) && domain.contains(v)),
        "a primitive leaves its box");
  }

  private boolean runsCover(Section section) {
    Rows runs = mesh.shape().array(RUNS, RUN_SIZE);
    int first = file.i32(section.at() + RUN_RANGE) >>> 8;
    int covered = 0;
    for (int run = first; run < first + file.u8(section.at() + RUN_RANGE); run++) {
      if (run >= runs.count() || file.u8(runs.offset(run) + RUN_FIRST) != covered) {
        return false;
      }
      covered += file.u8(runs.offset(run) + RUN_COUNT);
    }
    return covered == section.primitives().size();
  }

  private void require(boolean holds, String fault) {
    if (!holds) {
      faults.add(fault);
    }
  }
}
