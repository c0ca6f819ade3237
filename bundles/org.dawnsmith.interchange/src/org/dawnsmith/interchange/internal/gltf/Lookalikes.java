package org.dawnsmith.interchange.internal.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.interchange.internal.gltf.GlbFile.Placed;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.interchange.internal.gltf.Matching.Match;
import org.dawnsmith.scene.geometry.Shape;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * What a file holds that is not accounted for, and so may be an object that seems to be missing.
 */
final class Lookalikes {
  private final Matching matching;
  private final ObjectPlaces places;
  private final List<Match> reshaped = new ArrayList<>();
  private final Map<Integer, NumberedMesh> inFile = new HashMap<>();
  private final Map<Shape, NumberedMesh> inProject = new HashMap<>();

  Lookalikes(Matching matching, ObjectPlaces places) {
    this.matching = matching;
    this.places = places;
  }

  /** A node whose faces are not its object's, so another object may have been joined to it. */
  void addReshaped(Match match) {
    reshaped.add(match);
  }

  /** The name of a node that could be the object, or hold it. */
  Optional<String> of(Item item) {
    Box place = inWorld(matching.nodes().mesh(item).bounds(), places.exportedWorld(item));
    for (Placed stray : matching.strays()) {
      if (stray.mayBeNamed(item.name()) || hasMeshes(stray, item) && mayBe(stray, item, place)) {
        return Optional.of(stray.name());
      }
    }
    for (Match match : reshaped) {
      if (hasMeshes(match.node(), item) && mayHold(match, item, place)) {
        return Optional.of(match.node().name());
      }
    }
    return matching.file().otherScenes().contains(item.name())
        ? Optional.of(item.name() + " in another scene")
        : Optional.empty();
  }

  private boolean hasMeshes(Placed node, Item item) {
    return node.mesh().isPresent() && !matching.nodes().mesh(item).isEmpty();
  }

  private boolean mayBe(Placed stray, Item item, Box place) {
    return matching.meshTag(stray).equals(Optional.of(matching.nodes().shape(item).tag()))
        || geometry(stray).triangles() == geometry(item).faces()
        || showsTraces(stray, item, place);
  }

  private boolean mayHold(Match match, Item item, Box place) {
    int spare = geometry(match.node()).triangles() - geometry(match.item()).faces();
    return spare == geometry(item).faces()
        || spare > geometry(item).faces() && showsTraces(match.node(), item, place);
  }

  /** Whether the node has the object's numbered faces, or stands where the object stood. */
  private boolean showsTraces(Placed node, Item item, Box place) {
    return geometry(node).hasFacesOf(geometry(item))
        || inWorld(geometry(node).bounds(), node.world()).touches(place);
  }

  private NumberedMesh geometry(Placed node) {
    return inFile.computeIfAbsent(node.mesh().orElseThrow(), matching.file()::geometry);
  }

  private NumberedMesh geometry(Item item) {
    return inProject.computeIfAbsent(
        matching.nodes().shape(item), shape -> NumberedMesh.of(matching.nodes().mesh(item)));
  }

  private static Box inWorld(Box box, Matrix4dc world) {
    return box.mapped(
        corner -> {
          Vector3d at = world.transformPosition(new Vector3d(corner.x(), corner.y(), corner.z()));
          return Vec3.of(at.x, at.y, at.z);
        });
  }
}
