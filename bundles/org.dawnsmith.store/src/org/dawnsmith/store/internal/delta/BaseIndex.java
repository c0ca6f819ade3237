package org.dawnsmith.store.internal.delta;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Finds the lowest multiple of 16 at which a base holds eight given bytes. */
final class BaseIndex {
  static final int KEY_SIZE = Long.BYTES;
  static final int NONE = -1;

  private static final int STRIDE = 16;
  private static final int BATCH = 256;
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;
  private static final VarHandle KEY =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final byte[] base;

  /**
   * Open addressing, at most two thirds full; 0 is free. The bits of {@link #mask} hold offset / 16
   * + 1. The rest hold more of the hash, which spares most failed searches a visit to the base.
   */
  private final int[] slots;

  private final int mask;

  BaseIndex(byte[] base) {
    this.base = base;
    int count = Math.floorDiv(base.length - KEY_SIZE, STRIDE) + 1;
    slots = new int[Integer.highestOneBit(count + count / 2 + 1) * 2];
    mask = slots.length - 1;
    var found = new int[BATCH];
    for (int first = 0; first < count; first += BATCH) {
      add(first, Math.min(BATCH, count - first), found);
    }
  }

  /**
   * Nearly every slot is a cache miss. The first loop has no branch that depends on one, so the
   * processor fetches many at once, and the second then finds them in its cache.
   */
  private void add(int first, int count, int[] found) {
    for (int i = 0; i < count; i++) {
      found[i] = slots[hash(key(base, (first + i) * STRIDE)) & mask];
    }
    for (int number = first; number < first + count; number++) {
      long key = key(base, number * STRIDE);
      int slot = slotOf(key);
      if (slots[slot] == 0) {
        slots[slot] = hash(key) & ~mask | number + 1;
      }
    }
  }

  /** The offset in the base of the eight bytes at that position, or {@link #NONE}. */
  int find(byte[] bytes, int position) {
    int entry = slots[slotOf(key(bytes, position))];
    return entry == 0 ? NONE : offsetOf(entry);
  }

  /** The slot that holds the key, or the free one where it belongs. */
  private int slotOf(long key) {
    int hash = hash(key);
    int slot = hash & mask;
    while (slots[slot] != 0
        && (((slots[slot] ^ hash) & ~mask) != 0 || key(base, offsetOf(slots[slot])) != key)) {
      slot = slot + 1 & mask;
    }
    return slot;
  }

  private int offsetOf(int entry) {
    return ((entry & mask) - 1) * STRIDE;
  }

  private static int hash(long key) {
    return (int) ((key ^ key >>> 32) * GOLDEN_RATIO >>> 32);
  }

  private static long key(byte[] bytes, int position) {
    return (long) KEY.get(bytes, position);
  }
}
