package org.dawnsmith.occlusion.internal.format;

/** An array of bit fields, which fill 32-bit words from the low bit. */
final class Bits {
  private final int[] words;
  private long position;

  Bits(int[] words) {
    this.words = words;
  }

  /** Zeroed room for that many bits. */
  static Bits sized(long bits) {
    return new Bits(new int[Math.toIntExact(wordCount(bits))]);
  }

  static long wordCount(long bits) {
    return (bits + 31) / 32;
  }

  /** The number of bits that a value needs; none for 0. */
  static int lengthOf(int value) {
    return 32 - Integer.numberOfLeadingZeros(value);
  }

  int read(int width) {
    int value = 0;
    for (int bit = 0; bit < width; bit++, position++) {
      value |= (words[(int) (position / 32)] >>> position % 32 & 1) << bit;
    }
    return value;
  }

  void write(int value, int width) {
    for (int bit = 0; bit < width; bit++, position++) {
      words[(int) (position / 32)] |= (value >>> bit & 1) << position % 32;
    }
  }

  int[] words() {
    return words;
  }
}
