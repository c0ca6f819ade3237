package org.dawnsmith.store.internal.delta;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dawnsmith.store.internal.delta.Delta.Kind;
import org.dawnsmith.store.internal.delta.Delta.Operation;

/**
 * Starts each copy as early as it can. After an insertion or a deletion, Studio's encoder finds the
 * base again only at a multiple of 16, and stores the unchanged bytes up to there.
 */
final class Tightening {
  /** A smaller saving is not worth a file that differs from Studio's. */
  private static final int LEAST_SAVING = 128;

  private static final int LEAST_SAVING_PERCENT = 5;

  /** How much further than its own length a copy may reach back, which keeps the work linear. */
  private static final int REACH = 32;

  private Tightening() {}

  /** Operations that store fewer bytes, or those given if the difference is slight. */
  static List<Operation> of(List<Operation> operations, byte[] base, byte[] result) {
    var tight = new ArrayList<Operation>();
    int position = 0;
    for (Operation operation : operations) {
      int back = operation.kind() == Kind.COPY ? matchBefore(operation, position, base, result) : 0;
      cut(tight, back);
      tight.add(
          back == 0
              ? operation
              : new Operation(
                  Kind.COPY, operation.offset() - back, operation.length() + back, null));
      position += operation.length();
    }
    long saving = stored(operations) - stored(tight);
    return saving >= LEAST_SAVING && 100 * saving > LEAST_SAVING_PERCENT * stored(tight)
        ? tight
        : operations;
  }

  private static int matchBefore(Operation copy, int position, byte[] base, byte[] result) {
    long most = Math.min(Math.min(copy.offset(), position), (long) copy.length() + REACH);
    int back = 0;
    while (back < most && base[copy.offset() - back - 1] == result[position - back - 1]) {
      back++;
    }
    return back;
  }

  /** Takes that many bytes off the end of what the operations give. */
  private static void cut(List<Operation> operations, int count) {
    for (int rest = count; rest > 0; ) {
      Operation last = operations.removeLast();
      int kept = last.length() - rest;
      if (kept > 0) {
        operations.add(
            new Operation(
                last.kind(),
                last.offset(),
                kept,
                last.data() instanceof byte[] data ? Arrays.copyOf(data, kept) : null));
      }
      rest -= last.length();
    }
  }

  private static long stored(List<Operation> operations) {
    return operations.stream()
        .filter(operation -> operation.kind() != Kind.COPY)
        .mapToLong(Operation::length)
        .sum();
  }
}
