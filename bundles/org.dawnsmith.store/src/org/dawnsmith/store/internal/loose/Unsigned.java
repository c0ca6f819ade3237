package org.dawnsmith.store.internal.loose;

import org.dawnsmith.core.internal.Numbers;

/** Little-endian numbers of 1 to 8 bytes. */
final class Unsigned {
  private Unsigned() {}

  static long get(byte[] bytes, int at, int width) {
    long value = 0;
    for (int index = width - 1; index >= 0; index--) {
      value = value << Byte.SIZE | Byte.toUnsignedInt(bytes[at + index]);
    }
    return value;
  }

  static void put(byte[] bytes, int at, int width, long value) {
    for (int index = 0; index < width; index++) {
      bytes[at + index] = (byte) (value >>> index * Byte.SIZE);
    }
  }

  /** Two upper-case digits for each byte. */
  static String hex(long value, int width) {
    return Numbers.hex(value).substring(2 * (Long.BYTES - width));
  }
}
