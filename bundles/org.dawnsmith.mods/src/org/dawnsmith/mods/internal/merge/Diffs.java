package org.dawnsmith.mods.internal.merge;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.packages.TagData;

/**
 * The maximal runs in which an entry differs from stock bytes of the same size, with none crossing
 * the size word's edge.
 *
 * @param size of their records in a merge file
 * @param records writes those
 */
public record Diffs(int count, long size, Disk.Content records) {
  static final Diffs NONE = new Diffs(0, 0, out -> {});

  /** Records up to this share of their entry stay in memory; larger ones are made again. */
  private static final int KEPT_SHARE = 16;

  /**
   * @param stock writes the installed bytes
   */
  static Diffs of(TagData built, Disk.Content stock) {
    var runs = new DiffRuns(built, 0, built.length() / KEPT_SHARE);
    try {
      runs.findIn(stock);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    long size = runs.size();
    return new Diffs(
        runs.count(),
        size,
        runs.hasRecords()
            ? runs::writeRecords
            : out -> {
              var again = new DiffRuns(built, Math.toIntExact(size), Math.toIntExact(size));
              again.findIn(stock);
              again.writeRecords(out);
            });
  }
}
