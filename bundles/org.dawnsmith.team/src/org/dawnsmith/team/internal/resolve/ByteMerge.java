package org.dawnsmith.team.internal.resolve;

import java.util.Arrays;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.store.internal.delta.Delta;
import org.dawnsmith.store.internal.delta.Delta.Operation;

/** Combines two edited versions of the same bytes. */
public final class ByteMerge {
  private ByteMerge() {}

  /**
   * @throws Refusal with the cause alone, if both change one byte or its place is not certain
   */
  public static byte[] combine(byte[] base, byte[] first, byte[] second) {
    if (Arrays.equals(first, second)) {
      return first;
    } else if (first.length == base.length) {
      return patched(base, first, second);
    } else if (second.length == base.length) {
      return patched(base, second, first);
    }
    throw new Refusal("both change its size");
  }

  /** How many leading bytes of the base are certainly still at their offsets in the other. */
  public static int inPlace(byte[] base, byte[] other) {
    if (base.length == other.length) {
      return base.length;
    }
    int common = Math.min(base.length, other.length);
    int at = 0;
    int settled = 0;
    for (Operation operation : Delta.between(base, other).operations()) {
      if (operation.kind() == Delta.Kind.COPY && at < common) {
        if (operation.offset() != at) {
          break;
        }
        settled = at + operation.length();
      }
      at += operation.length();
    }
    return Math.min(settled, common);
  }

  /** The target with the changes of a version that has the base's size. */
  private static byte[] patched(byte[] base, byte[] edited, byte[] target) {
    byte[] result = target.clone();
    int limit = inPlace(base, target);
    for (int at = 0; at < base.length; at++) {
      if (edited[at] != base[at]) {
        if (at >= limit) {
          throw new Refusal(
              "one changes the byte at 0x"
                  + Numbers.shortHex(at)
                  + ", which the other moves or cuts off");
        } else if (target[at] != base[at] && target[at] != edited[at]) {
          throw new Refusal("both change the byte at 0x" + Numbers.shortHex(at));
        }
        result[at] = edited[at];
      }
    }
    return result;
  }
}
