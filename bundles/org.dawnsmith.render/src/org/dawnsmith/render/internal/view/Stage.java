package org.dawnsmith.render.internal.view;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Surface;
import org.dawnsmith.scene.geometry.Vertices;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * A scene that is ready to draw. It follows the scene's edits and previews, and has its rules for
 * threads.
 */
public final class Stage {

  private static final Set<ObjectKind> SURROUNDINGS =
      EnumSet.of(ObjectKind.SKY, ObjectKind.WATER, ObjectKind.TRIGGER, ObjectKind.COLLISION);

  private final Scene scene;
  private final SpatialIndex index;

  private final int[] triggers;

  public Stage(Scene scene, SpatialIndex index) {
    this.scene = scene;
    this.index = index;
    triggers = scene.ofKind(ObjectKind.TRIGGER).toArray();
  }

  public Scene scene() {
    return scene;
  }

  public SpatialIndex index() {
    return index;
  }

  public Style style(int object) {
    return Style.of(scene.kind(object), scene.isMarker(object));
  }

  public IntStream triggers() {
    return IntStream.of(triggers);
  }

  /**
   * A camera moved to frame the whole map. Backdrop, water, volumes and collision count only if
   * nothing else shows.
   */
  public Camera overview(Camera camera, IntPredicate shown) {
    var framing = new Framing(camera);
    List<Box> waters =
        scene.ofKind(ObjectKind.WATER).filter(shown).mapToObj(scene::bounds).toList();
    index.search(
        kind -> !SURROUNDINGS.contains(kind),
        framing::isExceededBy,
        object -> {
          if (shown.test(object)) {
            addDryPart(framing, object, waters);
          }
        });
    return (framing.isEmpty() ? framing.add(index.bounds(shown)) : framing).camera();
  }

  /** The box to frame for some objects: theirs, with a little of what is around them. */
  public Box closeUp(int[] objects) {
    return withRoom(IntStream.of(objects).mapToObj(scene::bounds).reduce(Box.EMPTY, Box::union));
  }

  /** A box with a margin that shows where it is. */
  public static Box withRoom(Box box) {
    return box.isEmpty() ? box : box.grownBy(1.2f + box.size().length() / 12);
  }

  /** Some objects and what they hold, ascending. */
  public int[] withChildren(IntStream objects) {
    var all = new BitSet();
    objects.forEach(
        object -> {
          all.set(object);
          if (scene.parent(object) == Scene.NONE) {
            scene.children(object).forEach(all::set);
          }
        });
    return all.stream().toArray();
  }

  /** A sea bed can be far larger than its island, and nobody sees it. */
  private void addDryPart(Framing framing, int object, List<Box> waters) {
    Box bounds = scene.bounds(object);
    Optional<Box> sea =
        scene.kind(object) == ObjectKind.TERRAIN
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
    if (dry.isEmpty() || !framing.isExceededBy(dry)) {
      return;
    }
    Matrix4x3f matrix = scene.matrices().get(object, new Matrix4x3f());
    var point = new Vector3f();
    for (Vertices vertices :
        scene.shapes().mesh(scene.shape(object)).surfaces().stream()
            .map(Surface::vertices)
            .distinct()
            .toList()) {
      float[] positions = vertices.positions();
      for (int at = 0; at < positions.length; at += 3) {
        matrix.transformPosition(point.set(positions[at], positions[at + 1], positions[at + 2]));
        var place = new Vec3(point.x, point.y, point.z);
        if (dry.contains(place)) {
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
