package org.dawnsmith.team.internal.rebase;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.team.internal.resolve.ByteMerge;

/** Makes in a tag's new bytes the changes that were made to its old ones. */
final class BytePatch {
  private static final int WORD = 4;

  /** How much on either side of a change shows where it is. */
  private static final int CONTEXT = 32;

  private final byte[] old;
  private final byte[] now;

  /** One character for each byte, to search in. */
  private final String oldText;

  private final String nowText;
  private final int inPlace;

  private BytePatch(byte[] old, byte[] now) {
    this.old = old;
    this.now = now;
    oldText = new String(old, StandardCharsets.ISO_8859_1);
    nowText = new String(now, StandardCharsets.ISO_8859_1);
    inPlace = ByteMerge.inPlace(old, now);
  }

  /**
   * @throws Refusal with the cause alone, if the bytes under a change no longer match
   */
  static byte[] carry(byte[] old, byte[] edited, byte[] now) {
    if (edited.length != old.length) {
      try {
        return ByteMerge.combine(old, edited, now);
      } catch (Refusal e) {
        throw new Refusal("it does not combine with the game's own changes: " + e.getMessage());
      }
    }
    var patch = new BytePatch(old, now);
    byte[] result = now.clone();
    int start = 0;
    // By whole words, since half of a new float is no float at all.
    while (start < old.length) {
      int end = start;
      while (end < old.length && differs(old, edited, end)) {
        end = Math.min(end + WORD, old.length);
      }
      if (end > start) {
        System.arraycopy(edited, start, result, patch.placeOf(start, end, edited), end - start);
      }
      start = end + WORD;
    }
    return result;
  }

  private static boolean differs(byte[] first, byte[] second, int word) {
    int end = Math.min(word + WORD, first.length);
    return !Arrays.equals(first, word, end, second, word, end);
  }

  private int placeOf(int start, int end, byte[] edited) {
    int from = Math.max(0, start - CONTEXT);
    String context = oldText.substring(from, Math.min(old.length, end + CONTEXT));
    if (end <= inPlace && nowText.startsWith(context, from)) {
      return start;
    }
    int found = nowText.indexOf(context);
    if (found >= 0
        && found == nowText.lastIndexOf(context)
        && oldText.indexOf(context) == oldText.lastIndexOf(context)) {
      return found + start - from;
    } else if (end <= inPlace
        && (Arrays.equals(old, start, end, now, start, end)
            || Arrays.equals(edited, start, end, now, start, end))) {
      return start;
    }
    throw new Refusal(
        "the bytes that it changes at 0x"
            + Numbers.shortHex(start)
            + (found >= 0
                ? " could now be in several places"
                : " are not the same in the new data"));
  }
}
