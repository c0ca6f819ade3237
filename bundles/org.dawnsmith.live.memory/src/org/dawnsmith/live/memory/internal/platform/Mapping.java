package org.dawnsmith.live.memory.internal.platform;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A view of shared memory. Closing it while another thread uses it is not safe. */
public final class Mapping implements AutoCloseable {
  private static final VarHandle INTS =
      MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final VarHandle LONGS =
      MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final ByteBuffer bytes;
  private final Runnable release;
  private boolean closed;

  Mapping(ByteBuffer bytes, Runnable release) {
    this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
    this.release = release;
  }

  /**
   * The memory, little-endian, for plain access at absolute offsets. It is empty once the mapping
   * is closed; a slice of it must not be kept, as it would point at unmapped memory.
   */
  public ByteBuffer bytes() {
    return bytes;
  }

  /** Reads an aligned value after every earlier read and write, and before every later one. */
  public int getOrdered(int offset) {
    VarHandle.fullFence();
    return (int) INTS.getVolatile(bytes, offset);
  }

  /** As {@link #getOrdered}; the value is never torn. */
  public long getLongOrdered(int offset) {
    VarHandle.fullFence();
    return (long) LONGS.getVolatile(bytes, offset);
  }

  /** Writes an aligned value after every earlier read and write, and before every later one. */
  public void putOrdered(int offset, int value) {
    INTS.setVolatile(bytes, offset, value);
    VarHandle.fullFence();
  }

  /** As {@link #putOrdered}; the value is never torn. */
  public void putLongOrdered(int offset, long value) {
    LONGS.setVolatile(bytes, offset, value);
    VarHandle.fullFence();
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      bytes.limit(0);
      release.run();
    }
  }
}
