package org.dawnsmith.interchange.internal.gltf;

import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.interchange.internal.gltf.Axes.Up;
import org.dawnsmith.interchange.internal.gltf.Matching.Match;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Tells whether a file was exported with Blender's "+Y Up" off, which no glTF file says. */
final class Orientation {
  private static final int MOST_MESHES = 32;
  private static final float NEAR = 1e-3f;

  private Orientation() {}

  /**
   * By the marker's long axis or, if it has none, by which reading leaves more as it was exported.
   *
   * @param matching of the file as read with Y up
   * @throws Refusal if the places say one thing and the meshes another
   */
  static Up of(Matching matching, ObjectPlaces places) {
    Optional<Up> marked =
        matching.file().nodes().stream()
            .filter(node -> Marker.parse(node.name()).isPresent())
            .findFirst()
            .flatMap(node -> Marker.upOf(node.world()));
    if (marked.isPresent()) {
      return marked.get();
    }
    int byPlaces = 0;
    int byMeshes = 0;
    var meshes = new HashSet<Integer>();
    for (Match match : matching.matches()) {
      byPlaces += vote(origin(match.node().world()), origin(places.exportedWorld(match.item())));
      if (meshes.size() < MOST_MESHES && match.node().mesh().filter(meshes::add).isPresent()) {
        byMeshes += vote(matching, match);
      }
    }
    if (Integer.signum(byPlaces) * Integer.signum(byMeshes) < 0) {
      throw Refusal.in(
          matching.file().path(),
          "its objects or their meshes are turned as if Z were up, but not both; export the map again, and from Blender with \"+Y Up\" on");
    }
    return byPlaces + byMeshes < 0 ? Up.Z : Up.Y;
  }

  private static int vote(Matching matching, Match match) {
    Map<Integer, Vec3> exported = NumberedMesh.of(matching.nodes().mesh(match.item())).points();
    int votes = 0;
    for (Map.Entry<Integer, Vec3> point :
        matching.file().geometry(match.node().mesh().orElseThrow()).points().entrySet()) {
      if (exported.get(point.getKey()) instanceof Vec3 old) {
        votes += vote(point.getValue(), old);
      }
    }
    return Integer.signum(votes);
  }

  /** 1 for Y up, -1 for Z up, and 0 if both or neither fit. The two readings agree on x. */
  private static int vote(Vec3 read, Vec3 exported) {
    boolean fitsY = Math.hypot(read.y() - exported.y(), read.z() - exported.z()) < NEAR;
    boolean fitsZ = Math.hypot(read.z() - exported.y(), -read.y() - exported.z()) < NEAR;
    return Boolean.compare(fitsY, fitsZ);
  }

  private static Vec3 origin(Matrix4dc world) {
    Vector3d at = world.getTranslation(new Vector3d());
    return Vec3.of(at.x, at.y, at.z);
  }
}
