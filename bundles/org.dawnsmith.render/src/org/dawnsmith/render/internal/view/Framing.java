package org.dawnsmith.render.internal.view;

import java.util.Arrays;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;

/**
 * Finds the nearest place from which a camera, keeping its direction, sees everything that is
 * added.
 */
public final class Framing {
  private static final float MARGIN = 1.08f;

  private final Camera camera;
  private final float slopeAcross;
  private final float slopeUp;

  /**
   * The outward normals of the view's right, left, top and bottom planes, and how far out each must
   * lie.
   */
  private final Vec3[] normals;

  private final float[] reaches = new float[4];
  private Box all = Box.EMPTY;

  public Framing(Camera camera) {
    this.camera = camera;
    slopeUp = Camera.SLOPE / MARGIN;
    slopeAcross = slopeUp * camera.width() / camera.height();
    Vec3 back = camera.forward().times(camera.orthographic() ? 0 : -1);
    normals =
        new Vec3[] {
          back.times(slopeAcross).plus(camera.right()),
              back.times(slopeAcross).minus(camera.right()),
          back.times(slopeUp).plus(camera.up()), back.times(slopeUp).minus(camera.up())
        };
    Arrays.fill(reaches, Float.NEGATIVE_INFINITY);
  }

  public Framing add(Box box) {
    if (!box.isEmpty()) {
      all = all.union(box);
      for (int side = 0; side < normals.length; side++) {
        reaches[side] = Math.max(reaches[side], reach(box, side));
      }
    }
    return this;
  }

  void add(Vec3 point) {
    if (!all.contains(point)) {
      all = all.including(point);
    }
    for (int side = 0; side < normals.length; side++) {
      reaches[side] = Math.max(reaches[side], normals[side].dot(point));
    }
  }

  /** Whether adding a box that is not empty would change anything. */
  boolean isExceededBy(Box box) {
    for (int side = 0; side < normals.length; side++) {
      if (reach(box, side) > reaches[side]) {
        return true;
      }
    }
    return !all.contains(box);
  }

  /** As {@link #camera}, but aimed at the middle of what was added, which can take more room. */
  public Camera centredCamera() {
    if (isEmpty()) {
      return camera;
    }
    float back = 0;
    for (int side = 0; side < normals.length; side++) {
      back =
          Math.max(
              back,
              (reaches[side] - normals[side].dot(all.center()))
                  / (side < 2 ? slopeAcross : slopeUp));
    }
    return camera.aimedAt(all.center(), back);
  }

  public boolean isEmpty() {
    return all.isEmpty();
  }

  /** The camera there; the given one if nothing was added. */
  public Camera camera() {
    if (isEmpty()) {
      return camera;
    }
    float middle = all.center().dot(camera.forward());
    float back =
        Math.max(
            (reaches[0] + reaches[1]) / (2 * slopeAcross),
            (reaches[2] + reaches[3]) / (2 * slopeUp));
    Vec3 target =
        camera
            .right()
            .times((reaches[0] - reaches[1]) / 2)
            .plus(camera.up().times((reaches[2] - reaches[3]) / 2))
            .plus(camera.forward().times(middle));
    return camera.aimedAt(target, camera.orthographic() ? back : middle + back);
  }

  private float reach(Box box, int side) {
    float reach = 0;
    for (int axis = 0; axis < 3; axis++) {
      float weight = normals[side].get(axis);
      reach += weight * (weight > 0 ? box.max() : box.min()).get(axis);
    }
    return reach;
  }
}
