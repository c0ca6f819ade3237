package org.dawnsmith.packages;

/** Consecutive bytes of a tag. */
public record ByteRange(int offset, int length) {
  /** The offset after the last byte. */
  public int end() {
    return offset + length;
  }
}
