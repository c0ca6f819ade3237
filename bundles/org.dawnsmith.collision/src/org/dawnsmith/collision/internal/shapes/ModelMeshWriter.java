package org.dawnsmith.collision.internal.shapes;

import static org.dawnsmith.collision.internal.shapes.MeshFormat.DOMAIN;
import static org.dawnsmith.collision.internal.shapes.MeshFormat.PAGE_SIZE;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.dawnsmith.collision.internal.havok.CodedBoxTree;
import org.dawnsmith.collision.internal.havok.CompoundFormat;
import org.dawnsmith.collision.internal.havok.Domains;
import org.dawnsmith.collision.internal.havok.NodeFormat;
import org.dawnsmith.collision.internal.havok.PackfileBuilder;
import org.dawnsmith.collision.internal.havok.PackfileContents;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagEditor;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Writes a model's triangles as a compressed mesh with one surface. Unlike {@link MeshBuilder} it
 * has no convex pieces, and keeps to flat arrays, so that it takes millions of triangles.
 */
final class ModelMeshWriter {
  private static final int MOST_PAGES = 256;

  private final WeldedMesh mesh;
  private final Box domain;
  private final Codec.Grid wide;
  private final List<PackedSection> sections;
  private final PackfileBuilder builder =
      new PackfileBuilder(
          PackfileContents.SHAPE_ROLE, CompressedMesh.CLASS, MeshFormat.SIGNATURE, MeshFormat.SIZE);
  private final TagEditor out = builder.data();
  private final IntStream.Builder primitives = IntStream.builder();
  private final IntStream.Builder packed = IntStream.builder();
  private final IntStream.Builder sharedIndices = IntStream.builder();
  private final LongStream.Builder sharedWords = LongStream.builder();

  /** For each vertex, where it was last stored among the shared words. */
  private final int[] wordOf;

  private int primitiveCount;
  private int packedCount;
  private int indexCount;
  private int wordCount;
  private int page;

  ModelMeshWriter(WeldedMesh mesh, IProgressMonitor monitor) {
    this.mesh = mesh;
    List<SectionPlan> plans = SectionPlan.of(mesh, monitor);
    domain = Domains.padded(Domains.union(plans.stream().map(SectionPlan::box).toList()));
    wide = Codec.WIDE.over(domain);
    BitSet shared = sharedVertices(plans);
    Codec.Grid grid = wide;
    sections =
        Parallel.map(
            plans,
            plan -> {
              Progress.checkCanceled(monitor);
              return PackedSection.of(mesh, plan, shared, grid);
            });
    wordOf = new int[mesh.positions().length / 3];
    Arrays.fill(wordOf, -1);
  }

  byte[] write() {
    out.put8(ShapeOperations.DISPATCH, ShapeOperations.USER_DISPATCH)
        .put32(ShapeOperations.USER_DATA, -1)
        .put8(ShapeOperations.TREE_TYPE, MeshWriter.MESH_TREE)
        .put8(MeshFormat.WELDING, MeshWriter.NO_WELDING)
        .put8(MeshFormat.HAS_FILTER_PALETTE, 1)
        .put8(MeshFormat.HAS_USER_DATA_PALETTE, 1);
    words(MeshFormat.FILTER_PALETTE, CompoundFormat.STATIC_FILTER);
    words(MeshFormat.USER_DATA_PALETTE, 0);
    words(MeshFormat.STRINGS);
    CodedBoxTree top =
        CodedBoxTree.inOrder(sections.stream().map(PackedSection::domain).toList(), domain);
    top.write(
        out,
        builder.array(MeshFormat.TOP_NODES, top.nodeCount(), NodeFormat.MESH_TOP.size()),
        NodeFormat.MESH_TOP);
    Domains.put(out, DOMAIN, domain);
    Rows rows = builder.array(MeshFormat.SECTIONS, sections.size(), MeshFormat.SECTION_SIZE);
    for (int index = 0; index < sections.size(); index++) {
      out.put16(rows.offset(index) + MeshFormat.TOP_LEAF, top.nodeOf(index));
      section(index, rows.offset(index));
    }
    keys();
    arrays();
    return builder.toBytes();
  }

  private static BitSet sharedVertices(List<SectionPlan> plans) {
    var seen = new BitSet();
    var shared = new BitSet();
    for (SectionPlan plan : plans) {
      for (int vertex : plan.vertices()) {
        (seen.get(vertex) ? shared : seen).set(vertex);
      }
    }
    return shared;
  }

  private void section(int index, int at) {
    PackedSection section = sections.get(index);
    int nodeSize = NodeFormat.SECTION.size();
    out.put(
        builder.array(at, section.nodes().length / nodeSize, nodeSize).start(), section.nodes());
    Domains.put(out, at + MeshFormat.SECTION_DOMAIN, section.domain());
    out.put(at + MeshFormat.PACKED_ORIGIN, section.grid().origin())
        .put(at + MeshFormat.PACKED_STEP, section.step())
        .put32(at + MeshFormat.FIRST_PACKED, packedCount)
        .put32(at + MeshFormat.SHARED_RANGE, indexCount << 8 | section.packed().length)
        .put32(at + MeshFormat.PRIMITIVE_RANGE, primitiveCount << 8 | section.primitives().length)
        .put32(at + MeshFormat.RUN_RANGE, index << 8 | 1)
        .put8(at + MeshFormat.PACKED_COUNT, section.packed().length)
        .put8(at + MeshFormat.SHARED_COUNT, section.shared().length);
    share(section.shared());
    out.put8(at + MeshFormat.PAGE, page);
    IntStream.of(section.packed()).forEach(packed);
    IntStream.of(section.primitives()).forEach(primitives);
    packedCount += section.packed().length;
    primitiveCount += section.primitives().length;
  }

  /** A section reaches one page of shared words, so a new page stores its vertices again. */
  private void share(int[] vertices) {
    long missing =
        IntStream.of(vertices).filter(vertex -> wordOf[vertex] < page * PAGE_SIZE).count();
    if (wordCount + missing > (page + 1) * PAGE_SIZE) {
      if (++page == MOST_PAGES) {
        throw SectionPlan.tooLarge();
      }
      for (; wordCount < page * PAGE_SIZE; wordCount++) {
        sharedWords.add(0);
      }
    }
    for (int vertex : vertices) {
      if (wordOf[vertex] < page * PAGE_SIZE) {
        wordOf[vertex] = wordCount++;
        sharedWords.add(wide.encode(mesh.position(vertex)));
      }
      sharedIndices.add(wordOf[vertex] - page * PAGE_SIZE);
    }
    indexCount += vertices.length;
  }

  private void keys() {
    PackedSection last = sections.getLast();
    int largest =
        MeshFormat.key(sections.size() - 1, last.primitives().length - 1)
            + (last.endsWithQuad() ? 1 : 0);
    out.put32(
            MeshFormat.KEY_COUNT,
            primitiveCount + sections.stream().mapToInt(PackedSection::quads).sum())
        .put32(MeshFormat.KEY_BITS, MeshFormat.bitLength(largest + 1))
        .put32(MeshFormat.LARGEST_KEY, largest);
  }

  private void arrays() {
    words(MeshFormat.PRIMITIVES, primitives.build().toArray());
    int[] indices = sharedIndices.build().toArray();
    Rows indexRows = builder.array(MeshFormat.SHARED_INDICES, indices.length, Short.BYTES);
    IntStream.range(0, indices.length)
        .forEach(row -> out.put16(indexRows.offset(row), indices[row]));
    words(MeshFormat.PACKED_VERTICES, packed.build().toArray());
    long[] shared = sharedWords.build().toArray();
    Rows sharedRows = builder.array(MeshFormat.SHARED_VERTICES, shared.length, Long.BYTES);
    IntStream.range(0, shared.length)
        .forEach(row -> out.put64(sharedRows.offset(row), shared[row]));
    Rows runs = builder.array(MeshFormat.RUNS, sections.size(), MeshFormat.RUN_SIZE);
    for (int index = 0; index < sections.size(); index++) {
      out.put8(runs.offset(index) + MeshFormat.RUN_COUNT, sections.get(index).primitives().length);
    }
  }

  private void words(int field, int... values) {
    Rows rows = builder.array(field, values.length, Integer.BYTES);
    for (int row = 0; row < values.length; row++) {
      out.put32(rows.offset(row), values[row]);
    }
  }
}
