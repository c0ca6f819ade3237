package org.dawnsmith.packages;

/** Consecutive bytes of a tag. */
public record ByteRange(int offset, int length) {
  /** The offset after the last byte. */
  public int end() {
    return offset + length;
  }

  /** The part of it between two offsets, which may be empty. */
  public ByteRange clipped(int from, int to) {
    int start = Math.max(offset, from);
    return new ByteRange(start, Math.max(0, Math.min(end(), to) - start));
  }
}
