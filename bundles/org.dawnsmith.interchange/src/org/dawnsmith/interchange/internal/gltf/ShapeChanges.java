package org.dawnsmith.interchange.internal.gltf;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.collision.internal.parts.PartMove;
import org.dawnsmith.collision.internal.parts.PartMover;
import org.dawnsmith.collision.internal.parts.PlacedShape;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.internal.Draft;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.gltf.Ledger.Fact;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.interchange.internal.gltf.Matching.Match;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.geometry.VertexEdits;
import org.dawnsmith.scene.geometry.Vertices;
import org.dawnsmith.scene.world.CollisionParts;

/**
 * Saves the vertices that a file moves as byte deltas. They start from the baseline, so no object
 * edit gets into them.
 */
final class ShapeChanges {
  private final Draft draft;
  private final Matching matching;
  private final MapNodes nodes;
  private final Ledger ledger;
  private final Findings findings;
  private final Set<List<Object>> compared = new HashSet<>();
  private final Map<Tag, String> stored = new HashMap<>();

  ShapeChanges(Draft draft, Matching matching, Ledger ledger, Findings findings) {
    this.draft = draft;
    this.matching = matching;
    this.ledger = ledger;
    this.findings = findings;
    nodes = matching.nodes();
  }

  void apply() {
    for (Match match : matching.matches()) {
      Progress.checkCanceled(draft.monitor());
      Item item = match.item();
      Optional<Integer> mesh = match.node().mesh();
      if (nodes.scene().isRemoved(item.object())) {
        continue;
      } else if (mesh.isEmpty() != nodes.mesh(item).isEmpty()) {
        skip(
            match,
            mesh.isEmpty()
                ? "its mesh is gone; delete the object instead"
                : "it was given a mesh, and has none in the game");
      } else if (mesh.isPresent() && compared.add(List.of(nodes.shape(item), mesh.get()))) {
        Optional<Geometry> geometry = matching.file().geometry(mesh.get());
        try {
          compare(
              item,
              geometry.orElseThrow(
                  () ->
                      new Refusal(
                          "its mesh was not compared, since it has lost its second UV map, which numbers its vertices")));
        } catch (Refusal e) {
          skip(match, e.getMessage());
        }
      }
    }
  }

  private void compare(Item item, Geometry inFile) {
    Shape shape = nodes.shape(item);
    var current = Geometry.of(nodes.mesh(item));
    String wanted = inFile.verticesDigest();
    String present = current.verticesDigest();
    if (inFile.isTorn()
        || !inFile.facesDigest().equals(current.facesDigest())
            && !ledger.says(Fact.EXPORTED_FACES, shape, inFile.facesDigest())) {
      throw new Refusal(
          "the vertex count or the faces of its mesh changed, and only moved vertices can be stored");
    }
    boolean isOurs = ledger.says(Fact.STORED_VERTICES, shape, present);
    if (wanted.equals(present) || isOurs && ledger.says(Fact.APPLIED_VERTICES, shape, wanted)) {
      return;
    } else if (!isOurs
        && !ledger.get(Fact.EXPORTED_VERTICES, shape).orElse(present).equals(present)) {
      if (!ledger.says(Fact.EXPORTED_VERTICES, shape, wanted)) {
        throw new Refusal("the project has changed its mesh since the export; export it again");
      }
      return;
    }
    var moved = new TreeMap<>(inFile.points());
    moved
        .entrySet()
        .removeIf(
            point ->
                current.points().get(point.getKey()) instanceof Vec3 old
                    && Geometry.isNear(old, point.getValue()));
    if (!moved.isEmpty()) {
      store(item, moved, wanted);
    }
  }

  private void store(Item item, SortedMap<Integer, Vec3> moved, String digest) {
    Shape shape = nodes.shape(item);
    if (!moved.values().stream().allMatch(Vec3::isFinite)) {
      throw new Refusal("a vertex of its mesh is not at a finite place");
    } else if (!stored.getOrDefault(shape.tag(), digest).equals(digest)) {
      throw new Refusal(
          "it shares the mesh " + shape.tag() + " with an object that changed it differently");
    } else if (stored.containsKey(shape.tag())) {
      return;
    }
    boolean isCollision = nodes.scene().kind(item.object()) == ObjectKind.COLLISION;
    for (TagData bytes : isCollision ? collision(item, moved) : drawn(shape, moved)) {
      draft.setBytes(bytes);
      findings.label(
          bytes.tag(), (isCollision ? "Collision of " : "Vertices of ") + matching.label(item));
    }
    stored.put(shape.tag(), digest);
    ledger.put(Fact.APPLIED_VERTICES, shape, digest);
    ledger.put(Fact.STORED_VERTICES, shape, Geometry.of(shape.read(baseline())).verticesDigest());
  }

  private Collection<TagData> collision(Item item, SortedMap<Integer, Vec3> moved) {
    PlacedShape placed =
        new CollisionParts(nodes.scene())
            .of(item.object()).stream()
                .findFirst()
                .orElseThrow(() -> new Refusal("the game does not load this collision"))
                .placement();
    Vec3 scale = placed.instance().pose().scale();
    var vertices = new ArrayList<>(placed.shape().triangles().vertices());
    // The exported mesh has the stretch that the node's one scale cannot hold.
    moved.forEach(
        (vertex, point) ->
            vertices.set(
                vertex,
                new Vec3(
                    point.x(),
                    point.y() * (scale.x() / scale.y()),
                    point.z() * (scale.x() / scale.z()))));
    PartMove move = PartMover.reshape(baseline(), placed.shape(), vertices);
    move.notes().forEach(findings::note);
    return move.tags().values();
  }

  private List<TagData> drawn(Shape shape, SortedMap<Integer, Vec3> moved) {
    Mesh mesh = shape.read(baseline());
    var moves = new LinkedHashMap<Vertices, Map<Integer, Vec3>>();
    Geometry.starts(mesh)
        .forEach(
            (vertices, start) ->
                moved
                    .subMap(start, start + vertices.count())
                    .forEach(
                        (number, point) ->
                            moves
                                .computeIfAbsent(vertices, first -> new TreeMap<>())
                                .put(number - start, point)));
    List<TagData> tags = VertexEdits.apply(baseline(), mesh, moves);
    findings.note(
        "The mesh "
            + shape.tag()
            + " changes wherever the game draws it. Its normals, distant levels of detail and collision stay as they are.");
    if (!moved.values().stream().allMatch(mesh.bounds().grownBy(1e-3f)::contains)) {
      findings.note(
          "The mesh "
              + shape.tag()
              + " has grown, but the game culls it by its old size, so it may vanish early at the edge of the view.");
    }
    return tags;
  }

  private Catalog baseline() {
    return draft.state().baseline().catalog();
  }

  private void skip(Match match, String cause) {
    findings.label(match.node().name(), matching.label(match.item()));
    findings.skip(match.node().name(), cause);
  }
}
