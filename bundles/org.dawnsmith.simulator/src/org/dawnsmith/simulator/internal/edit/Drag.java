package org.dawnsmith.simulator.internal.edit;

import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.scene.internal.spatial.Ray;

/** One drag of an object in edit mode. The editor hears of it once, at its end. */
public final class Drag {
  /** How far the pointer goes up to double an object's size. */
  private static final float DOUBLING_POINTS = 150;

  /** A click that wobbles less than this moves nothing. */
  private static final float SLACK = 3;

  private final LinkedGame game;
  private final RowKey key;
  private final Kind kind;
  private final Camera camera;
  private final Pixel start;
  private final Vec3 held;
  private final Pose pose;
  private final Optional<Box> bounds;
  private final Map<String, Float> before;
  private boolean moving;

  /** What the pointer changes. */
  public enum Kind {
    SLIDE,
    LIFT,
    RESIZE
  }

  /**
   * @param held the point of the object that is under the pointer
   */
  public Drag(LinkedGame game, RowKey key, Kind kind, Camera camera, Pixel start, Vec3 held) {
    this.game = game;
    this.key = key;
    this.kind = kind;
    this.camera = camera;
    this.start = start;
    this.held = held;
    Numbered numbers = game.objects().numbers(key);
    pose = numbers.pose();
    bounds = numbers.bounds();
    before = numbers.members();
  }

  public void moveTo(Pixel pointer) {
    moving |= pointer.distanceTo(start) > SLACK;
    if (!moving || !game.objects().exists(key)) {
      return;
    }
    float up = start.y() - pointer.y();
    switch (kind) {
      case SLIDE -> {
        Ray ray = camera.ray(pointer);
        float distance = (held.z() - ray.origin().z()) / ray.direction().z();
        if (distance > 0 && Float.isFinite(distance)) {
          Vec3 way = ray.at(distance).minus(held);
          shift(new Vec3(way.x(), way.y(), 0));
        }
      }
      case LIFT -> shift(new Vec3(0, 0, up * camera.metresPerPoint(held)));
      case RESIZE -> resize((float) Math.pow(2, up / DOUBLING_POINTS));
    }
  }

  /** Sends the members that changed. */
  public void finish() {
    if (moving && game.objects().exists(key)) {
      Map<String, Float> changed = game.objects().numbers(key).members();
      changed.entrySet().removeAll(before.entrySet());
      if (!changed.isEmpty()) {
        game.link().dragged(key.toString(), changed);
      }
    }
  }

  private void shift(Vec3 inWorld) {
    Pose owner = game.objects().ownerPose(key);
    Vec3 own = owner.unapply(inWorld).minus(owner.unapply(Vec3.ZERO));
    game.objects().change(key, numbers -> numbers.put("", pose.position().plus(own)));
  }

  private void resize(float factor) {
    game.objects()
        .change(
            key,
            numbers ->
                bounds.ifPresentOrElse(
                    box -> {
                      numbers.put("Minimum", box.center().minus(box.size().times(factor / 2)));
                      numbers.put("Maximum", box.center().plus(box.size().times(factor / 2)));
                    },
                    () -> numbers.set("Scale", pose.scale() * factor)));
  }
}
