package org.dawnsmith.live.ui.internal.edit;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;

/**
 * Where Play from Here starts.
 *
 * @param level the map or mission that the editor shows
 */
public record StartPlace(Tag level, Vec3 eye, float heading) {
  static StartPlace of(SceneSpec shown, Camera camera) {
    return new StartPlace(
        shown.mission().isNone() ? shown.map() : shown.mission(), camera.eye(), camera.yaw());
  }

  /** Those of {@code play}. */
  List<String> options() {
    return List.of(
        "--within",
        level.toString(),
        "--at",
        Float.toString(eye.x()),
        Float.toString(eye.y()),
        Float.toString(eye.z()),
        "--heading",
        Float.toString(heading));
  }
}
