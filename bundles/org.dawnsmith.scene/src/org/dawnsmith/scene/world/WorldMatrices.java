package org.dawnsmith.scene.world;

import java.nio.FloatBuffer;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * Each object's world pose as a matrix: the images of the X, Y and Z axes, then the position. The
 * scene keeps them current.
 */
public final class WorldMatrices {
  /** Floats in one matrix. */
  public static final int SIZE = 12;

  private static final int POSITION = 9;

  private final Scene scene;
  private final float[] values;

  WorldMatrices(Scene scene) {
    this.scene = scene;
    values = new float[scene.size() * SIZE];
    IntStream.range(0, scene.size()).forEach(this::refresh);
  }

  /** The matrix of any pose. */
  public static Matrix4x3f of(Pose pose, Matrix4x3f destination) {
    Vec3 at = pose.position();
    Quat turn = pose.rotation().normalized();
    return destination.translationRotateScale(
        at.x(),
        at.y(),
        at.z(),
        turn.x(),
        turn.y(),
        turn.z(),
        turn.w(),
        pose.scale(),
        pose.scale(),
        pose.scale());
  }

  public void copy(int object, float[] destination, int offset) {
    System.arraycopy(values, object * SIZE, destination, offset, SIZE);
  }

  public void copy(int object, FloatBuffer destination) {
    destination.put(values, object * SIZE, SIZE);
  }

  public Matrix4x3f get(int object, Matrix4x3f destination) {
    return destination.set(values, object * SIZE);
  }

  public Vec3 position(int object) {
    int at = object * SIZE + POSITION;
    return new Vec3(values[at], values[at + 1], values[at + 2]);
  }

  /** The world scale, without its sign. */
  public float scale(int object) {
    int at = object * SIZE;
    return Vector3f.length(values[at], values[at + 1], values[at + 2]);
  }

  /** How far a point of the object's space is from a point of the world. */
  float distance(int object, Vec3 local, float x, float y, float z) {
    return Vector3f.length(
        coordinate(object, local, 0) - x,
        coordinate(object, local, 1) - y,
        coordinate(object, local, 2) - z);
  }

  /** The world box around a box of the object's space. */
  Box map(int object, Box local) {
    Vec3 min = local.min();
    Vec3 max = local.max();
    var low = new Vector3f();
    var high = new Vector3f();
    get(object, new Matrix4x3f())
        .transformAab(min.x(), min.y(), min.z(), max.x(), max.y(), max.z(), low, high);
    return new Box(new Vec3(low.x, low.y, low.z), new Vec3(high.x, high.y, high.z));
  }

  void refresh(int object) {
    of(scene.worldPose(object), new Matrix4x3f()).get(values, object * SIZE);
  }

  private float coordinate(int object, Vec3 local, int axis) {
    int at = object * SIZE + axis;
    return values[at] * local.x()
        + values[at + 3] * local.y()
        + values[at + 6] * local.z()
        + values[at + POSITION];
  }
}
