package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.Camera;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * The sun's depth map of what is around the camera's target. It moves in steps, so most frames can
 * keep it.
 */
final class Shadows {
  /** Towards the sun. */
  static final Vec3 SUN = new Vec3(-0.52f, -0.56f, 0.64f).normalized();

  static final int SIDE = 2048;

  private static final float SMALLEST_RADIUS = 24;
  private static final float CASTER_REACH = 300;

  private final int texture = glGenTextures();
  private final int framebuffer = glGenFramebuffers();
  private final Matrix4f matrix = new Matrix4f();
  private final Matrix4f wanted = new Matrix4f();
  private final Vector3f middle = new Vector3f();
  private float texel;
  private boolean stale = true;

  Shadows() {
    glActiveTexture(GL_TEXTURE0 + ShaderProgram.SHADOW_UNIT);
    FrameTargets.allocate(texture, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, SIDE, SIDE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0 + ShaderProgram.COLOUR_UNIT);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
  }

  Matrix4fc matrix() {
    return matrix;
  }

  /** The side of one texel in metres, or 0 with no shadows. */
  float texel() {
    return texel;
  }

  void invalidate() {
    stale = true;
  }

  /**
   * Follows the camera. If the map must be drawn again, this clears and binds it, and answers true.
   */
  boolean begin(Camera camera, boolean enabled) {
    if (!enabled) {
      texel = 0;
      return false;
    }
    float radius =
        (float)
            Math.pow(
                1.5,
                Math.ceil(
                    Math.log(Math.max(SMALLEST_RADIUS, 1.1f * camera.distance())) / Math.log(1.5)));
    float step = radius / 4;
    float depth = 2 * radius + CASTER_REACH;
    Vec3 eye = camera.eye();
    camera
        .forward(middle)
        .mul(Math.max(camera.distance(), radius / 2))
        .add(eye.x(), eye.y(), eye.z());
    texel = 2 * radius / SIDE;
    wanted
        .setOrtho(-radius, radius, -radius, radius, -depth, depth)
        .lookAlong(-SUN.x(), -SUN.y(), -SUN.z(), 0, 0, 1)
        .translate(
            -step * Math.round(middle.x() / step),
            -step * Math.round(middle.y() / step),
            -step * Math.round(middle.z() / step));
    if (!stale && wanted.equals(matrix)) {
      return false;
    }
    stale = false;
    matrix.set(wanted);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, SIDE, SIDE);
    glClear(GL_DEPTH_BUFFER_BIT);
    return true;
  }
}
