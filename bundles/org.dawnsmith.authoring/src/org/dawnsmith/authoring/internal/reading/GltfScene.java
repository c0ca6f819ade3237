package org.dawnsmith.authoring.internal.reading;

import static org.dawnsmith.authoring.internal.reading.GltfDocument.nameOf;
import static org.dawnsmith.authoring.internal.reading.GltfDocument.orNone;
import static org.dawnsmith.authoring.internal.reading.GltfSource.or;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.internal.Texts;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Finds the primitives that a file's scene draws, and where it draws them. */
final class GltfScene {
  private static final String INSTANCING = "EXT_mesh_gpu_instancing";

  private final GltfDocument document;
  private final GlTF gltf;
  private final Omissions omissions;

  /** The scene's nodes, depth first, each with its matrix in the game's axes. */
  private final Map<Integer, Matrix4dc> nodes = new LinkedHashMap<>();

  private final List<Drawn> drawn = new ArrayList<>();
  private long triangles;

  private record Drawn(GltfPrimitive primitive, PartTransform transform) {}

  private record Pending(int node, Matrix4dc parent) {}

  /** The extension's object, which Gson fills. */
  static final class Instancing {
    @Nullable Map<String, Integer> attributes;
  }

  GltfScene(GltfDocument document, Omissions omissions) {
    this.document = document;
    this.omissions = omissions;
    gltf = document.gltf();
  }

  /** Counts everything before it decodes anything, so that a file past a limit is refused soon. */
  List<SourcePart> parts(UpAxis up, boolean withMaterials, IProgressMonitor monitor) {
    walk(up.toGame());
    nodes.forEach(this::visit);
    noteWhatTheSceneLacks();
    var materials = new GltfMaterials(document, omissions);
    var parts = new ArrayList<SourcePart>();
    long vertices = 0;
    for (Drawn each : drawn) {
      Progress.checkCanceled(monitor);
      GltfMaterials.Mapped material =
          materials.get(withMaterials ? each.primitive.source().getMaterial() : null);
      if (each.primitive.read(each.transform, material).orElse(null) instanceof SourcePart part) {
        parts.add(part);
        vertices += part.vertexCount();
        ModelLimits.VERTICES.check(document.file(), vertices);
      }
    }
    return parts;
  }

  private void walk(Matrix4dc toGame) {
    var waiting = new ArrayDeque<Pending>();
    roots().forEach(root -> waiting.add(new Pending(or(root, -1), toGame)));
    while (!waiting.isEmpty()) {
      Pending next = waiting.pop();
      Node node = node(next.node);
      Matrix4d world = new Matrix4d(next.parent).mul(local(node, next.node));
      if (nodes.put(next.node, world) != null) {
        throw document.refusal(
            "node " + next.node + " has several parents, or is its own ancestor");
      }
      orNone(node.getChildren())
          .reversed()
          .forEach(child -> waiting.push(new Pending(or(child, -1), world)));
    }
  }

  /** A file without a scene is a library of nodes. */
  private List<Integer> roots() {
    if (!orNone(gltf.getScenes()).isEmpty()) {
      return orNone(document.at(gltf.getScenes(), or(gltf.getScene(), 0), "scene").getNodes());
    }
    var children = new HashSet<Integer>();
    allNodes().forEach(number -> children.addAll(orNone(node(number).getChildren())));
    return allNodes().filter(number -> !children.contains(number)).boxed().toList();
  }

  private void visit(int number, Matrix4dc world) {
    Node node = node(number);
    String name = nameOf(node, "node", number);
    if (node.getCamera() != null) {
      omissions.add("The camera", name);
    }
    for (String extension : GltfDocument.extensionsOf(node)) {
      if (extension.equals("KHR_lights_punctual")) {
        omissions.add("The light", name);
      } else if (!extension.equals(INSTANCING)) {
        omissions.add("The extension " + extension + " of", name);
      }
    }
    if (node.getMesh() == null) {
      return;
    }
    List<GltfPrimitive> primitives = primitives(node, name);
    for (Matrix4dc copy : copies(node, node.getSkin() == null ? world : atRest(node, name))) {
      var transform = new PartTransform(copy);
      if (transform.collapses()) {
        omissions.add("With a scale of 0, the object", name);
      } else {
        primitives.forEach(primitive -> add(new Drawn(primitive, transform)));
      }
    }
  }

  private void add(Drawn part) {
    drawn.add(part);
    triangles += part.primitive.triangleCount();
    ModelLimits.PARTS.check(document.file(), drawn.size());
    ModelLimits.TRIANGLES.check(document.file(), triangles);
  }

  private List<GltfPrimitive> primitives(Node node, String name) {
    Mesh mesh = document.at(gltf.getMeshes(), node.getMesh(), "mesh");
    List<Float> weights = orNone(node.getWeights() != null ? node.getWeights() : mesh.getWeights());
    var primitives = new ArrayList<GltfPrimitive>();
    for (int i = 0; i < orNone(mesh.getPrimitives()).size(); i++) {
      MeshPrimitive source = document.at(mesh.getPrimitives(), i, "primitive");
      var primitive = new GltfPrimitive(document, source, name, weights, omissions);
      if (primitive.hasFaces()) {
        primitives.add(primitive);
      } else {
        omissions.add("The loose edges and points of", name);
      }
    }
    return primitives;
  }

  /** A skinned mesh ignores its node. At rest, all its joints carry it to the same place. */
  private Matrix4dc atRest(Node node, String name) {
    omissions.add("The skin, but for its rest pose, of", name);
    Skin skin = document.at(gltf.getSkins(), node.getSkin(), "skin");
    Matrix4dc joint = nodes.get(document.at(skin.getJoints(), 0, "joint"));
    if (joint == null) {
      throw document.refusal("the first joint of " + Texts.quote(name) + " is not in the scene");
    } else if (skin.getInverseBindMatrices() == null) {
      return joint;
    }
    var binding = new GltfAccessor(document, skin.getInverseBindMatrices(), 16);
    return new Matrix4d(joint).mul(new Matrix4d().set(binding.pick(new int[] {0}, 16)));
  }

  private List<Matrix4dc> copies(Node node, Matrix4dc world) {
    Instancing instancing =
        document.extension(node, INSTANCING, Instancing.class).orElseGet(Instancing::new);
    if (!(instancing.attributes instanceof Map<String, Integer> columns) || columns.isEmpty()) {
      return List.of(world);
    }
    int count = GltfAccessor.countOf(document, columns.values().iterator().next());
    ModelLimits.PARTS.check(document.file(), count);
    var copies = new ArrayList<Matrix4dc>();
    for (int copy = 0; copy < count; copy++) {
      copies.add(
          new Matrix4d(world)
              .mul(
                  composed(
                      element(columns.get("TRANSLATION"), copy, node.defaultTranslation()),
                      element(columns.get("ROTATION"), copy, node.defaultRotation()),
                      element(columns.get("SCALE"), copy, node.defaultScale()))));
    }
    return copies;
  }

  private float[] element(@Nullable Integer accessor, int index, float[] absent) {
    return accessor == null
        ? absent
        : new GltfAccessor(document, accessor, absent.length)
            .pick(new int[] {index}, absent.length);
  }

  private void noteWhatTheSceneLacks() {
    allNodes()
        .filter(number -> !nodes.containsKey(number) && node(number).getMesh() != null)
        .forEach(
            number ->
                omissions.add(
                    "Outside the file's scene, the object", nameOf(node(number), "node", number)));
    for (int i = 0; i < orNone(gltf.getAnimations()).size(); i++) {
      Animation animation = document.at(gltf.getAnimations(), i, "animation");
      omissions.add("The animation", nameOf(animation, "animation", i));
    }
  }

  private IntStream allNodes() {
    return IntStream.range(0, orNone(gltf.getNodes()).size());
  }

  private Node node(int number) {
    return document.at(gltf.getNodes(), number, "node");
  }

  private Matrix4d local(Node node, int number) {
    String of = " of node " + number;
    return node.getMatrix() != null
        ? new Matrix4d()
            .set(document.numbers(node.getMatrix(), node.defaultMatrix(), "the matrix" + of))
        : composed(
            document.numbers(
                node.getTranslation(), node.defaultTranslation(), "the translation" + of),
            document.numbers(node.getRotation(), node.defaultRotation(), "the rotation" + of),
            document.numbers(node.getScale(), node.defaultScale(), "the scale" + of));
  }

  private static Matrix4d composed(float[] at, float[] turn, float[] scale) {
    return new Matrix4d()
        .translationRotateScale(
            new Vector3d(at),
            new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize(),
            new Vector3d(scale));
  }
}
