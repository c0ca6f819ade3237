package org.dawnsmith.mods.internal.combining;

import java.nio.ByteBuffer;
import java.util.List;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * What a merge file says of one entry.
 *
 * @param diffs their records, known to be ascending and inside the stock size
 * @param ops each nested one after its parent
 */
public record EntryRecipe(
    Tag tag,
    Kind kind,
    int stockSize,
    int builtSize,
    String stockHash,
    ByteBuffer diffs,
    List<ArrayOp> ops,
    List<Site> sites) {

  /** In the order of the file's numbers. */
  public enum Kind {
    OPAQUE,
    TABLE,
    MANIFEST,
    ADDED
  }

  /**
   * A field that holds the index of a row which the mod adds.
   *
   * @param stockRows of the array that it indexes; so are the built rows
   */
  record Site(
      int offset, int width, boolean signed, ArrayName array, int stockRows, int builtRows) {
    long valueIn(TagData data) {
      long value = 0;
      for (int at = width - 1; at >= 0; at--) {
        value = value << Byte.SIZE | data.u8(offset + at);
      }
      return value > largest() ? value - (1L << Byte.SIZE * width) : value;
    }

    long largest() {
      return (1L << Byte.SIZE * width - (signed ? 1 : 0)) - 1;
    }
  }

  /** Whether the entry is combined row by row. */
  public boolean hasOps() {
    return !ops.isEmpty();
  }
}
