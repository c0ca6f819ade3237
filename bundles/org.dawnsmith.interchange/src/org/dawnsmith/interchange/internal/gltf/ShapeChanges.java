package org.dawnsmith.interchange.internal.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.ImportQuestion;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.interchange.internal.gltf.Matching.Match;
import org.dawnsmith.scene.geometry.Shape;
import org.joml.Matrix4d;

/**
 * Works out which meshes a file reshapes. The game shares a mesh among objects, so vertices are
 * saved only if every object of that shape has them, and not where they stand for a move.
 */
final class ShapeChanges {
  private final Draft draft;
  private final Matching matching;
  private final MapNodes nodes;
  private final ObjectPlaces places;
  private final Lookalikes lookalikes;
  private final ExportLedger ledger;
  private final Findings findings;
  private final Map<Shape, Integer> objectCounts = new HashMap<>();
  private final List<Reshaping> found = new ArrayList<>();

  /**
   * @param match one of the nodes that have the mesh
   * @param digest of all the vertices in the file
   */
  record Reshaping(Match match, SortedMap<Integer, Vec3> moved, String digest) {}

  ShapeChanges(
      Draft draft,
      Matching matching,
      ObjectPlaces places,
      Lookalikes lookalikes,
      ExportLedger ledger,
      Findings findings) {
    this.draft = draft;
    this.matching = matching;
    this.places = places;
    this.lookalikes = lookalikes;
    this.ledger = ledger;
    this.findings = findings;
    nodes = matching.nodes();
  }

  /** Also tells the places which nodes stand elsewhere than their objects. */
  List<Reshaping> find() {
    for (Item item : nodes.all()) {
      if (!nodes.scene().isRemoved(item.object()) && !nodes.mesh(item).isEmpty()) {
        objectCounts.merge(nodes.shape(item), 1, Integer::sum);
      }
    }
    var users = new LinkedHashMap<Shape, Map<Integer, List<Match>>>();
    for (Match match : matching.matches()) {
      if (isComparable(match)) {
        users
            .computeIfAbsent(nodes.shape(match.item()), shape -> new LinkedHashMap<>())
            .computeIfAbsent(match.node().mesh().orElseThrow(), mesh -> new ArrayList<>())
            .add(match);
      }
    }
    users.forEach(this::compare);
    return found;
  }

  private boolean isComparable(Match match) {
    Item item = match.item();
    boolean hasMesh = match.node().mesh().isPresent();
    if (nodes.scene().isRemoved(item.object()) || !hasMesh && nodes.mesh(item).isEmpty()) {
      return false;
    } else if (!hasMesh) {
      skip(match, "its mesh is gone; delete the object instead");
    } else if (nodes.mesh(item).isEmpty()) {
      skip(match, "it was given a mesh, and has none in the game");
    } else if (match.node().isDeformed()) {
      places.doubt(match, "an armature or shape keys of its own deform it");
    } else if (matching.meshTag(match.node()).filter(nodes.shape(item).tag()::equals).isEmpty()
        && matching.meshTag(match.node()).isPresent()) {
      skip(match, "it was given another object's mesh; duplicate that object instead");
    } else {
      return true;
    }
    return false;
  }

  /**
   * @param users by their mesh in the file
   */
  private void compare(Shape shape, Map<Integer, List<Match>> users) {
    Progress.checkCanceled(draft.monitor());
    var current = NumberedMesh.of(nodes.mesh(users.values().iterator().next().getFirst().item()));
    var edits = new ArrayList<Reshaping>();
    users.forEach(
        (mesh, matches) -> {
          if (matching.file().hasIdleShapeKey(mesh)) {
            skip(
                matches.getFirst(),
                "its mesh has a shape key at value 0, which the game cannot hold");
          }
          var comparison =
              new MeshComparison(shape, current, matching.file().geometry(mesh), ledger);
          reshaping(comparison, matches).ifPresent(edits::add);
        });
    if (edits.size() == users.size()
        && edits.stream().map(Reshaping::digest).distinct().count() == 1) {
      found.add(edits.getFirst());
      return;
    }
    for (Reshaping edit : edits) {
      skip(
          edit.match,
          "its vertices were moved, but the game shares the mesh "
              + shape.tag()
              + " with objects in which they did not move alike; link their object data to change them all");
    }
  }

  private Optional<Reshaping> reshaping(MeshComparison mesh, List<Match> users) {
    try {
      SortedMap<Integer, Vec3> moved = mesh.moved(draft.state());
      if (moved.isEmpty() && mesh.isImported() && mesh.isAsExported()) {
        findings.keepImported(label(mesh, users));
      }
      return moved.isEmpty()
              || takeForMove(mesh, users)
              || doubtPlaces(mesh, users)
              || !mayReplace(mesh, users)
          ? Optional.empty()
          : Optional.of(new Reshaping(users.getFirst(), moved, mesh.inFile().verticesDigest()));
    } catch (Refusal e) {
      users.forEach(lookalikes::addReshaped);
      if (!doubtPlaces(mesh, users)) {
        skip(users.getFirst(), e.getMessage());
      }
      return Optional.empty();
    }
  }

  private boolean mayReplace(MeshComparison mesh, List<Match> users) {
    return !mesh.isImported()
        || findings.ask(
            ImportQuestion.OVERWRITE,
            label(mesh, users),
            "the file moves its vertices, but an earlier import has moved them too");
  }

  /** The subject under which a mesh is listed. */
  private String label(MeshComparison mesh, List<Match> users) {
    findings.label(mesh.shape().tag(), "Mesh of " + matching.label(users.getFirst().item()));
    return mesh.shape().tag().toString();
  }

  /**
   * A mesh that has moved as a whole moves its objects instead, unless that is plainly an edit of
   * the shape: all of its objects have it, and none has moved.
   */
  private boolean takeForMove(MeshComparison mesh, List<Match> users) {
    boolean areAll =
        users.stream().filter(user -> !user.isDuplicate()).count()
            >= objectCounts.getOrDefault(mesh.shape(), 0);
    if (areAll && users.stream().noneMatch(places::hasMoved)) {
      return false;
    }
    var similarity = new Similarity(mesh.current().points(), mesh.inFile().points());
    Optional<Matrix4d> transform = similarity.transform();
    var worlds = new LinkedHashMap<Match, Matrix4d>();
    for (Match user : users) {
      // Far from the origin a fitted transform is less exact than the one that was exported.
      Matrix4d exported = places.exportedWorld(user.item());
      if (similarity.coincides(exported, user.node().world())) {
        worlds.put(user, exported);
      } else if (transform.isPresent()) {
        worlds.put(user, new Matrix4d(user.node().world()).mul(transform.get()));
      } else {
        return false;
      }
    }
    worlds.forEach(places::correct);
    return true;
  }

  /** Where the nodes and nearly all vertices have moved, either may only make up for the other. */
  private boolean doubtPlaces(MeshComparison mesh, List<Match> users) {
    if (mesh.inFile().keepsSomeOf(mesh.current()) || !users.stream().allMatch(places::hasMoved)) {
      return false;
    }
    for (Match user : users) {
      places.doubt(
          user,
          "both it and nearly all its vertices have moved, as after Apply Transform, and a move cannot be told from a change of shape");
    }
    return true;
  }

  private void skip(Match match, String cause) {
    findings.label(match.node().name(), matching.label(match.item()));
    findings.skip(match.node().name(), cause);
  }
}
