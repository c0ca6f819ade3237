package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import org.dawnsmith.render.internal.view.Sketch;
import org.lwjgl.BufferUtils;

/**
 * Draws the lines and triangles of sketches. The core profile has no wide lines, so each line is an
 * instance of a strip.
 */
final class SketchPainter {
  private final ShaderProgram lineProgram = new ShaderProgram("line", "line");
  private final ShaderProgram triangleProgram = new ShaderProgram("triangle", "triangle");
  private final int lineArray = glGenVertexArrays();
  private final int triangleArray = glGenVertexArrays();
  private final int buffer = glGenBuffers();
  private final Uploader uploader = new Uploader();
  private FloatBuffer staging = BufferUtils.createFloatBuffer(0);

  SketchPainter() {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBindVertexArray(lineArray);
    Attributes.interleave(1, 3, 3, 1, 4);
    glBindVertexArray(triangleArray);
    Attributes.interleave(0, 3, 4);
  }

  void paint(Sketch sketch) {
    glDepthMask(false);
    paintTriangles(sketch);
    int lines = upload(sketch.lines()) / Sketch.LINE;
    lineProgram.use();
    glBindVertexArray(lineArray);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, lines);
    glDepthMask(true);
  }

  void paintTriangles(Sketch sketch) {
    int corners = upload(sketch.corners()) / Sketch.CORNER;
    triangleProgram.use();
    glBindVertexArray(triangleArray);
    glDrawArrays(GL_TRIANGLES, 0, corners);
  }

  private int upload(FloatBuffer written) {
    int floats = written.position();
    if (staging.capacity() < floats) {
      staging = BufferUtils.createFloatBuffer(written.capacity());
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    uploader.stream(GL_ARRAY_BUFFER, staging.clear().put(written.array(), 0, floats).flip());
    return floats;
  }
}
