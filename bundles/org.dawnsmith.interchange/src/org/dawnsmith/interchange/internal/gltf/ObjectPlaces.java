package org.dawnsmith.interchange.internal.gltf;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.interchange.internal.gltf.GlbFile.Placed;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.interchange.internal.gltf.Matching.Match;
import org.dawnsmith.model.Values;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Where a file has each object. That is not always where its node is: Apply Transform and Set
 * Origin move the node, and its vertices or children the other way.
 */
final class ObjectPlaces {
  private final Matching matching;
  private final ExportLedger ledger;
  private final Map<String, Matrix4dc> corrected = new HashMap<>();
  private final Map<String, String> doubts = new HashMap<>();

  ObjectPlaces(Matching matching, ExportLedger ledger) {
    this.matching = matching;
    this.ledger = ledger;
  }

  /** In the row's own space; as it is now, if the export is not known. */
  Pose exported(Item item) {
    List<Pose> poses = ledger.exportedPoses(item.name());
    return poses.size() == 1 ? poses.getFirst() : matching.nodes().scene().pose(item.object());
  }

  Matrix4d exportedWorld(Item item) {
    return exportedSpace(item).mul(NodePose.matrix(exported(item)));
  }

  /** Whether the object is not where in the world it was exported. */
  boolean hasMoved(Match match) {
    try {
      return !NodePose.of(world(match.node()), exportedSpace(match.item()))
          .changesFrom(exported(match.item()))
          .isEmpty();
    } catch (Refusal noPose) {
      return true;
    }
  }

  /**
   * Where a node is, relative to where the file has its object's placement.
   *
   * @throws Refusal with only the cause, if that is not a pose or cannot be told
   */
  NodePose poseOf(Match match) {
    if (doubts.get(match.node().name()) instanceof String cause) {
      throw new Refusal(cause);
    }
    Matrix4dc space =
        match
            .item()
            .parent()
            .flatMap(matching::nodeOf)
            .map(this::world)
            .orElseGet(() -> exportedSpace(match.item()));
    return NodePose.of(world(match.node()), space);
  }

  /** Says where the object's own mesh must be to look as the node does. */
  void correct(Match match, Matrix4dc world) {
    corrected.put(match.node().name(), world);
  }

  /** The object's place is not saved, and its children are measured from where it was. */
  void doubt(Match match, String cause) {
    correct(match, exportedWorld(match.item()));
    doubts.put(match.node().name(), cause);
  }

  /**
   * Finds the nodes with no mesh whose transform was applied. Call it once the meshes have been
   * compared.
   */
  void doubtAppliedEmpties() {
    boolean anyApplied = !corrected.isEmpty();
    Map<Optional<Item>, List<Match>> children =
        matching.matches().stream()
            .filter(match -> !match.isDuplicate())
            .collect(Collectors.groupingBy(match -> match.item().parent()));
    for (Match match : matching.matches()) {
      if (match.node().mesh().isPresent() || match.isDuplicate() || !hasMoved(match)) {
        continue;
      }
      List<Match> held = children.getOrDefault(Optional.of(match.item()), List.of());
      if (2 * held.stream().filter(this::hasMoved).count() < held.size()) {
        doubt(
            match,
            "it has moved but the objects that it holds have not, as happens after Blender's Apply Transform");
      } else if (anyApplied && isCleared(match)) {
        doubt(match, "it has no mesh, so Apply Transform has cleared its place");
      }
    }
  }

  /** Whether all that has changed is zero, no rotation or a scale of one. */
  private boolean isCleared(Match match) {
    try {
      NodePose inWorld = NodePose.of(match.node().world(), new Matrix4d());
      Pose wasInWorld = NodePose.of(exportedWorld(match.item()), new Matrix4d()).pose();
      return isCleared(inWorld, wasInWorld) || isCleared(poseOf(match), exported(match.item()));
    } catch (Refusal noPose) {
      return false;
    }
  }

  private static boolean isCleared(NodePose now, Pose exported) {
    Values changes = now.changesFrom(exported);
    return !changes.isEmpty() && now.changesFrom(Pose.IDENTITY).keeping(changes::has).isEmpty();
  }

  private Matrix4dc world(Placed node) {
    return corrected.get(node.name()) instanceof Matrix4dc world ? world : node.world();
  }

  private Matrix4d exportedSpace(Item item) {
    return item.parent()
        .map(this::exportedWorld)
        .orElseGet(() -> NodePose.matrix(matching.nodes().scene().ownerPose(item.object())));
  }
}
