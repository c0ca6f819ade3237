package org.dawnsmith.mods.internal.merge;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/**
 * How one entry may be combined with another mod's version of it.
 *
 * @param stock of the installed bytes; of none for an added entry
 */
public record MergeEntry(
    Tag tag,
    Kind kind,
    Fingerprint stock,
    int builtSize,
    Diffs diffs,
    List<TableOp> ops,
    List<RowIndexSite> sites) {
  private static final int SIZE = 64;
  private static final int SITE_SIZE = 8;
  private static final int OWN_OP = 0x8000;

  /** The ordinals are the file's numbers. */
  public enum Kind {
    /** Goes whole to the mod that loads last. */
    OPAQUE,
    /** Merged by its ops, or without any by aligned 8-byte words. */
    TABLE,
    /** Merged as the union of the listed entries. */
    MANIFEST,
    ADDED
  }

  /** Its indices into its own arrays need no sites then, as it moves as a whole. */
  MergeEntry asOpaque() {
    return new MergeEntry(
        tag,
        Kind.OPAQUE,
        stock,
        builtSize,
        Diffs.NONE,
        List.of(),
        sites.stream().filter(site -> !isOwn(site)).toList());
  }

  /** How many bytes of a merge file it takes, with its shapes. */
  long size() {
    return SIZE
        + diffs.size()
        + ops.stream().mapToLong(op -> TableOp.SIZE + ShapeList.sizeOf(op.shape())).sum()
        + (long) SITE_SIZE * sites.size();
  }

  /** The arrays that its ops append to, and those that its sites name. */
  Stream<Growth> targets() {
    return Stream.concat(
        ops.stream()
            .flatMap(
                op ->
                    op instanceof TableOp.Listed listed
                        ? listed.target().stream()
                        : Stream.empty()),
        sites.stream().map(RowIndexSite::target));
  }

  private boolean isOwn(RowIndexSite site) {
    return site.target().table().tag().equals(tag);
  }

  void writeTo(OutputStream out, List<Growth> targets, Map<TableOp, Integer> shapeNumbers)
      throws IOException {
    out.write(
        new TagEditor(SIZE)
            .put32(0, tag.index())
            .put8(4, kind.ordinal())
            .put32(8, (int) stock.size())
            .put32(12, builtSize)
            .put(16, HexFormat.of().parseHex(stock.sha256()))
            .put32(48, diffs.count())
            .put32(52, ops.size())
            .put32(56, sites.size())
            .toArray());
    diffs.records().writeTo(out);
    for (TableOp op : ops) {
      out.write(op.toRecord(shapeNumbers.get(op)));
    }
    for (RowIndexSite site : sites) {
      out.write(
          new TagEditor(SITE_SIZE)
              .put32(0, site.offset())
              .put8(4, site.width())
              .put8(5, site.signed() ? 1 : 0)
              .put16(
                  6,
                  isOwn(site)
                      ? OWN_OP + TableOp.indexOf(site.target().table())
                      : targets.indexOf(site.target()))
              .toArray());
    }
  }
}
