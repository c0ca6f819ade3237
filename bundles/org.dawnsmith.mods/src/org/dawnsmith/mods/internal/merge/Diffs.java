package org.dawnsmith.mods.internal.merge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * The runs in which an entry differs from its stock bytes.
 *
 * @param size of their records in a merge file
 * @param records writes those
 */
public record Diffs(int count, long size, Disk.Content records) {
  static final Diffs NONE = new Diffs(0, 0, out -> {});

  /** Records up to this share of their entry stay in memory; larger ones are made again. */
  private static final int KEPT_SHARE = 16;

  static Diffs ofRuns(TagData stock, List<ByteRange> runs) {
    var records = new TagEditor(0);
    for (ByteRange run : runs) {
      int at = records.append(8 + run.length(), 1);
      records.put32(at, run.offset()).put32(at + 4, run.length());
      records.put(at + 8, stock.bytes(run.offset(), run.length()));
    }
    return new Diffs(runs.size(), records.length(), out -> out.write(records.toArray()));
  }

  /**
   * The maximal runs of an entry that keeps its size, with none crossing the size word's edge.
   *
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
