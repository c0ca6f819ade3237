package org.dawnsmith.ui.map.internal.editor;

import java.util.List;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.scene.internal.skin.Actor;
import org.dawnsmith.scene.internal.spatial.Ray;

/** What a running game lays over a scene in a viewport. It changes nothing of the scene. */
public interface MapLayer {
  MapLayer NONE = new MapLayer() {};

  /** Whether an object of the scene is neither drawn nor picked. */
  default boolean replaces(int object) {
    return false;
  }

  default List<Actor> actors() {
    return List.of();
  }

  /** Those of the actors whose outline shows. */
  default List<Actor> outlined() {
    return List.of();
  }

  default void draw(Camera camera, Sketch above) {}

  /**
   * @param reach how far along the ray the scene lets one see
   * @return whether the click was on something of the layer's, and so is not for the scene
   */
  default boolean click(Ray ray, float reach) {
    return false;
  }
}
