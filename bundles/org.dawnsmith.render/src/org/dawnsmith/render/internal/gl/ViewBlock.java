package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.Camera;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;

/**
 * The uniform block {@code View} of {@code common.glsl}. Being the only block, it is at binding 0
 * in every program.
 */
final class ViewBlock {
  private static final int MATRIX = 16;
  private static final int FLOATS = 2 * MATRIX + 4 * 4;

  private final Vector3f forward = new Vector3f();
  private final Uploader uploader = new Uploader();
  private final int buffer = glGenBuffers();
  private final FloatBuffer values = BufferUtils.createFloatBuffer(FLOATS);

  /**
   * @param width of the picture, in pixels
   */
  void set(Matrix4fc view, Camera camera, Shadows shadows, int width, int height) {
    view.get(0, values.clear());
    shadows.matrix().get(MATRIX, values);
    values.position(2 * MATRIX);
    put(camera.eye(), camera.distance());
    camera.forward(forward);
    values.put(forward.x).put(forward.y).put(forward.z).put(camera.orthographic() ? 1 : 0);
    put(Shadows.SUN, shadows.texel());
    values.put(width).put(height).put((float) height / camera.height()).put(0);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, buffer);
    uploader.stream(GL_UNIFORM_BUFFER, values.flip());
  }

  private void put(Vec3 vector, float fourth) {
    values.put(vector.x()).put(vector.y()).put(vector.z()).put(fourth);
  }
}
