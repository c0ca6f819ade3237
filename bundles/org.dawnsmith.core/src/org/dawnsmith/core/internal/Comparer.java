package org.dawnsmith.core.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Compares what is written to it with what a stream gives. */
@NonNullByDefault({})
final class Comparer extends OutputStream {
  private final InputStream in;
  private final byte[] piece;
  private int used;
  private int filled;
  private boolean differs;

  Comparer(InputStream in, int pieceSize) {
    this.in = in;
    piece = new byte[pieceSize];
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int at = offset; at < offset + length && !differs; ) {
      int count = Math.min(available(), offset + length - at);
      differs = count == 0 || !Arrays.equals(piece, used, used + count, bytes, at, at + count);
      used += count;
      at += count;
    }
  }

  /** Whether all was the same, and the stream has no more. */
  boolean isSame() throws IOException {
    return !differs && available() == 0;
  }

  private int available() throws IOException {
    if (used == filled) {
      used = 0;
      filled = Math.max(0, in.read(piece));
    }
    return filled - used;
  }
}
