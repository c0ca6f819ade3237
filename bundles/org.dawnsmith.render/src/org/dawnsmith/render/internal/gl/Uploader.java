package org.dawnsmith.render.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.Buffer;
import org.eclipse.jdt.annotation.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * Sends a direct buffer of floats or ints to the driver in every frame. It keeps the buffer's
 * address, as LWJGL allocates to find one.
 */
final class Uploader {
  private @Nullable Buffer last;
  private long address;

  /** Replaces the contents of what is bound to a target with the values from 0 to the limit. */
  void stream(int target, Buffer values) {
    nglBufferData(target, bytes(values), addressOf(values), GL_STREAM_DRAW);
  }

  /** As {@link #stream}, for the part from an offset on. */
  void patch(int target, long offset, Buffer values) {
    nglBufferSubData(target, offset, bytes(values), addressOf(values));
  }

  private static long bytes(Buffer values) {
    return (long) values.limit() * Integer.BYTES;
  }

  private long addressOf(Buffer values) {
    if (values != last) {
      last = values;
      address = MemoryUtil.memAddress0(values);
    }
    return address;
  }
}
