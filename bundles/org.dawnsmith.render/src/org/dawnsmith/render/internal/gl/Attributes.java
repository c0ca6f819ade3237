package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.util.stream.IntStream;

/** Describes vertex buffers to the bound vertex array. */
final class Attributes {
  private Attributes() {}

  /**
   * Reads the bound buffer as rows of float attributes, at locations from 0.
   *
   * @param divisor 0 for a row to each vertex, 1 for a row to each instance
   */
  static void interleave(int divisor, int... sizes) {
    int stride = IntStream.of(sizes).sum() * Float.BYTES;
    long offset = 0;
    for (int location = 0; location < sizes.length; location++) {
      glEnableVertexAttribArray(location);
      glVertexAttribPointer(location, sizes[location], GL_FLOAT, false, stride, offset);
      glVertexAttribDivisor(location, divisor);
      offset += sizes[location] * Float.BYTES;
    }
  }
}
