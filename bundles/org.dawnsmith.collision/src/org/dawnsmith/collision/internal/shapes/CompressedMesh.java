package org.dawnsmith.collision.internal.shapes;

import static org.dawnsmith.collision.internal.shapes.MeshFormat.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.havok.CodedBoxTree;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.NodeFormat;
import org.dawnsmith.collision.internal.shapes.Codec.Grid;
import org.dawnsmith.collision.internal.shapes.Primitive.Piece;
import org.dawnsmith.collision.internal.shapes.Primitive.Polygon;
import org.dawnsmith.collision.internal.shapes.Primitive.Unknown;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/**
 * A decoded hkpBvCompressedMeshShape. Its vertices are numbered in one list: the packed ones, one
 * for each shared word, then those of the pieces.
 */
public final class CompressedMesh {
  public static final String CLASS = "hkpBvCompressedMeshShape";

  private static final int SECTIONS_AT_ONCE = 256;

  private final HavokObject shape;
  private final TagData file;
  private final Rows primitives;
  private final Rows sharedIndices;
  private final Rows packed;
  private final Rows shared;
  private final CodedBoxTree top;
  private final List<Section> sections = new ArrayList<>();
  private final List<Vec3> vertices = new ArrayList<>();
  private final List<Stored> stored = new ArrayList<>();
  private final BitSet usedShared = new BitSet();

  /** Up to 128 primitives with a tree and packed vertices of their own, at a file offset. */
  record Section(
      int at,
      Rows nodes,
      CodedBoxTree tree,
      int firstPacked,
      int packedCount,
      List<Primitive> primitives) {}

  /** Where and how the file holds a vertex. */
  record Stored(int vertex, int at, Grid grid) {}

  CompressedMesh(HavokObject shape) {
    this(shape, section -> true);
  }

  /**
   * Some of a mesh, for {@link MeshEncoder#patched}. The vertices of other sections read as zero.
   *
   * @param wanted tests the file offset of each section
   */
  CompressedMesh(HavokObject shape, IntPredicate wanted) {
    this.shape = shape;
    file = shape.file();
    primitives = shape.array(PRIMITIVES, 4);
    sharedIndices = shape.array(SHARED_INDICES, 2);
    packed = shape.array(PACKED_VERTICES, 4);
    shared = shape.array(SHARED_VERTICES, 8);
    Rows rows = shape.array(SECTIONS, SECTION_SIZE);
    if (IntStream.of(rows.offsets()).mapToLong(at -> file.u8(at + PRIMITIVE_RANGE)).sum()
        > primitives.count()) {
      throw shape.malformed("the mesh's sections have more primitives than the mesh");
    }
    top =
        CodedBoxTree.read(
            file,
            shape.array(TOP_NODES, NodeFormat.MESH_TOP.size()),
            NodeFormat.MESH_TOP,
            shape.box(DOMAIN),
            rows.count());
    vertices.addAll(Collections.nCopies(packed.count() + shared.count(), Vec3.ZERO));
    for (int at : rows.offsets()) {
      if (wanted.test(at)) {
        sections.add(section(at));
      }
    }
    Grid grid = Codec.WIDE.over(top.domain());
    usedShared.stream().forEach(word -> decode(packed.count() + word, shared.offset(word), grid));
  }

  /** How many bits the keys of a shape take; none unless it is a mesh. */
  public static int keyBits(HavokObject shape) {
    return shape.className().equals(CLASS) ? shape.i32(KEY_BITS) : 0;
  }

  /**
   * Decodes all of a mesh, a stretch of sections at a time, so that a million triangles are never
   * in memory together.
   *
   * @throws Refusal if it is malformed
   */
  public static void requireReadable(HavokObject shape) {
    shape.array(RUNS, RUN_SIZE);
    Rows rows = shape.array(SECTIONS, SECTION_SIZE);
    Parallel.forEach(
        rows.count() / SECTIONS_AT_ONCE + 1,
        Progress.none(),
        stretch -> new CompressedMesh(shape, at -> rows.indexAt(at) / SECTIONS_AT_ONCE == stretch));
  }

  /** Whether a shape is a mesh of nothing but triangles and quads. It decodes none of them. */
  public static boolean hasOnlyPolygons(HavokObject shape) {
    return shape.className().equals(CLASS)
        && IntStream.of(shape.array(PRIMITIVES, 4).offsets())
            .noneMatch(at -> isPiece(shape.file(), at));
  }

  static Box bounds(HavokObject shape) {
    return shape.box(DOMAIN).grownBy(shape.f32(RADIUS));
  }

  HavokObject shape() {
    return shape;
  }

  CodedBoxTree top() {
    return top;
  }

  List<Section> sections() {
    return sections;
  }

  List<Vec3> vertices() {
    return vertices;
  }

  List<Stored> stored() {
    return stored;
  }

  Rows packed() {
    return packed;
  }

  /** The shared vertices of triangles and quads; the other shared words hold pieces. */
  List<Stored> sharedVertices() {
    return stored.subList(stored.size() - usedShared.cardinality(), stored.size());
  }

  Optional<String> obstacle() {
    if (shape.i32(STRINGS + 8) != 0) {
      return Optional.of("its mesh has a palette of strings");
    }
    boolean fixed =
        sections.stream()
            .flatMap(section -> section.primitives.stream())
            .anyMatch(
                p ->
                    p instanceof Unknown
                        || p instanceof Piece piece && piece.kind() == Piece.CYLINDER);
    return fixed
        ? Optional.of("its mesh holds a cylinder or a primitive of an unknown kind")
        : Optional.empty();
  }

  Triangles triangles() {
    IntStream.Builder corners = IntStream.builder();
    IntStream.Builder keys = IntStream.builder();
    var hullPoints = new HashMap<Integer, int[]>();
    int skipped = 0;
    for (int s = 0; s < sections.size(); s++) {
      List<Primitive> members = sections.get(s).primitives;
      for (int p = 0; p < members.size(); p++) {
        int[] own = members.get(p).vertices();
        switch (members.get(p)) {
          case Polygon polygon -> {
            for (int half = 0; half < polygon.keyCount(); half++) {
              corners.add(own[0]).add(own[half + 1]).add(own[half + 2]);
              keys.add(key(s, p) + half);
            }
          }
          case Piece piece -> {
            int[] hull =
                new Hull(IntStream.of(own).mapToObj(vertices::get).toList()).corners().toArray();
            IntStream.of(hull).forEach(corner -> corners.add(own[corner]));
            Collections.nCopies(hull.length / 3, key(s, p)).forEach(keys::add);
            hullPoints.put(key(s, p), own);
          }
          case Unknown unknown -> skipped++;
        }
      }
    }
    return new Triangles(
        List.copyOf(vertices),
        corners.build().toArray(),
        keys.build().toArray(),
        hullPoints,
        skipped);
  }

  private Section section(int at) {
    int count = file.u8(at + PRIMITIVE_RANGE);
    Rows nodes = shape.packfile().array(at, NodeFormat.SECTION.size());
    CodedBoxTree tree =
        CodedBoxTree.read(file, nodes, NodeFormat.SECTION, file.box(at + SECTION_DOMAIN), count);
    var section =
        new Section(
            at,
            nodes,
            tree,
            file.i32(at + FIRST_PACKED),
            file.u8(at + SHARED_RANGE),
            new ArrayList<>());
    Grid grid = Codec.MEDIUM.from(file.vec3(at + PACKED_ORIGIN), file.vec3(at + PACKED_STEP));
    for (int i = 0; i < section.packedCount; i++) {
      decode(section.firstPacked + i, row(packed, section.firstPacked + i), grid);
    }
    for (int i = 0; i < count; i++) {
      section.primitives.add(primitive(section, i));
    }
    return section;
  }

  private Primitive primitive(Section section, int index) {
    int at = row(primitives, (file.i32(section.at + PRIMITIVE_RANGE) >>> 8) + index);
    if (file.i32(at) == EMPTY_PRIMITIVE) {
      return new Polygon(new int[0]);
    }
    if (isPiece(file, at)) {
      return piece(section, index, file.u8(at), file.u8(at + 1));
    }
    int[] corners = new int[file.u8(at + 2) != file.u8(at + 3) ? 4 : 3];
    Arrays.setAll(corners, i -> vertex(section, file.u8(at + i)));
    return new Polygon(corners);
  }

  private static boolean isPiece(TagData file, int at) {
    return file.u8(at + 2) == file.u8(at + 3) && file.u8(at + 1) == file.u8(at + 2);
  }

  private int vertex(Section section, int local) {
    if (local < section.packedCount) {
      return section.firstPacked + local;
    }
    int word = sharedWord(section, local);
    row(shared, word);
    usedShared.set(word);
    return packed.count() + word;
  }

  private Primitive piece(Section section, int index, int header, int node) {
    int bits = sharedIndex(section, header);
    int kind = bits & 15;
    int codecNumber = bits >> 4 & 3;
    int count = bits >> 8;
    boolean complete =
        switch (kind) {
          case Piece.BOX -> count == 4;
          case Piece.CYLINDER -> count == 2;
          default -> count > 0 && kind < Piece.CYLINDER;
        };
    if (!complete || codecNumber >= Codec.values().length) {
      return new Unknown();
    }
    Codec codec = Codec.values()[codecNumber];
    int word = sharedWord(section, header + 1);
    int data = row(shared, word);
    row(shared, word + codec.words(count) - 1);
    Grid grid = codec.over(codec == Codec.WIDE ? top.domain() : section.tree.leafBox(index));
    int first = vertices.size();
    for (int i = 0; i < count; i++) {
      vertices.add(Vec3.ZERO);
      decode(first + i, data + codec.offsetOf(i), grid);
    }
    List<Vec3> points = List.copyOf(vertices.subList(first, first + count));
    if (kind == Piece.BOX) {
      vertices.addAll(Piece.boxCorners(points).subList(count, 8));
    } else if (kind == Piece.CYLINDER) {
      vertices.addAll(
          Rounds.cylinder(
              points.get(0),
              points.get(1),
              Float.intBitsToFloat(sharedIndex(section, header + 3) << 16)));
    }
    return new Piece(
        IntStream.range(first, vertices.size()).toArray(), count, kind, codec, data, node);
  }

  private void decode(int vertex, int at, Grid grid) {
    vertices.set(vertex, grid.decode(grid.codec().read(file, at)));
    stored.add(new Stored(vertex, at, grid));
  }

  private int sharedWord(Section section, int local) {
    return file.u8(section.at + PAGE) * PAGE_SIZE + sharedIndex(section, local);
  }

  private int sharedIndex(Section section, int local) {
    return file.u16(
        row(
            sharedIndices,
            (file.i32(section.at + SHARED_RANGE) >>> 8) + local - section.packedCount));
  }

  /** The offset of a row that the file names, and that therefore may not exist. */
  private int row(Rows rows, int index) {
    if (index < 0 || index >= rows.count()) {
      throw shape.malformed("the mesh names row " + index + " of an array of " + rows.count());
    }
    return rows.offset(index);
  }
}
