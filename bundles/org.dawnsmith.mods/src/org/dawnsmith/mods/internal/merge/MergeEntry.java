package org.dawnsmith.mods.internal.merge;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * How one entry may be combined with another mod's version of it.
 *
 * @param stock the installed bytes; none for an added entry
 */
public record MergeEntry(
    Kind kind, TagData stock, int builtSize, List<Diff> diffs, List<Site> sites) {
  static final int SIZE = 64;

  /** The ordinals are the file's numbers. */
  public enum Kind {
    /** Goes whole to the mod that loads last. */
    OPAQUE,
    /** Merged by aligned 8-byte words. */
    TABLE,
    /** Merged as the union of the listed entries. */
    MANIFEST,
    ADDED
  }

  /** A run of bytes that differ from stock. */
  public record Diff(int offset, int length) {}

  /**
   * The maximal runs in which two versions of one size differ, with none crossing the size word's
   * edge.
   */
  static List<Diff> diffs(TagData stock, TagData built) {
    int edge = stock.has(0, Long.BYTES) && stock.i64(0) == stock.length() ? Long.BYTES : 0;
    var diffs = new ArrayList<Diff>();
    int at = 0;
    while (at < stock.length()) {
      int first = at++;
      if (stock.u8(first) != built.u8(first)) {
        while (at < stock.length() && at != edge && stock.u8(at) != built.u8(at)) {
          at++;
        }
        diffs.add(new Diff(first, at - first));
      }
    }
    return diffs;
  }

  long diffBytes() {
    return diffs.stream().mapToLong(diff -> 8 + diff.length).sum();
  }

  MergeEntry asOpaque() {
    return new MergeEntry(Kind.OPAQUE, stock, builtSize, List.of(), sites);
  }

  void appendTo(TagEditor out, List<Growth> targets) {
    int at = out.append(SIZE, 1);
    out.put32(at, stock.tag().index())
        .put8(at + 4, kind.ordinal())
        .put32(at + 8, stock.length())
        .put32(at + 12, builtSize)
        .put(at + 16, HexFormat.of().parseHex(stock.sha256()))
        .put32(at + 48, diffs.size())
        .put32(at + 56, sites.size());
    for (Diff diff : diffs) {
      at = out.append(8 + diff.length, 1);
      out.put32(at, diff.offset)
          .put32(at + 4, diff.length)
          .put(at + 8, stock.bytes(diff.offset, diff.length));
    }
    for (Site site : sites) {
      at = out.append(8, 1);
      out.put32(at, site.offset())
          .put8(at + 4, site.width())
          .put8(at + 5, site.signed() ? 1 : 0)
          .put16(at + 6, targets.indexOf(site.target()));
    }
  }
}
