package org.dawnsmith.interchange.internal.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.gltf.ExportLedger.Fact;
import org.dawnsmith.interchange.internal.gltf.GlbFile.Placed;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.packages.Tag;

/** Which object each node of a file stands for. */
final class Matching {
  private final GlbFile file;
  private final MapNodes nodes;
  private final Map<String, Placed> originals = new HashMap<>();
  private final List<Match> matches = new ArrayList<>();
  private final List<Placed> strays = new ArrayList<>();
  private final Map<Integer, Optional<Tag>> meshTags = new HashMap<>();

  /**
   * @param isDuplicate whether the node is not the object itself, but was made from it
   */
  record Match(Placed node, Item item, boolean isDuplicate) {}

  /** Nodes that stand for no object are listed in the findings. */
  Matching(GlbFile file, MapNodes nodes, ExportLedger ledger, Findings findings) {
    this.file = file;
    this.nodes = nodes;
    NavigableSet<String> exported = ledger.subjects(Fact.EXPORTED_POSE);
    var names =
        new Lazy<>(
            () -> {
              var all = new TreeSet<>(exported);
              nodes.all().forEach(item -> all.add(item.name()));
              return all;
            });
    var named = new ArrayList<Match>();
    for (Placed node : file.nodes()) {
      Optional<Item> item = node.exportedAs().flatMap(nodes::named);
      if (node.isInstanced()) {
        addStray(node, findings, "it holds GPU instances, which have no KEYs; export without them");
      } else if (node.cutKey()
          .map(cut -> names.get().higher(cut))
          .filter(node::mayBeNamed)
          .isPresent()) {
        addStray(
            node,
            findings,
            "Blender has cut its name short, and the KEY may not be whole; put the KEY first, or use fewer words");
      } else if (item.isPresent()) {
        named.add(new Match(node, item.get(), false));
      } else if (node.exportedAs().filter(exported::contains).isPresent()) {
        findings.skip(node.name(), "the map no longer has this object");
      } else if (node.exportedAs().isPresent()) {
        addStray(node, findings, "the map has no such object, or no longer has it");
      } else if (Marker.parse(node.name()).isEmpty() && !Stamps.isStamp(node.name())) {
        addStray(
            node,
            findings,
            "the node has no KEY. New objects come only from duplicates; a renamed one must keep the KEY in its name");
      }
    }
    // A duplicate never stands for its original, which may only be hidden.
    for (Match match : named) {
      String name = match.node.name();
      if ((name.equals(match.item.name()) || !NodeName.hasNumber(name))
          && ledger.get(Fact.COPY, name).isEmpty()) {
        originals.merge(match.item.name(), match.node, Matching::likelierOriginal);
      }
    }
    for (Match match : named) {
      boolean isOriginal = originals.get(match.item.name()) == match.node;
      matches.add(isOriginal ? match : new Match(match.node, match.item, true));
    }
  }

  /**
   * Blender also numbers an object whose name is taken, so a duplicate that stands just where its
   * absent original stood is that original.
   */
  void adoptUnmoved(ObjectPlaces places) {
    matches.replaceAll(
        match -> {
          if (isPresent(match.item) || places.hasMoved(match)) {
            return match;
          }
          originals.put(match.item.name(), match.node);
          return new Match(match.node, match.item, false);
        });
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

  /** The nodes that could be anything. */
  List<Placed> strays() {
    return strays;
  }

  boolean isPresent(Item item) {
    return originals.containsKey(item.name());
  }

  Optional<Placed> nodeOf(Item item) {
    return Optional.ofNullable(originals.get(item.name()));
  }

  /** The tag that an export put first in the name of the node's mesh. */
  Optional<Tag> meshTag(Placed node) {
    return node.mesh()
        .flatMap(
            mesh -> meshTags.computeIfAbsent(mesh, first -> MeshName.tagIn(file.meshName(mesh))));
  }

  String label(Item item) {
    return nodes.scene().labels().object(item.object());
  }

  private void addStray(Placed node, Findings findings, String cause) {
    strays.add(node);
    findings.skip(node.name(), cause);
  }

  private static Placed likelierOriginal(Placed first, Placed next) {
    return next.exportedAs().equals(Optional.of(next.name())) ? next : first;
  }
}
