package org.dawnsmith.interchange.internal.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.gltf.GlbFile.Placed;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.joml.Matrix4dc;

/** Which object each node of a file stands for. */
final class Matching {
  private final GlbFile file;
  private final MapNodes nodes;
  private final Map<String, Placed> originals = new HashMap<>();
  private final List<Match> matches = new ArrayList<>();
  private final Set<String> strayMeshes = new HashSet<>();

  /**
   * @param isDuplicate whether the node is not the object itself, but was made from it
   */
  record Match(Placed node, Item item, boolean isDuplicate) {}

  /** Nodes that stand for no object are listed in the findings. */
  Matching(GlbFile file, MapNodes nodes, Ledger ledger, Findings findings) {
    this.file = file;
    this.nodes = nodes;
    for (Placed node : file.nodes()) {
      // If only duplicates are left, the first takes the object's place, and so keeps its
      // collision.
      node.exportedAs()
          .filter(name -> ledger.get(Ledger.Fact.COPY, node.name()).isEmpty())
          .ifPresent(
              name ->
                  originals.merge(
                      name, node, (first, next) -> next.name().equals(name) ? next : first));
    }
    for (Placed node : file.nodes()) {
      Optional<Item> item = node.exportedAs().flatMap(nodes::named);
      if (item.isPresent()) {
        matches.add(new Match(node, item.get(), originals.get(item.get().name()) != node));
      } else if (node.exportedAs().isPresent()) {
        findings.skip(node.name(), "the map has no such object, or no longer has it");
      } else if (Marker.parse(node.name()).isEmpty()) {
        findings.skip(
            node.name(),
            "the node has no KEY. New objects come only from duplicates of statics; a renamed one must keep the KEY in its name");
        node.mesh().map(file::meshName).ifPresent(name -> strayMeshes.add(name.split(" ", 2)[0]));
      }
    }
  }

  GlbFile file() {
    return file;
  }

  MapNodes nodes() {
    return nodes;
  }

  List<Match> matches() {
    return matches;
  }

  boolean isPresent(Item item) {
    return originals.containsKey(item.name());
  }

  /**
   * Whether a node with no KEY draws this object's mesh, and so may be the object under another
   * name.
   */
  boolean mayBeRenamed(Item item) {
    return !nodes.mesh(item).isEmpty() && strayMeshes.contains(nodes.shape(item).tag().toString());
  }

  /**
   * Where a node is, relative to where the file has its object's placement.
   *
   * @throws Refusal with only the cause, if that is not a pose
   */
  NodePose poseOf(Match match) {
    Matrix4dc space =
        match
            .item
            .parent()
            .filter(this::isPresent)
            .map(parent -> Objects.requireNonNull(originals.get(parent.name())).world())
            .orElseGet(() -> NodePose.matrix(nodes.scene().ownerPose(match.item.object())));
    return NodePose.of(match.node.world(), space);
  }

  String label(Item item) {
    return nodes.scene().labels().object(item.object());
  }
}
