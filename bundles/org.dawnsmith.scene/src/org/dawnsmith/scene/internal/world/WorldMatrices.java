package org.dawnsmith.scene.internal.world;

import java.nio.FloatBuffer;
import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.scene.geometry.DetailRange;
import org.dawnsmith.scene.internal.world.reading.ReaderBatch;
import org.dawnsmith.scene.internal.world.table.ObjectTable;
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
  private static final int POSE = 8;

  private static final float FAR = Float.POSITIVE_INFINITY;

  private final Scene scene;
  private final ObjectTable objects;
  private final float[] values;

  WorldMatrices(Scene scene, ObjectTable objects, List<ReaderBatch> batches) {
    this.scene = scene;
    this.objects = objects;
    values = new float[scene.capacity() * SIZE];
    Parallel.forEach(batches.size(), Progress.none(), batch -> fill(batches.get(batch)));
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

  /** As {@link Scene#level}. */
  int level(int object, DetailRange range, float eyeX, float eyeY, float eyeZ) {
    float scale = scale(object);
    return range.level(
        distance(object, range.center(), eyeX, eyeY, eyeZ),
        scale * objects.near(object),
        scale * objects.far(object));
  }

  /** As {@link Scene#details}. */
  void details(int[] alike, DetailRange range, float[] destination) {
    for (int i = 0; i < alike.length; i++) {
      detail(alike[i], range, destination, i * Scene.DETAIL);
    }
  }

  /** How far a point of the object's space is from a point of the world. */
  private float distance(int object, Vec3 local, float x, float y, float z) {
    return Vector3f.length(
        coordinate(object, local, 0) - x,
        coordinate(object, local, 1) - y,
        coordinate(object, local, 2) - z);
  }

  /**
   * One object's part of {@link Scene#details}. As in a level, what is not a number ends nothing.
   */
  private void detail(int object, DetailRange range, float[] destination, int at) {
    float near = objects.near(object);
    float far = objects.far(object);
    float x = coordinate(object, range.center(), 0);
    float y = coordinate(object, range.center(), 1);
    float z = coordinate(object, range.center(), 2);
    boolean isFinite = Float.isFinite(x + y + z);
    destination[at] = isFinite ? x : 0;
    destination[at + 1] = isFinite ? y : 0;
    destination[at + 2] = isFinite ? z : 0;
    float scale = scale(object);
    float limit = isFinite ? 0 : FAR;
    for (int level = 0; level < DetailRange.LEVELS; level++) {
      float own = range.limit(level, scale * near, scale * far);
      limit = own > limit ? own : own <= limit ? limit : FAR;
      destination[at + 3 + level] = limit;
    }
  }

  /** As {@link #put}, for the world box around a box of the object's space. */
  void map(int object, Box local, float[] destination, int at) {
    Vec3 min = local.min();
    Vec3 max = local.max();
    float zero = 0;
    for (int axis = 0; axis < 3; axis++) {
      int row = object * SIZE + axis;
      float x = values[row];
      float y = values[row + 3];
      float z = values[row + 6];
      float low =
          times(x, min.x(), max.x())
              + times(y, min.y(), max.y())
              + times(z, min.z(), max.z())
              + values[row + POSITION];
      float high =
          times(x, max.x(), min.x())
              + times(y, max.y(), min.y())
              + times(z, max.z(), min.z())
              + values[row + POSITION];
      destination[at + axis] = low;
      destination[at + 3 + axis] = high;
      zero += low * 0 + high * 0;
    }
    if (zero != 0) {
      put(Box.EMPTY, destination, at);
    }
  }

  /** Writes a box's minimum and then its maximum; those of the empty box, if it is not finite. */
  static void put(Box box, float[] destination, int at) {
    for (int axis = 0; axis < 3; axis++) {
      destination[at + axis] = box.isFinite() ? box.min().get(axis) : FAR;
      destination[at + 3 + axis] = box.isFinite() ? box.max().get(axis) : -FAR;
    }
  }

  void refresh(int object) {
    Pose pose = scene.pose(object);
    Vec3 at = pose.position();
    Quat turn = pose.rotation();
    put(
        object,
        new float[] {at.x(), at.y(), at.z(), turn.x(), turn.y(), turn.z(), turn.w(), pose.scale()});
    moveInto(of(scene.ownerPose(object), new Matrix4x3f()), object);
  }

  /** As {@link #refresh} for each, while nothing is previewed. */
  private void fill(ReaderBatch batch) {
    var owner = new Matrix4x3f();
    var pose = new float[POSE];
    for (int object = batch.first(); object < batch.first() + batch.count(); object++) {
      if (object == batch.first() || objects.space(object) != objects.space(object - 1)) {
        of(scene.ownerPose(object), owner);
      }
      objects.pose(object, pose);
      put(object, pose);
      moveInto(owner, object);
    }
  }

  /**
   * @param pose position, rotation and scale; the rotation need not be of length 1
   */
  private void put(int object, float[] pose) {
    var turn = new Quat(pose[3], pose[4], pose[5], pose[6]);
    float x = turn.x();
    float y = turn.y();
    float z = turn.z();
    float w = turn.w();
    float scale = pose[7];
    float twice = turn.isDegenerate() ? 0 : (float) (2 / turn.lengthSquared()) * scale;
    int at = object * SIZE;
    values[at] = scale - twice * (y * y + z * z);
    values[at + 1] = twice * (x * y + z * w);
    values[at + 2] = twice * (x * z - y * w);
    values[at + 3] = twice * (x * y - z * w);
    values[at + 4] = scale - twice * (x * x + z * z);
    values[at + 5] = twice * (y * z + x * w);
    values[at + 6] = twice * (x * z + y * w);
    values[at + 7] = twice * (y * z - x * w);
    values[at + 8] = scale - twice * (x * x + y * y);
    values[at + POSITION] = pose[0];
    values[at + POSITION + 1] = pose[1];
    values[at + POSITION + 2] = pose[2];
  }

  /** Takes an object's matrix from its owner's space to the world. */
  private void moveInto(Matrix4x3f owner, int object) {
    for (int at = object * SIZE; at < (object + 1) * SIZE; at += 3) {
      float x = values[at];
      float y = values[at + 1];
      float z = values[at + 2];
      values[at] = owner.m00() * x + owner.m10() * y + owner.m20() * z;
      values[at + 1] = owner.m01() * x + owner.m11() * y + owner.m21() * z;
      values[at + 2] = owner.m02() * x + owner.m12() * y + owner.m22() * z;
    }
    values[object * SIZE + POSITION] += owner.m30();
    values[object * SIZE + POSITION + 1] += owner.m31();
    values[object * SIZE + POSITION + 2] += owner.m32();
  }

  /** A factor times the value for its sign, without the cost of a branch or of a float minimum. */
  private static float times(float factor, float ifPositive, float ifNegative) {
    float positive = factor / 2 + Math.abs(factor) / 2;
    return positive * ifPositive + (factor - positive) * ifNegative;
  }

  private float coordinate(int object, Vec3 local, int axis) {
    int at = object * SIZE + axis;
    return values[at] * local.x()
        + values[at + 3] * local.y()
        + values[at + 6] * local.z()
        + values[at + POSITION];
  }
}
