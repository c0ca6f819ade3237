package org.dawnsmith.interchange.internal.gltf;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.collision.internal.parts.PartMove;
import org.dawnsmith.collision.internal.parts.PartMover;
import org.dawnsmith.collision.internal.parts.PlacedShape;
import org.dawnsmith.collision.internal.parts.ShapeAddress;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.gltf.ExportLedger.Fact;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.interchange.internal.gltf.Matching.Match;
import org.dawnsmith.interchange.internal.gltf.ShapeChanges.Reshaping;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.geometry.Shape;
import org.dawnsmith.scene.geometry.VertexEdits;
import org.dawnsmith.scene.geometry.Vertices;
import org.dawnsmith.scene.internal.world.CollisionParts;

/**
 * Saves the vertices that a file moves as byte deltas. They start from the baseline, so no object
 * edit gets into them.
 */
final class VertexDeltas {
  private final Draft draft;
  private final Matching matching;
  private final MapNodes nodes;
  private final ExportLedger ledger;
  private final Findings findings;
  private final Map<Tag, String> stored = new HashMap<>();

  VertexDeltas(Draft draft, Matching matching, ExportLedger ledger, Findings findings) {
    this.draft = draft;
    this.matching = matching;
    this.ledger = ledger;
    this.findings = findings;
    nodes = matching.nodes();
  }

  void store(Reshaping change) {
    Match match = change.match();
    try {
      store(match.item(), change.moved(), change.digest());
    } catch (Refusal e) {
      findings.label(match.node().name(), matching.label(match.item()));
      findings.skip(match.node().name(), e.getMessage());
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
    ledger.put(
        Fact.STORED_VERTICES, shape, NumberedMesh.of(shape.read(baseline())).verticesDigest());
  }

  private Collection<TagData> collision(Item item, SortedMap<Integer, Vec3> moved) {
    PlacedShape placed =
        new CollisionParts(nodes.scene())
            .of(item.object()).stream()
                .findFirst()
                .orElseThrow(() -> new Refusal("the game does not load this collision"))
                .placement();
    Vec3 scale = placed.instance().pose().scale();
    var vertices =
        new ArrayList<>(
            new ShapeAddress(placed.shape().tag(), placed.shape().offset())
                .triangles(baseline())
                .vertices());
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
    NumberedMesh.starts(mesh)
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
}
