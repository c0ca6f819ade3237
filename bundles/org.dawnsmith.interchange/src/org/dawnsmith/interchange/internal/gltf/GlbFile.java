package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.v2.GltfReaderV2;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.dawnsmith.authoring.internal.reading.GltfSource;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * A binary glTF file as far as an import needs it: where each node is, and its triangles, in the
 * game's axes.
 */
public final class GlbFile {
  /** The custom property that also holds a node's KEY. */
  static final String KEY = "key";

  static final int MAGIC = 0x46546C67;
  static final int VERSION = 2;
  static final int JSON_CHUNK = 0x4E4F534A;
  static final int BINARY_CHUNK = 0x004E4942;

  /** With the header of the first chunk. */
  static final int HEADER_SIZE = 20;

  private static final Pattern HARMLESS =
      Pattern.compile("KHR_(materials|texture|lights)_.*|EXT_texture_.*");
  private static final String INSTANCING = "EXT_mesh_gpu_instancing";

  private final Path file;
  private final GlTF gltf;
  private final Accessors accessors;
  private final Axes.Up up;
  private final List<Placed> nodes = new ArrayList<>();
  private final Set<String> otherScenes = new HashSet<>();

  /** One instance of each, for all the nodes of a mesh. */
  private final Map<Optional<Integer>, Optional<Integer>> meshNumbers = new HashMap<>();

  /**
   * @param name unique in the file
   * @param exportedAs the name that it, or the node it is a duplicate of, was exported under
   * @param cutKey the end of its name, if Blender may have cut that out of a longer KEY
   * @param isInstanced whether it draws its mesh in many places, which have no names
   * @param isDeformed whether it does not draw its mesh as that is
   */
  record Placed(
      String name,
      Optional<String> exportedAs,
      Optional<String> cutKey,
      NodeTransform transform,
      Optional<Integer> mesh,
      boolean isInstanced,
      boolean isDeformed) {
    Matrix4dc world() {
      return transform.inGame();
    }

    private Placed withUp(Axes.Up axis) {
      return new Placed(
          name, exportedAs, cutKey, transform.withUp(axis), mesh, isInstanced, isDeformed);
    }

    boolean mayBeNamed(String exported) {
      return cutKey.filter(exported::startsWith).isPresent();
    }
  }

  private record Pending(int node, Matrix4dc parent) {}

  private GlbFile(Accessors accessors, Axes.Up up) {
    this.accessors = accessors;
    this.up = up;
    file = accessors.file();
    gltf = accessors.gltf();
  }

  private void checkExtensions() {
    for (String extension : orNone(gltf.getExtensionsRequired())) {
      if (!HARMLESS.matcher(String.valueOf(extension)).matches()) {
        throw Refusal.in(
            file,
            "it needs the extension "
                + Texts.quote(String.valueOf(extension))
                + "; export it without compression or GPU instances");
      }
    }
  }

  /**
   * @throws Refusal if it is not a sound .glb file
   */
  public static GlbFile read(Path file) {
    var read = new GlbFile(parse(file), Axes.Up.Y);
    read.checkExtensions();
    read.walk();
    read.gltf.setNodes(null); // They take several times the memory of their places.
    return read;
  }

  private static Accessors parse(Path file) {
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
      // The library's reader of chunks would copy the file three times.
      ByteBuffer json = chunk(header, JSON_CHUNK);
      var reader = new GltfReaderV2();
      reader.setJsonErrorConsumer(error -> errors.add(error.getJsonPathString()));
      gltf = Objects.requireNonNull(reader.read(Buffers.createByteBufferInputStream(json)));
      ByteBuffer binary = header.hasRemaining() ? chunk(header, BINARY_CHUNK) : header;
      data =
          ByteBuffer.allocate(binary.remaining()).order(ByteOrder.LITTLE_ENDIAN).put(binary).flip();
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
    return new Accessors(file, gltf, data);
  }

  /** The content of the next chunk, which must be of that type. */
  private static ByteBuffer chunk(ByteBuffer rest, int type) throws IOException {
    int length = rest.remaining() < Long.BYTES ? -1 : rest.getInt();
    if (length < 0 || rest.getInt() != type || length > rest.remaining()) {
      throw new IOException("a chunk has the wrong length or type");
    }
    rest.position(rest.position() + length);
    return rest.slice(rest.position() - length, length);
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

  NumberedMesh geometry(int number) {
    return new MeshReader(accessors, mesh(number), up).geometry();
  }

  boolean hasIdleShapeKey(int number) {
    return new MeshReader(accessors, mesh(number), up).hasIdleShapeKey();
  }

  boolean hasAnimations() {
    return !orNone(gltf.getAnimations()).isEmpty();
  }

  /** The exported names of the nodes that are in the file, but not in its scene. */
  Set<String> otherScenes() {
    return otherScenes;
  }

  GlbFile withUp(Axes.Up axis) {
    if (axis == up) {
      return this;
    }
    var turned = new GlbFile(accessors, axis);
    turned.otherScenes.addAll(otherScenes);
    nodes.forEach(node -> turned.nodes.add(node.withUp(axis)));
    return turned;
  }

  private Mesh mesh(int number) {
    return accessors.at(gltf.getMeshes(), number, "mesh");
  }

  private void walk() {
    var waiting = new ArrayDeque<Pending>();
    var seen = new BitSet();
    var names = new HashMap<String, Integer>();
    var origin = new Matrix4d();
    orNone(accessors.at(gltf.getScenes(), GltfSource.or(gltf.getScene(), 0), "scene").getNodes())
        .forEach(root -> waiting.add(new Pending(GltfSource.or(root, -1), origin)));
    while (!waiting.isEmpty()) {
      Pending next = waiting.remove();
      Node node = accessors.at(gltf.getNodes(), next.node, "node");
      if (seen.get(next.node)) {
        throw Refusal.in(
            file, "node " + next.node + " has several parents, or is its own ancestor");
      }
      seen.set(next.node);
      var transform = NodeTransform.of(node, next.parent, up);
      if (node.getChildren() != null) {
        Matrix4dc world = transform.inFile();
        node.getChildren()
            .forEach(child -> waiting.add(new Pending(GltfSource.or(child, -1), world)));
      }
      add(node, next.node, transform, names);
      node.setExtras(null);
    }
    for (int number = 0; number < orNone(gltf.getNodes()).size(); number++) {
      if (!seen.get(number)) {
        NodeName.in(String.valueOf(accessors.at(gltf.getNodes(), number, "node").getName()))
            .ifPresent(otherScenes::add);
      }
    }
  }

  private void add(Node node, int number, NodeTransform transform, Map<String, Integer> names) {
    String given = Objects.requireNonNullElseGet(node.getName(), () -> "Node " + number);
    String name = Texts.printable(given);
    int count = names.merge(name, 1, Integer::sum);
    Optional<String> inName = NodeName.in(name);
    Optional<String> property =
        node.getExtras() instanceof Map<?, ?> extras && extras.get(KEY) instanceof String key
            ? key.equals(name) ? inName : NodeName.in(key)
            : Optional.empty();
    Optional<String> cutKey = NodeName.cutKeyIn(given);
    boolean isMended =
        cutKey.flatMap(key -> property.filter(full -> full.startsWith(key))).isPresent();
    Optional<String> exportedAs = isMended ? property : inName.or(() -> property);
    nodes.add(
        new Placed(
            count == 1 ? name : name + " (" + count + ")",
            exportedAs.map(text -> text.equals(name) ? name : text), // One string for both.
            isMended ? Optional.empty() : cutKey,
            transform,
            meshNumbers.computeIfAbsent(Optional.ofNullable(node.getMesh()), first -> first),
            node.getExtensions() != null && node.getExtensions().containsKey(INSTANCING),
            node.getSkin() != null || node.getWeights() != null));
  }

  static <T> List<T> orNone(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }
}
