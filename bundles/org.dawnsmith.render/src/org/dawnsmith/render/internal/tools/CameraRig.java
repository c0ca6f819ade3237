package org.dawnsmith.render.internal.tools;

import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;

/** Holds a view's camera, and moves it for the mouse and the keys. */
public final class CameraRig {
  private static final float ORBIT_DEGREES_PER_POINT = 0.3f;
  private static final float LOOK_DEGREES_PER_POINT = 0.2f;
  private static final float WALKING_SPEED = 7;
  private static final float SPRINT = 3;
  private static final float FLYING_DISTANCE = 12;

  private final Runnable changed;
  private Camera camera = Camera.INITIAL;
  private float pace = 1;

  public CameraRig(Runnable changed) {
    this.changed = changed;
  }

  public Camera camera() {
    return camera;
  }

  public void set(Camera next) {
    if (!next.equals(camera) && next.eye().isFinite()) {
      camera = next;
      changed.run();
    }
  }

  /** Turns about a point, which stays where it shows. */
  public Gesture orbit(Pixel start, Vec3 held) {
    Camera first = camera;
    return (pixel, snap) ->
        set(
            first.orbited(
                held,
                first.yaw() - (pixel.x() - start.x()) * ORBIT_DEGREES_PER_POINT,
                first.pitch() - (pixel.y() - start.y()) * ORBIT_DEGREES_PER_POINT));
  }

  /** Drags a point along with the pointer. */
  public Gesture pan(Pixel start, Vec3 held) {
    Camera first = camera;
    return (pixel, snap) -> set(first.panned(held, pixel.x() - start.x(), pixel.y() - start.y()));
  }

  /** Looks around from wherever the camera flies meanwhile. */
  public Gesture look(Pixel start) {
    Camera first = camera;
    return (pixel, snap) ->
        set(
            camera.facing(
                first.yaw() - (pixel.x() - start.x()) * LOOK_DEGREES_PER_POINT,
                first.pitch() - (pixel.y() - start.y()) * LOOK_DEGREES_PER_POINT));
  }

  /** Flies for some time; each direction is -1, 0 or 1. */
  public void fly(int ahead, int right, int up, boolean sprinting, float seconds) {
    Vec3 way =
        camera
            .forward()
            .times(ahead)
            .plus(camera.right().times(right))
            .plus(Axis.Z.unit().times(up));
    if (way.length() > 0) {
      Vec3 eye =
          camera.eye().plus(way.normalized().times(speed() * (sprinting ? SPRINT : 1) * seconds));
      // A near target keeps the near plane close, and the shadows sharp.
      set(
          new Camera(
              eye,
              camera.yaw(),
              camera.pitch(),
              FLYING_DISTANCE * Math.max(1, pace),
              false,
              camera.width(),
              camera.height()));
    }
  }

  /** In metres a second. */
  public float speed() {
    return WALKING_SPEED * pace;
  }

  /** Two notches double the speed of flight. */
  public void changePace(float notches) {
    pace = Math.clamp(pace * (float) Math.pow(2, notches / 2), 0.125f, 16f);
  }
}
