package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.RawGltfDataReader;
import de.javagl.jgltf.model.io.v2.GltfReaderV2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A binary glTF file as far as an import needs it: where each node is, and its triangles, in the
 * game's axes.
 */
public final class GlbFile {
  /** The custom property that also holds a node's KEY. */
  static final String KEY = "key";

  private static final int HEADER_SIZE = 20;
  private static final int MAGIC = 0x46546C67;
  private static final int VERSION = 2;
  private static final Pattern HARMLESS =
      Pattern.compile("KHR_(materials|texture|lights)_.*|EXT_texture_.*");

  private final Path file;
  private final GlTF gltf;
  private final Accessors accessors;
  private final List<Placed> nodes = new ArrayList<>();
  private final Map<String, Integer> names = new HashMap<>();

  /**
   * @param name unique in the file
   * @param exportedAs the name that it, or the node it is a duplicate of, was exported under
   */
  record Placed(
      String name, Optional<String> exportedAs, Matrix4dc world, Optional<Integer> mesh) {}

  private record Pending(int node, Matrix4dc parent) {}

  private GlbFile(Path file, GlTF gltf, ByteBuffer bytes) {
    this.file = file;
    this.gltf = gltf;
    accessors = new Accessors(file, gltf, bytes);
    for (String extension : orNone(gltf.getExtensionsRequired())) {
      if (!HARMLESS.matcher(String.valueOf(extension)).matches()) {
        throw Refusal.in(
            file,
            "it needs the extension "
                + Texts.quote(String.valueOf(extension))
                + "; export it without compression or GPU instances");
      }
    }
    walk();
  }

  /**
   * @throws Refusal if it is not a sound .glb file
   */
  public static GlbFile read(Path file) {
    byte[] bytes = SafeFiles.read(file, 2L * GlbBuffer.LARGEST - Long.BYTES);
    var header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.length < HEADER_SIZE || header.getInt() != MAGIC || header.getInt() != VERSION) {
      throw Refusal.in(file, "it is not a binary glTF 2.0 file");
    } else if (header.getInt() != bytes.length) {
      throw Refusal.in(file, "it is cut short, or has bytes after its end; export it again");
    }
    var errors = new ArrayList<String>();
    GlTF gltf;
    ByteBuffer data;
    try {
      RawGltfData raw = RawGltfDataReader.read(new ByteArrayInputStream(bytes));
      var reader = new GltfReaderV2();
      reader.setJsonErrorConsumer(error -> errors.add(error.getJsonPathString()));
      gltf =
          Objects.requireNonNull(
              reader.read(Buffers.createByteBufferInputStream(raw.getJsonData())));
      data = Objects.requireNonNullElse(raw.getBinaryData(), ByteBuffer.allocate(0));
    } catch (IOException | RuntimeException e) {
      throw Refusal.in(
          file,
          "its glTF is malformed: "
              + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
    // The library leaves out a value that it rejects, which would read as a move to the origin.
    errors.stream()
        .filter(place -> place.matches("(?s).*(nodes|scenes|accessors|bufferViews|meshes).*"))
        .findFirst()
        .ifPresent(
            place -> {
              throw Refusal.in(file, "its glTF has an invalid value at " + place);
            });
    return new GlbFile(file, gltf, data);
  }

  Path path() {
    return file;
  }

  /** Those of the file's scene. */
  List<Placed> nodes() {
    return nodes;
  }

  String meshName(int number) {
    return Objects.requireNonNullElse(mesh(number).getName(), "");
  }

  /** Empty if the vertices have lost their numbers. */
  Optional<Geometry> geometry(int number) {
    var geometry = new Geometry();
    for (MeshPrimitive primitive : orNone(mesh(number).getPrimitives())) {
      Map<String, Integer> attributes =
          Objects.requireNonNullElse(primitive.getAttributes(), Map.of());
      if (!(attributes.get(Geometry.NUMBERS) instanceof Integer numbered
              && attributes.get("POSITION") instanceof Integer positioned)
          || Accessors.or(primitive.getMode(), GltfConstants.GL_TRIANGLES)
              != GltfConstants.GL_TRIANGLES) {
        return Optional.empty();
      }
      Accessors.Column positions = accessors.floats(positioned, 3);
      Accessors.Column numbers = accessors.floats(numbered, 2);
      geometry.add(
          corners(primitive, Math.min(positions.count(), numbers.count())),
          vertex -> numberOf(numbers.number(vertex, 0)),
          vertex ->
              Axes.toGame(
                  positions.number(vertex, 0),
                  positions.number(vertex, 1),
                  positions.number(vertex, 2)));
    }
    return Optional.of(geometry);
  }

  /** A new vertex has a blend of its neighbours' numbers; it gets one that no mesh has. */
  private static int numberOf(float coordinate) {
    return Math.abs(coordinate - Math.round(coordinate)) < 1e-2f
        ? Math.round(coordinate)
        : Float.floatToIntBits(coordinate) | Integer.MIN_VALUE;
  }

  private int[] corners(MeshPrimitive primitive, int vertices) {
    if (primitive.getIndices() == null) {
      return IntStream.range(0, vertices).toArray();
    }
    Accessors.Column indices = accessors.indices(primitive.getIndices());
    int[] corners = IntStream.range(0, indices.count()).map(indices::whole).toArray();
    if (IntStream.of(corners).anyMatch(vertex -> vertex < 0 || vertex >= vertices)) {
      throw Refusal.in(
          file,
          "accessor " + primitive.getIndices() + " names a vertex that its mesh does not have");
    }
    return corners;
  }

  private Mesh mesh(int number) {
    Mesh mesh = accessors.at(gltf.getMeshes(), number, "mesh");
    IntStream.range(0, orNone(mesh.getPrimitives()).size())
        .forEach(primitive -> accessors.at(mesh.getPrimitives(), primitive, "primitive"));
    return mesh;
  }

  private void walk() {
    var waiting = new ArrayDeque<Pending>();
    var seen = new HashSet<Integer>();
    orNone(accessors.at(gltf.getScenes(), Accessors.or(gltf.getScene(), 0), "scene").getNodes())
        .forEach(root -> waiting.add(new Pending(Accessors.or(root, -1), new Matrix4d())));
    while (!waiting.isEmpty()) {
      Pending next = waiting.remove();
      Node node = accessors.at(gltf.getNodes(), next.node, "node");
      if (!seen.add(next.node)) {
        throw Refusal.in(
            file, "node " + next.node + " has several parents, or is its own ancestor");
      }
      Matrix4d world = new Matrix4d(next.parent).mul(local(node));
      orNone(node.getChildren())
          .forEach(child -> waiting.add(new Pending(Accessors.or(child, -1), world)));
      add(node, next.node, world);
    }
  }

  private void add(Node node, int number, Matrix4d world) {
    String name = Texts.printable(Objects.requireNonNullElse(node.getName(), "Node " + number));
    int count = names.merge(name, 1, Integer::sum);
    Optional<String> exportedAs =
        NodeName.in(name)
            .or(
                () ->
                    node.getExtras() instanceof Map<?, ?> extras
                            && extras.get(KEY) instanceof String key
                        ? NodeName.in(key)
                        : Optional.empty());
    nodes.add(
        new Placed(
            count == 1 ? name : name + " (" + count + ")",
            exportedAs,
            Axes.toGame(world),
            Optional.ofNullable(node.getMesh())));
  }

  private static Matrix4d local(Node node) {
    if (node.getMatrix() != null) {
      return new Matrix4d().set(node.getMatrix());
    }
    float[] at = Objects.requireNonNullElse(node.getTranslation(), node.defaultTranslation());
    float[] turn = Objects.requireNonNullElse(node.getRotation(), node.defaultRotation());
    float[] scale = Objects.requireNonNullElse(node.getScale(), node.defaultScale());
    return new Matrix4d()
        .translationRotateScale(
            new Vector3d(at),
            new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize(),
            new Vector3d(scale));
  }

  private static <T> List<T> orNone(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }
}
