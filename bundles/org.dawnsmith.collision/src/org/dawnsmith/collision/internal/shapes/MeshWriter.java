package org.dawnsmith.collision.internal.shapes;

import static org.dawnsmith.collision.internal.shapes.MeshFormat.*;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.collision.internal.havok.CodedBoxTree;
import org.dawnsmith.collision.internal.havok.NodeFormat;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.havok.PackfileBuilder;
import org.dawnsmith.collision.internal.havok.PackfileContents;
import org.dawnsmith.collision.internal.shapes.MeshBuilder.Draft;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** Lays out the structure of a new mesh, and leaves all its geometry to {@link MeshEncoder}. */
final class MeshWriter {
  static final int MESH_TREE = 3;
  static final int NO_WELDING = 6;

  private final List<List<Draft>> sections;
  private final PackfileBuilder builder =
      new PackfileBuilder(PackfileContents.SHAPE_ROLE, CompressedMesh.CLASS, SIGNATURE, SIZE);
  private final TagEditor out = builder.data();

  /** The word of each vertex that several sections use, so that no crack opens between them. */
  private final Map<Vec3, Integer> shared = new LinkedHashMap<>();

  private final List<Vec3> packed = new ArrayList<>();
  private final List<Vec3> piecePoints = new ArrayList<>();
  private final List<Integer> primitives = new ArrayList<>();
  private final List<Integer> sharedIndices = new ArrayList<>();
  private int sharedWords;
  private int keyCount;
  private int largestKey;

  MeshWriter(List<List<Draft>> sections) {
    this.sections = sections;
    var seen = new HashSet<Vec3>();
    sections.stream()
        .flatMap(MeshWriter::corners)
        .forEach(
            corner -> {
              if (!seen.add(corner)) {
                shared.putIfAbsent(corner, shared.size());
              }
            });
    sharedWords = shared.size();
  }

  byte[] write() {
    out.put8(ShapeOperations.DISPATCH, ShapeOperations.USER_DISPATCH)
        .put8(ShapeOperations.TREE_TYPE, MESH_TREE)
        .put8(WELDING, NO_WELDING);
    IntStream.of(FILTER_PALETTE, USER_DATA_PALETTE, STRINGS)
        .forEach(field -> builder.array(field, 0, 4));
    List<CodedBoxTree> trees =
        sections.stream()
            .map(drafts -> CodedBoxTree.build(drafts.stream().map(Draft::box).toList()))
            .toList();
    CodedBoxTree top = CodedBoxTree.build(trees.stream().map(CodedBoxTree::domain).toList());
    tree(TOP_NODES, top, NodeFormat.MESH_TOP);
    Rows rows = builder.array(SECTIONS, sections.size(), SECTION_SIZE);
    for (int index = 0; index < sections.size(); index++) {
      out.put16(rows.offset(index) + TOP_LEAF, top.nodeOf(index));
      section(index, rows.offset(index), trees.get(index));
    }
    if (sharedWords > PAGE_SIZE) {
      throw new IllegalArgumentException(
          "The mesh needs more than one page of shared vertices; split it");
    }
    out.put32(KEY_COUNT, keyCount)
        .put32(KEY_BITS, bitLength(largestKey + 1))
        .put32(LARGEST_KEY, largestKey);
    arrays();
    var mesh = new CompressedMesh(Packfile.read(TagData.wrap(Tag.NONE, builder.toBytes())).root());
    List<Vec3> pieceWords = Collections.nCopies(sharedWords - shared.size(), Vec3.ZERO);
    return MeshEncoder.encode(
            mesh,
            Stream.of(packed, shared.keySet(), pieceWords, piecePoints)
                .flatMap(Collection::stream)
                .toList())
        .toArray();
  }

  private void section(int index, int at, CodedBoxTree tree) {
    List<Draft> drafts = sections.get(index);
    List<Vec3> own = corners(drafts).filter(corner -> !shared.containsKey(corner)).toList();
    List<Vec3> borrowed = corners(drafts).filter(shared::containsKey).toList();
    List<Vec3> local = Stream.concat(own.stream(), borrowed.stream()).toList();
    int firstShared = sharedIndices.size();
    tree(at, tree, NodeFormat.SECTION);
    out.put32(at + FIRST_PACKED, packed.size())
        .put32(at + SHARED_RANGE, firstShared << 8 | own.size())
        .put32(at + PRIMITIVE_RANGE, primitives.size() << 8 | drafts.size())
        .put32(at + RUN_RANGE, index << 8 | 1)
        .put8(at + PACKED_COUNT, own.size());
    packed.addAll(own);
    borrowed.forEach(corner -> sharedIndices.add(shared.get(corner)));
    for (int leaf = 0; leaf < drafts.size(); leaf++) {
      Draft draft = drafts.get(leaf);
      if (draft.isPiece()) {
        out.put8(at + HAS_PIECES, 1);
        primitive(List.of(own.size() + sharedIndices.size() - firstShared, tree.nodeOf(leaf)));
        piece(draft);
      } else {
        primitive(draft.points().stream().map(local::indexOf).toList());
      }
      int keys = draft.isPiece() ? 1 : draft.points().size() - 2;
      keyCount += keys;
      largestKey = key(index, leaf) + keys - 1;
    }
    out.put8(at + SHARED_COUNT, sharedIndices.size() - firstShared);
  }

  /** The last byte is repeated up to four, which is what tells the kinds of primitive apart. */
  private void primitive(List<Integer> bytes) {
    primitives.add(
        IntStream.range(0, 4).map(i -> bytes.get(Math.min(i, bytes.size() - 1)) << 8 * i).sum());
  }

  private void piece(Draft draft) {
    sharedIndices.add(draft.points().size() << 8 | draft.codec().ordinal() << 4 | draft.kind());
    sharedIndices.add(sharedWords);
    sharedWords += draft.codec().words(draft.points().size());
    piecePoints.addAll(draft.allPoints());
  }

  private void arrays() {
    Rows primitiveRows = builder.array(PRIMITIVES, primitives.size(), 4);
    IntStream.range(0, primitives.size())
        .forEach(i -> out.put32(primitiveRows.offset(i), primitives.get(i)));
    Rows indexRows = builder.array(SHARED_INDICES, sharedIndices.size(), 2);
    IntStream.range(0, sharedIndices.size())
        .forEach(i -> out.put16(indexRows.offset(i), sharedIndices.get(i)));
    builder.array(PACKED_VERTICES, packed.size(), 4);
    builder.array(SHARED_VERTICES, sharedWords, 8);
    Rows runs = builder.array(RUNS, sections.size(), RUN_SIZE);
    IntStream.range(0, sections.size())
        .forEach(i -> out.put8(runs.offset(i) + RUN_COUNT, sections.get(i).size()));
  }

  private void tree(int field, CodedBoxTree tree, NodeFormat format) {
    tree.write(out, builder.array(field, tree.nodeCount(), format.size()), format);
  }

  private static Stream<Vec3> corners(List<Draft> drafts) {
    return drafts.stream()
        .filter(draft -> !draft.isPiece())
        .flatMap(draft -> draft.points().stream())
        .distinct();
  }
}
