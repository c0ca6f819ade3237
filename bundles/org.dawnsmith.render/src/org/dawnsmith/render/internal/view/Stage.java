package org.dawnsmith.render.internal.view;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * A scene that is ready to draw. It follows the scene's edits and previews, and has its rules for
 * threads.
 */
public final class Stage {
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

  /** A camera moved to frame the whole map, as an {@link Overview} finds it. */
  public Camera overview(Camera camera, IntPredicate shown) {
    return new Overview(this, camera, shown).camera();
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
}
