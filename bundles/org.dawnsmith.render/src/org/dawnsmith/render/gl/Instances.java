package org.dawnsmith.render.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import java.util.List;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.render.view.DrawList;
import org.dawnsmith.scene.world.WorldMatrices;
import org.joml.Matrix4x3f;
import org.lwjgl.BufferUtils;

/**
 * The world matrices of what is being drawn. They are copied anew for each list, so a moved object
 * leaves nothing to update.
 */
final class Instances {
  private static final int LOCATION = 3;
  private static final int COLUMNS = 4;
  private static final int STRIDE = WorldMatrices.SIZE * Float.BYTES;

  private final int buffer = glGenBuffers();
  private final Matrix4x3f matrix = new Matrix4x3f();
  private FloatBuffer values = BufferUtils.createFloatBuffer(WorldMatrices.SIZE);

  /** Makes the bound vertex array take a matrix for each instance. */
  static void enable() {
    for (int column = 0; column < COLUMNS; column++) {
      glEnableVertexAttribArray(LOCATION + column);
      glVertexAttribDivisor(LOCATION + column, 1);
    }
  }

  void upload(DrawList list, WorldMatrices matrices) {
    makeRoom(list.size());
    for (int place = 0; place < list.size(); place++) {
      matrices.copy(list.object(place), values);
    }
    send(values.flip());
  }

  void upload(List<Pose> poses) {
    makeRoom(poses.size());
    poses.forEach(this::put);
    send(values.flip());
  }

  private void makeRoom(int count) {
    if (values.capacity() < count * WorldMatrices.SIZE) {
      values = BufferUtils.createFloatBuffer(2 * count * WorldMatrices.SIZE);
    }
    values.clear();
  }

  private void put(Pose pose) {
    WorldMatrices.of(pose, matrix).get(values);
    values.position(values.position() + WorldMatrices.SIZE);
  }

  /**
   * Points the bound vertex array at the matrices from some place on, as OpenGL 3.3 has no base
   * instance.
   */
  void startAt(int place) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (int column = 0; column < COLUMNS; column++) {
      glVertexAttribPointer(
          LOCATION + column,
          3,
          GL_FLOAT,
          false,
          STRIDE,
          (long) place * STRIDE + column * 3 * Float.BYTES);
    }
  }

  private void send(FloatBuffer matrices) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, matrices, GL_STREAM_DRAW);
  }
}
