package org.dawnsmith.model.internal;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.packages.Tag;

/** Finds room for an asset group in a package. */
public final class FreeEntries {
  /** Leaves the last entries to single assets, which Studio numbers from the highest. */
  private static final int STARTS = Tag.ENTRIES_PER_PACKAGE - 1024;

  private FreeEntries() {}

  /**
   * Where the search starts for a group of that name. Counting on from the highest entry would give
   * the groups of any two branches the same tags.
   */
  public static Tag startFor(String name, int packageId) {
    return Tag.of(
        packageId,
        Integer.remainderUnsigned(HexFormat.fromHexDigits(Sha256.of(name), 0, 8), STARTS));
  }

  /** The first run of that many free tags from a start, going round its package once. */
  public static Optional<List<Tag>> run(Tag start, int count, Predicate<Tag> isTaken) {
    int free = 0;
    for (int step = 0; step < Tag.ENTRIES_PER_PACKAGE + count; step++) {
      int index = (start.index() + step) % Tag.ENTRIES_PER_PACKAGE;
      free = isTaken.test(Tag.of(start.packageId(), index)) ? 0 : index == 0 ? 1 : free + 1;
      if (free == count) {
        return Optional.of(
            IntStream.rangeClosed(index + 1 - count, index)
                .mapToObj(at -> Tag.of(start.packageId(), at))
                .toList());
      }
    }
    return Optional.empty();
  }
}
