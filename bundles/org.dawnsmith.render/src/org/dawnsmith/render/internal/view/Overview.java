package org.dawnsmith.render.internal.view;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.geometry.Vertices;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneShapes;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * Frames the whole map. Backdrop, water, volumes and collision count only if nothing else shows.
 * The scene's thread makes it, which decodes nothing; any one thread may then ask for its camera.
 */
public final class Overview {
  private static final Set<ObjectKind> SURROUNDINGS =
      EnumSet.of(ObjectKind.SKY, ObjectKind.WATER, ObjectKind.TRIGGER, ObjectKind.COLLISION);

  private final SceneShapes shapes;
  private final Framing framing;
  private final List<Shore> shores = new ArrayList<>();
  private final Box surroundings;

  /** Terrain that rises out of the sea. A sea bed can be far larger, and nobody sees it. */
  private record Shore(int shape, Matrix4x3f matrix, Box dry) {}

  public Overview(Stage stage, Camera camera, IntPredicate shown) {
    Scene scene = stage.scene();
    shapes = scene.shapes();
    framing = new Framing(camera);
    List<Box> waters =
        scene.ofKind(ObjectKind.WATER).filter(shown).mapToObj(scene::bounds).toList();
    stage
        .index()
        .search(
            kind -> !SURROUNDINGS.contains(kind),
            framing::isExceededBy,
            object -> {
              if (shown.test(object)) {
                add(scene, object, waters);
              }
            });
    shores.removeIf(shore -> !framing.isExceededBy(shore.dry));
    surroundings = framing.isEmpty() ? stage.index().bounds(shown) : Box.EMPTY;
  }

  /** Whether {@link #camera} reads terrain, which is slow. */
  public boolean readsTerrain() {
    return !shores.isEmpty();
  }

  public Camera camera() {
    for (Shore shore : shores) {
      if (framing.isExceededBy(shore.dry)) {
        addDryPoints(shore);
      }
    }
    return (framing.isEmpty() ? framing.add(surroundings) : framing).camera();
  }

  private void add(Scene scene, int object, List<Box> waters) {
    Box bounds = scene.bounds(object);
    Optional<Box> sea =
        scene.kind(object) == ObjectKind.TERRAIN && scene.shape(object) != Scene.NONE
            ? waters.stream().filter(water -> covers(water, bounds)).findFirst()
            : Optional.empty();
    if (sea.isEmpty()) {
      framing.add(bounds);
      return;
    }
    float level = sea.get().max().z();
    var dry =
        new Box(
            bounds.min().max(new Vec3(bounds.min().x(), bounds.min().y(), level)), bounds.max());
    if (!dry.isEmpty()) {
      shores.add(
          new Shore(scene.shape(object), scene.matrices().get(object, new Matrix4x3f()), dry));
    }
  }

  private void addDryPoints(Shore shore) {
    var point = new Vector3f();
    for (Vertices vertices :
        shapes.mesh(shore.shape).surfaces().stream().map(Surface::vertices).distinct().toList()) {
      float[] positions = vertices.positions();
      for (int at = 0; at < positions.length; at += 3) {
        point.set(positions[at], positions[at + 1], positions[at + 2]).mulPosition(shore.matrix);
        var place = new Vec3(point.x, point.y, point.z);
        if (shore.dry.contains(place)) {
          framing.add(place);
        }
      }
    }
  }

  private static boolean covers(Box water, Box land) {
    float level = water.max().z();
    return !land.isEmpty()
        && water
            .grownBy(1)
            .contains(land.mapped(corner -> new Vec3(corner.x(), corner.y(), level)));
  }
}
