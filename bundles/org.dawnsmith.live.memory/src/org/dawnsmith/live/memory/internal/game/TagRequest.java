package org.dawnsmith.live.memory.internal.game;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.mods.EntryChange;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.simulator.internal.staging.TagPatch;
import org.dawnsmith.simulator.internal.staging.TagResult;

/**
 * The manifest mapping of a command about tags, which is checked whole before any of it is used.
 */
final class TagRequest {
  private static final int MAGIC = 0x464D5353;
  private static final int HEADER_SIZE = 64;
  private static final int MAX_SIZE = 16 << 20;
  private static final int MAX_COUNT = 0xFFFF;
  private static final int ENTRY_SIZE = 32;
  private static final int RANGE_HEAD = 12;
  private static final int RESULT_SIZE = 8;

  private final ByteBuffer bytes;
  private final List<TagPatch> entries;
  private final int results;

  private TagRequest(ByteBuffer bytes, List<TagPatch> entries, int results) {
    this.bytes = bytes;
    this.entries = entries;
    this.results = results;
  }

  /**
   * Empty if it is malformed.
   *
   * @param request the id of the command
   */
  static Optional<TagRequest> in(ByteBuffer bytes, int request) {
    int size = bytes.limit();
    if (size < HEADER_SIZE
        || size > MAX_SIZE
        || bytes.getInt(0) != MAGIC
        || bytes.getShort(4) != 1
        || bytes.getInt(8) != request) {
      return Optional.empty();
    }
    long count = Integer.toUnsignedLong(bytes.getInt(12));
    long patchBytes = Integer.toUnsignedLong(bytes.getInt(20));
    long first = bytes.getLong(24);
    long patches = bytes.getLong(32);
    long results = bytes.getLong(40);
    if (count > MAX_COUNT
        || first < HEADER_SIZE
        || (first | results) % 4 != 0
        || !isInside(first, count * ENTRY_SIZE, size)
        || !isInside(patches, patchBytes, size)
        || !isInside(results, count * RESULT_SIZE, size)) {
      return Optional.empty();
    }
    ByteBuffer blob = bytes.slice((int) patches, (int) patchBytes).order(ByteOrder.LITTLE_ENDIAN);
    var entries = new ArrayList<TagPatch>();
    for (int at = (int) first; entries.size() < count; at += ENTRY_SIZE) {
      int packageId = bytes.getInt(at + 20);
      if (packageId >>> 16 != 0) {
        return Optional.empty();
      }
      entries.add(
          new TagPatch(
              new Tag(bytes.getInt(at)),
              bytes.getInt(at + 4),
              packageId,
              bytes.getInt(at + 16),
              bytes.get(at + 9),
              ranges(blob, bytes.getInt(at + 12), Short.toUnsignedInt(bytes.getShort(at + 10)))));
    }
    return Optional.of(new TagRequest(bytes, entries, (int) results));
  }

  List<TagPatch> entries() {
    return entries;
  }

  /**
   * @param answers one for each entry
   */
  void answer(List<TagResult> answers) {
    int at = results;
    for (TagResult result : answers) {
      bytes
          .put(at, (byte) result.outcome().ordinal())
          .put(at + 1, (byte) result.tier())
          .putInt(at + 4, result.detail());
      at += RESULT_SIZE;
    }
  }

  private static Optional<List<EntryChange.Range>> ranges(ByteBuffer blob, int first, int count) {
    var ranges = new ArrayList<EntryChange.Range>();
    long at = first;
    while (ranges.size() < count) {
      if (!isInside(at, RANGE_HEAD, blob.limit())) {
        return Optional.empty();
      }
      int head = (int) at;
      int length = blob.getInt(head + 4);
      if (length <= 0 || !isInside(at + RANGE_HEAD, length, blob.limit())) {
        return Optional.empty();
      }
      var data = new byte[length];
      blob.get(head + RANGE_HEAD, data);
      ranges.add(new EntryChange.Range(blob.getInt(head), data, blob.getInt(head + 8)));
      at += RANGE_HEAD + (length + 3L & ~3L);
    }
    return Optional.of(ranges);
  }

  private static boolean isInside(long start, long length, int size) {
    return start >= 0 && start <= size && length <= size - start;
  }
}
