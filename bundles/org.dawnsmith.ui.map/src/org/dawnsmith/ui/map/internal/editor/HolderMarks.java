package org.dawnsmith.ui.map.internal.editor;

import java.util.HashMap;
import java.util.Map;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapSelection;

/** Boxes in the selected placements that are seen only through what they hold. */
final class HolderMarks {
  private static final int COLOUR = 0xFF5CB8FF;
  private static final int MOST = 64;
  private static final float MARGIN = 0.15f;

  private final Scene scene;

  /** Each in its holder's own space, so that it goes along in a drag. */
  private final Map<Integer, Box> boxes = new HashMap<>();

  HolderMarks(Scene scene) {
    this.scene = scene;
  }

  void follow(MapSelection selection) {
    boxes.clear();
    selection.objects().stream()
        .filter(
            object ->
                scene.kind(object) == ObjectKind.HOLDER && scene.worldPose(object).isInvertible())
        .limit(MOST)
        .forEach(
            holder ->
                boxes.put(
                    holder,
                    scene.extent(holder).grownBy(MARGIN).mapped(scene.worldPose(holder)::unapply)));
    boxes.values().removeIf(Box::isEmpty);
  }

  void draw(Sketch above) {
    boxes.forEach(
        (holder, box) -> {
          Pose pose = scene.worldPose(holder);
          above.box(box, pose, COLOUR, 2);
          above.line(pose.position(), pose.apply(box.center()), COLOUR, 1);
          above.dot(pose.position(), COLOUR, 18);
        });
  }

  /** How an object stands to holders, for the hint line; empty if it has nothing to do with one. */
  String describe(int object) {
    if (scene.kind(object) == ObjectKind.HOLDER) {
      return ", which holds " + Numbers.count((int) scene.children(object).count(), "object");
    }
    return scene.parent(object) == Scene.NONE
        ? ""
        : ", held by " + scene.labels().object(scene.parent(object));
  }
}
