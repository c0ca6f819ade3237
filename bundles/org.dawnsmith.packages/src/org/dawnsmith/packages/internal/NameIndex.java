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
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.cache.ScanCache;
import org.dawnsmith.packages.internal.files.MiscRegion;
import org.dawnsmith.packages.internal.files.PackageSet;

/**
 * The names of tags. One name takes only its own package's files; all of them come from the cache.
 */
public final class NameIndex {
  private final PackageSet packages;
  private final Catalog catalog;
  private final Map<Integer, Map<Tag, String>> byPackage = new ConcurrentHashMap<>();
  private final Lazy<SortedMap<Tag, String>> all;

  public NameIndex(PackageSet packages, Catalog catalog, ClassIndex classes, ScanCache cache) {
    this.packages = packages;
    this.catalog = catalog;
    all = new Lazy<>(() -> decode(cache.get("names-1", () -> scan(classes))));
  }

  public Optional<String> of(Tag tag) {
    Map<Tag, String> names =
        all.isKnown()
            ? all.get()
            : byPackage.computeIfAbsent(
                tag.packageId(), id -> valid(id, rowsOf(id), catalog::isOfClass));
    return Optional.ofNullable(names.get(tag));
  }

  public SortedMap<Tag, String> all() {
    return all.get();
  }

  /** Each row is a tag, a length and that many bytes of UTF-8. */
  private ByteBuffer scan(ClassIndex classes) {
    var texts = new TreeMap<Tag, byte[]>();
    List<Integer> ids = packages.ids();
    List<List<MiscRegion.NameRow>> rows = Parallel.map(ids, this::rowsOf);
    for (int i = 0; i < ids.size(); i++) {
      valid(ids.get(i), rows.get(i), classes::contains)
          .forEach((tag, name) -> texts.put(tag, name.getBytes(StandardCharsets.UTF_8)));
    }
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

  private List<MiscRegion.NameRow> rowsOf(int packageId) {
    var rows = new ArrayList<MiscRegion.NameRow>();
    packages.generations(packageId).forEach(file -> rows.addAll(file.misc().names()));
    return rows;
  }

  /**
   * Old generations may have used an index for another tag, so a row counts only if its class fits.
   */
  private static Map<Tag, String> valid(
      int packageId, List<MiscRegion.NameRow> rows, BiPredicate<Tag, Integer> isOfClass) {
    var found = new HashMap<Tag, String>();
    var ambiguous = new HashSet<Tag>();
    for (MiscRegion.NameRow row : new LinkedHashSet<>(rows)) {
      if (row.tag().packageId() == packageId
          && isOfClass.test(row.tag(), row.reference())
          && !found.computeIfAbsent(row.tag(), tag -> row.name()).equals(row.name())) {
        ambiguous.add(row.tag());
      }
    }
    found.keySet().removeAll(ambiguous);
    return found;
  }
}
