package org.dawnsmith.store.internal.delta;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dawnsmith.store.internal.delta.Delta.Kind;
import org.dawnsmith.store.internal.delta.Delta.Operation;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Studio's greedy encoder. A delta's file is named by its hash, so a better choice of operations
 * would show in Git as a change whenever the other editor saved the same bytes.
 */
final class DeltaEncoder {
  private static final int LONGEST_RUN = 0x10000;

  private final byte[] base;
  private final byte[] result;
  private final List<Operation> operations = new ArrayList<>();
  private @Nullable BaseIndex index;

  private int position;

  /** Where the base would go on if the unmatched bytes had replaced as many of its own. */
  private long expected;

  /** How many unmatched bytes lie just before the position, not yet in an operation. */
  private int waiting;

  private DeltaEncoder(byte[] base, byte[] result) {
    this.base = base;
    this.result = result;
  }

  static List<Operation> encode(byte[] base, byte[] result) {
    var encoder = new DeltaEncoder(base, result);
    while (encoder.position < result.length) {
      encoder.step();
    }
    encoder.flush();
    return encoder.operations;
  }

  private void step() {
    boolean inPlace = expected < base.length && base[(int) expected] == result[position];
    int candidate = inPlace ? (int) expected : indexed();
    int length = candidate == BaseIndex.NONE ? 0 : matchLength(candidate);
    if (length >= BaseIndex.KEY_SIZE || inPlace && waiting == 0) {
      flush();
      // Each match runs as far as it can, so the next copy never continues this one.
      operations.add(new Operation(Kind.COPY, candidate, length, null));
      position += length;
      expected = candidate + length;
    } else {
      position++;
      expected++;
      if (++waiting == LONGEST_RUN) {
        flush();
      }
    }
  }

  private int indexed() {
    if (result.length - position < BaseIndex.KEY_SIZE) {
      return BaseIndex.NONE;
    }
    BaseIndex built = index;
    if (built == null) {
      built = new BaseIndex(base);
      index = built;
    }
    return built.find(result, position);
  }

  private int matchLength(int offset) {
    int most = Math.min(base.length - offset, result.length - position);
    int mismatch = Arrays.mismatch(base, offset, offset + most, result, position, position + most);
    return mismatch < 0 ? most : mismatch;
  }

  private void flush() {
    if (waiting == 0) {
      return;
    }
    byte[] run = Arrays.copyOfRange(result, position - waiting, position);
    if (base.length == 0) {
      operations.add(new Operation(Kind.ADD, 0, waiting, run));
    } else {
      int offset = (int) ((expected - waiting) % base.length);
      operations.add(new Operation(Kind.XOR, offset, waiting, Delta.xor(run, base, offset)));
    }
    waiting = 0;
  }
}
