package org.dawnsmith.simulator.internal.staging;

import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import org.dawnsmith.mods.EntryChange;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * One entry of a command about tags.
 *
 * @param ranges empty if they are malformed
 */
public record TagPatch(
    Tag tag,
    int classId,
    int packageId,
    int size,
    int flags,
    Optional<List<EntryChange.Range>> ranges) {
  boolean preservesLayout() {
    return (flags & 1) != 0;
  }

  boolean isPokeSafe() {
    return (flags & 2) != 0;
  }

  boolean isForSpawns() {
    return (flags & 4) != 0;
  }

  boolean fitsIn(int length) {
    return ranges.orElseThrow().stream()
        .allMatch(range -> range.offset() >= 0 && range.bytes().length <= length - range.offset());
  }

  /** Empty unless every range finds the bytes that it expects. */
  Optional<TagData> appliedTo(TagData data) {
    if (data.length() != size || !fitsIn(size)) {
      return Optional.empty();
    }
    TagEditor patched = data.edit();
    for (EntryChange.Range range : ranges.orElseThrow()) {
      if (crcOf(data.bytes(range.offset(), range.bytes().length)) != range.oldCrc32()) {
        return Optional.empty();
      }
      patched.put(range.offset(), range.bytes());
    }
    return Optional.of(patched.toData(tag));
  }

  static int crcOf(byte[] bytes) {
    var crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }
}
