package org.dawnsmith.simulator.internal.world;

import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;

/** The game's camera. It trails the player, unless it has been put somewhere. */
public final class ChaseCamera {
  private static final float PITCH = -16;
  private static final float DISTANCE = 7;
  private static final float WALL_GAP = 0.3f;
  private static final float CLOSEST = 1.5f;

  /** The part of its lag that the camera makes up in a second. */
  private static final float STIFFNESS = 3;

  private Camera view = Camera.INITIAL.sized(1280, 720);
  private boolean chasing = true;

  public Camera view() {
    return view;
  }

  public void resize(int width, int height) {
    view = view.sized(width, height);
  }

  /** Stays there until {@link #chase}. */
  public void put(Camera camera) {
    view = camera.sized(view.width(), view.height());
    chasing = false;
  }

  public void chase() {
    chasing = true;
  }

  /** In radians. */
  public float horizontalFieldOfView() {
    return 2
        * (float)
            Math.acos(view.ray(new Pixel(0, view.height() / 2f)).direction().dot(view.forward()));
  }

  void follow(Player player, WalkableSurface ground, float seconds) {
    if (chasing) {
      float ease = Math.min(1, STIFFNESS * seconds);
      Camera turned =
          view.facing(
              (float) (view.yaw() + Math.IEEEremainder(player.heading() - view.yaw(), 360) * ease)
                  % 360,
              PITCH);
      float room =
          Math.max(
              CLOSEST,
              ground.clearance(player.chest(), turned.forward().times(-1), DISTANCE) - WALL_GAP);
      view =
          turned.aimedAt(
              player.chest(), Math.min(room, view.distance() + (room - view.distance()) * ease));
    }
  }
}
