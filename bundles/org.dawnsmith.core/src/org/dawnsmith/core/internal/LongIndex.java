package org.dawnsmith.core.internal;

/**
 * A map of fixed capacity from longs to numbers from 0, which never allocates and clears at once.
 */
public final class LongIndex {
  public static final int ABSENT = -1;

  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private final long[] keys;
  private final int[] values;

  /** A cell is in use if it has the present round. */
  private final int[] rounds;

  private final int shift;
  private int round = 1;

  /**
   * @param capacity the most keys that will ever be in it together
   */
  public LongIndex(int capacity) {
    int cells = Integer.highestOneBit(Math.max(1, 2 * capacity - 1)) << 1;
    keys = new long[cells];
    values = new int[cells];
    rounds = new int[cells];
    shift = Long.SIZE - Integer.numberOfTrailingZeros(cells);
  }

  public static long pair(int high, int low) {
    return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
  }

  public int get(long key) {
    int cell = cellOf(key);
    return rounds[cell] == round ? values[cell] : ABSENT;
  }

  /**
   * Answers the value that the key has already, or else gives it this one and answers {@link
   * #ABSENT}.
   */
  public int putIfAbsent(long key, int value) {
    int cell = cellOf(key);
    if (rounds[cell] == round) {
      return values[cell];
    }
    keys[cell] = key;
    values[cell] = value;
    rounds[cell] = round;
    return ABSENT;
  }

  public void clear() {
    round++;
  }

  private int cellOf(long key) {
    int cell = (int) (key * GOLDEN_RATIO >>> shift);
    while (rounds[cell] == round && keys[cell] != key) {
      cell = cell + 1 & keys.length - 1;
    }
    return cell;
  }
}
