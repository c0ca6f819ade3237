package org.dawnsmith.loadcheck.internal.references;

import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * Finds the words that could be tags in an entry that streams past, however large it is. All pieces
 * but the last must be whole words.
 */
final class TagWords extends OutputStream {
  static final int FIRST_PACKAGE = 0x100;
  static final int LAST_PACKAGE = 0x19FF;
  private static final int FIRST_TAG = Tag.of(FIRST_PACKAGE, 0).value();
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  private final BitSet packages;
  private final List<Word> found = new ArrayList<>();
  private int position;

  record Word(int offset, int value) {}

  /**
   * @param packages the ids of those that exist
   */
  TagWords(BitSet packages) {
    this.packages = packages.get(FIRST_PACKAGE, LAST_PACKAGE + 1);
  }

  List<Word> found() {
    return found;
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  @NonNullByDefault({})
  public void write(byte[] bytes, int offset, int length) {
    if (position % Integer.BYTES != 0) {
      throw new IllegalStateException("A piece ended within a word");
    }
    int span = packages.length() * Tag.ENTRIES_PER_PACKAGE;
    int end = offset + length - Integer.BYTES;
    for (int at = next(bytes, offset, end, span);
        at <= end;
        at = next(bytes, at + Integer.BYTES, end, span)) {
      int word = (int) WORDS.get(bytes, at);
      if (packages.get((word - FIRST_TAG) / Tag.ENTRIES_PER_PACKAGE)) {
        found.add(new Word(position + at - offset, word));
      }
    }
    position += length;
  }

  /** One comparison rules out nearly every word. */
  private static int next(byte[] bytes, int from, int end, int span) {
    for (int at = from; at <= end; at += Integer.BYTES) {
      if (Integer.compareUnsigned((int) WORDS.get(bytes, at) - FIRST_TAG, span) < 0) {
        return at;
      }
    }
    return end + 1;
  }
}
