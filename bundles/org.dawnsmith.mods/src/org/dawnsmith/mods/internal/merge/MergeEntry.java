package org.dawnsmith.mods.internal.merge;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/**
 * How one entry may be combined with another mod's version of it.
 *
 * @param stock of the installed bytes; of none for an added entry
 */
public record MergeEntry(
    Tag tag, Kind kind, Fingerprint stock, int builtSize, Diffs diffs, List<RowIndexSite> sites) {
  static final int SIZE = 64;
  static final int SITE_SIZE = 8;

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

  MergeEntry asOpaque() {
    return new MergeEntry(tag, Kind.OPAQUE, stock, builtSize, Diffs.NONE, sites);
  }

  void writeTo(OutputStream out, List<Growth> targets) throws IOException {
    out.write(
        new TagEditor(SIZE)
            .put32(0, tag.index())
            .put8(4, kind.ordinal())
            .put32(8, (int) stock.size())
            .put32(12, builtSize)
            .put(16, HexFormat.of().parseHex(stock.sha256()))
            .put32(48, diffs.count())
            .put32(56, sites.size())
            .toArray());
    diffs.records().writeTo(out);
    for (RowIndexSite site : sites) {
      out.write(
          new TagEditor(SITE_SIZE)
              .put32(0, site.offset())
              .put8(4, site.width())
              .put8(5, site.signed() ? 1 : 0)
              .put16(6, targets.indexOf(site.target()))
              .toArray());
    }
  }
}
