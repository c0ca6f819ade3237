package org.dawnsmith.collision.internal.shapes;

import static org.dawnsmith.collision.internal.shapes.MeshFormat.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.dawnsmith.collision.Reshaped;
import org.dawnsmith.collision.internal.havok.CodedBoxTree;
import org.dawnsmith.collision.internal.havok.Domains;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.NodeFormat;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.shapes.Codec.Grid;
import org.dawnsmith.collision.internal.shapes.CompressedMesh.Section;
import org.dawnsmith.collision.internal.shapes.CompressedMesh.Stored;
import org.dawnsmith.collision.internal.shapes.Primitive.Piece;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * Quantises new vertices into a mesh and refits its trees. Counts, keys and the file's size stay.
 */
final class MeshEncoder {
  /** In metres; a decoded vertex may lie just outside the box of its section. */
  private static final float SLACK = 0.01f;

  private final CompressedMesh mesh;
  private final TagEditor out;
  private final Box domain;

  /** Each vertex as wanted; once it is written, as the game will decode it. */
  private final List<Vec3> vertices;

  private MeshEncoder(CompressedMesh mesh, List<Vec3> wanted, Box domain) {
    this.mesh = mesh;
    this.domain = domain;
    // All of it is written again, so sharing pages with the old file would only slow each read.
    out = new TagEditor(mesh.shape().file().length()).put(0, mesh.shape().file().toArray());
    vertices = new ArrayList<>(wanted);
  }

  static TagData encode(CompressedMesh mesh, List<Vec3> wanted) {
    IntStream used =
        mesh.sections().stream()
            .flatMap(section -> section.primitives().stream())
            .flatMapToInt(primitive -> IntStream.of(primitive.vertices()));
    IntStream all = IntStream.concat(used, mesh.stored().stream().mapToInt(Stored::vertex));
    return new MeshEncoder(
            mesh, wanted, Domains.padded(Domains.around(all.mapToObj(wanted::get).toList())))
        .encode();
  }

  /**
   * Packs only the sections that hold moved vertices, and reads those back. It is empty where the
   * rest would have to change too: if a vertex leaves the mesh's domain, or the mesh has pieces.
   *
   * @param before all vertices as they are
   */
  static Optional<Reshaped> patched(
      HavokObject shape, List<Vec3> before, Map<Integer, Vec3> moved) {
    TagData file = shape.file();
    Box domain = shape.box(DOMAIN);
    int[] sections = shape.array(MeshFormat.SECTIONS, MeshFormat.SECTION_SIZE).offsets();
    if (!moved.values().stream().allMatch(domain::contains)
        || IntStream.of(sections).anyMatch(at -> file.u8(at + MeshFormat.HAS_PIECES) != 0)) {
      return Optional.empty();
    }
    List<Vec3> places = moved.keySet().stream().map(before::get).toList();
    var touched = new HashSet<Integer>();
    for (int at : sections) {
      if (places.stream().anyMatch(file.box(at + SECTION_DOMAIN).grownBy(SLACK)::contains)) {
        touched.add(at);
      }
    }
    var mesh = new CompressedMesh(shape, touched::contains);
    if (mesh.obstacle().isPresent()) {
      return Optional.empty();
    }
    var wanted = new ArrayList<>(mesh.vertices());
    moved.forEach(wanted::set);
    TagData packed = new MeshEncoder(mesh, wanted, domain).encode();
    List<Vec3> after =
        new CompressedMesh(Packfile.read(packed).root(), touched::contains).vertices();
    return Optional.of(Reshaped.of(packed, after, wanted));
  }

  /**
   * Encodes, and refuses a result that reads back wrong, as it does when primitives share storage.
   */
  static TagData checked(CompressedMesh mesh, List<Vec3> wanted) {
    TagData result = encode(mesh, wanted);
    var after = new CompressedMesh(Packfile.read(result).root());
    var faults = new TreeSet<>(MeshCheck.faults(after));
    if (!faults.isEmpty()) {
      faults.removeAll(MeshCheck.faults(mesh));
    }
    double rounding = Domains.margin(after.top().domain());
    if (!after.stored().stream()
        .allMatch(
            v ->
                after.vertices().get(v.vertex()).minus(wanted.get(v.vertex())).length()
                    <= v.grid().step().length() + rounding)) {
      faults.add("a vertex is not where it should be");
    }
    if (!faults.isEmpty()) {
      throw Refusal.about(
          result.tag(),
          "the collision mesh would be invalid ("
              + String.join("; ", faults)
              + "); move its whole instance instead");
    }
    return result;
  }

  private TagData encode() {
    Grid grid = Codec.WIDE.over(domain);
    mesh.sharedVertices().forEach(shared -> write(shared.vertex(), shared.at(), grid));
    var encoded = new HashMap<Integer, Box>();
    mesh.sections().forEach(section -> encoded.put(section.at(), encode(section)));
    HavokObject shape = mesh.shape();
    List<Box> sections =
        IntStream.of(shape.array(MeshFormat.SECTIONS, MeshFormat.SECTION_SIZE).offsets())
            .mapToObj(at -> encoded.getOrDefault(at, shape.file().box(at + SECTION_DOMAIN)))
            .toList();
    Domains.put(out, shape.at() + DOMAIN, domain);
    mesh.top()
        .refit(sections, domain)
        .write(out, shape.array(TOP_NODES, NodeFormat.MESH_TOP.size()), NodeFormat.MESH_TOP);
    return out.toData(shape.file().tag());
  }

  private Box encode(Section section) {
    if (section.packedCount() > 0) {
      pack(section);
    }
    List<Box> leaves =
        section.primitives().stream()
            .map(
                p ->
                    p.vertices().length == 0
                        ? new Box(domain.min(), domain.min())
                        : around(IntStream.of(p.vertices())))
            .toList();
    CodedBoxTree tree = section.tree().refit(leaves, Domains.union(leaves));
    Domains.put(out, section.at() + SECTION_DOMAIN, tree.domain());
    tree.write(out, section.nodes(), NodeFormat.SECTION);
    // Pieces are coded against their leaves, so even one that stays put must be written again.
    for (int leaf = 0; leaf < leaves.size(); leaf++) {
      if (section.primitives().get(leaf) instanceof Piece piece) {
        Grid grid = piece.codec().over(piece.codec() == Codec.WIDE ? domain : tree.leafBox(leaf));
        for (int i = 0; i < piece.storedCount(); i++) {
          write(piece.vertices()[i], piece.data() + piece.codec().offsetOf(i), grid);
        }
      }
    }
    return tree.domain();
  }

  private void pack(Section section) {
    int end = section.firstPacked() + section.packedCount();
    Grid exact = Codec.MEDIUM.over(around(IntStream.range(section.firstPacked(), end)));
    Vec3 step = Vec3.of(exact.step().x(), exact.step().y(), exact.step().z());
    out.put(section.at() + PACKED_ORIGIN, exact.origin()).put(section.at() + PACKED_STEP, step);
    Grid grid = Codec.MEDIUM.from(exact.origin(), step);
    for (int vertex = section.firstPacked(); vertex < end; vertex++) {
      write(vertex, mesh.packed().offset(vertex), grid);
    }
  }

  private void write(int vertex, int at, Grid grid) {
    long word = grid.encode(vertices.get(vertex));
    grid.codec().write(out, at, word);
    vertices.set(vertex, grid.decode(word));
  }

  private Box around(IntStream numbers) {
    return Domains.around(numbers.mapToObj(vertices::get).toList());
  }
}
