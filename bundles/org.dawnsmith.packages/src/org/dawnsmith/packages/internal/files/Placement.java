package org.dawnsmith.packages.internal.files;

/** Where an entry's bytes lie: from an offset in one decoded block on through the next ones. */
public record Placement(int block, int offset, long size) {
  public static Placement unpack(long word) {
    return new Placement((int) (word & 0x3FFF), (int) (word >>> 14 & 0x3FFF) * 16, word >>> 28);
  }

  public long pack() {
    return block | (long) (offset / 16) << 14 | size << 28;
  }
}
