package org.dawnsmith.packages.internal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.ScanCache;
import org.dawnsmith.packages.internal.files.MiscRegion;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageHeader;
import org.dawnsmith.packages.internal.files.PackageSet;

/** The names of tags, from the rows of every file: one package may name another's tag. */
public final class NameIndex {
  private final PackageSet packages;
  private final Lazy<SortedMap<Tag, String>> all;

  public NameIndex(PackageSet packages, ClassIndex classes, ScanCache cache) {
    this.packages = packages;
    all = new Lazy<>(() -> decode(cache.get("names-2", () -> scan(classes))));
  }

  public Optional<String> of(Tag tag) {
    return Optional.ofNullable(all.get().get(tag));
  }

  public SortedMap<Tag, String> all() {
    return all.get();
  }

  /** Each row is a tag, a length and that many bytes of UTF-8. */
  private ByteBuffer scan(ClassIndex classes) {
    var texts = new TreeMap<Tag, byte[]>();
    var rows = new ArrayList<MiscRegion.NameRow>();
    Parallel.map(packages.allFiles(), NameIndex::rowsOf).forEach(rows::addAll);
    valid(rows, classes::contains)
        .forEach((tag, name) -> texts.put(tag, name.getBytes(StandardCharsets.UTF_8)));
    ByteBuffer bytes =
        ScanCache.buffer(
            texts.values().stream().mapToInt(text -> 2 * Integer.BYTES + text.length).sum());
    texts.forEach((tag, text) -> bytes.putInt(tag.value()).putInt(text.length).put(text));
    return bytes;
  }

  private static SortedMap<Tag, String> decode(ByteBuffer bytes) {
    var names = new TreeMap<Tag, String>();
    while (bytes.hasRemaining()) {
      var tag = new Tag(bytes.getInt());
      var text = new byte[bytes.getInt()];
      bytes.get(text);
      names.put(tag, new String(text, StandardCharsets.UTF_8));
    }
    return Collections.unmodifiableSortedMap(names);
  }

  private static List<MiscRegion.NameRow> rowsOf(PackageFile file) {
    PackageHeader header = file.header();
    long entryTable =
        header.u32(
            header.layout() == 0 ? PackageHeader.ENTRY_COUNT + 4 : PackageHeader.METADATA_REGION);
    return header.u32(PackageHeader.MISC_REGION) < entryTable
        ? file.misc().soundNames()
        : List.of();
  }

  /**
   * Old generations may have used an index for another tag, so a row counts only if its class fits.
   */
  private static Map<Tag, String> valid(
      List<MiscRegion.NameRow> rows, BiPredicate<Tag, Integer> isOfClass) {
    var found = new HashMap<Tag, String>();
    var ambiguous = new HashSet<Tag>();
    for (MiscRegion.NameRow row : new LinkedHashSet<>(rows)) {
      if (isOfClass.test(row.tag(), row.reference())
          && !found.computeIfAbsent(row.tag(), tag -> row.name()).equals(row.name())) {
        ambiguous.add(row.tag());
      }
    }
    found.keySet().removeAll(ambiguous);
    return found;
  }
}
