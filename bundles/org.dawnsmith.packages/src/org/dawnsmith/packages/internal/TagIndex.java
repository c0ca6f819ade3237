package org.dawnsmith.packages.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.files.MiscRegion;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageSet;
import org.eclipse.jdt.annotation.Nullable;

/** Names and 64-bit keys, read from the packages' misc regions when first asked for. */
public final class TagIndex {
  private final PackageSet packages;
  private final Catalog catalog;
  private final Map<Integer, Map<Tag, String>> names = new ConcurrentHashMap<>();
  private @Nullable Map<Long, List<MiscRegion.KeyRow>> keys;
  private long @Nullable [] claimed;

  public TagIndex(PackageSet packages, Catalog catalog) {
    this.packages = packages;
    this.catalog = catalog;
  }

  /**
   * Old generations may have used an index for another tag, so a row counts only if its class fits.
   */
  public Map<Tag, String> names(int packageId) {
    return names.computeIfAbsent(packageId, this::readNames);
  }

  public Optional<Tag> resolve(long key) {
    List<Tag> tags =
        keys().getOrDefault(key, List.of()).stream()
            .filter(row -> catalog.isOfClass(row.tag(), row.reference()))
            .map(MiscRegion.KeyRow::tag)
            .distinct()
            .toList();
    return tags.size() == 1 ? Optional.of(tags.getFirst()) : Optional.empty();
  }

  public synchronized boolean claims(long key) {
    long[] all = claimed;
    if (all == null) {
      all = keyRows(packages.allFiles()).mapToLong(MiscRegion.KeyRow::key).sorted().toArray();
      claimed = all;
    }
    return Arrays.binarySearch(all, key) >= 0;
  }

  private synchronized Map<Long, List<MiscRegion.KeyRow>> keys() {
    Map<Long, List<MiscRegion.KeyRow>> all = keys;
    if (all == null) {
      all = keyRows(packages.currentFiles()).collect(Collectors.groupingBy(MiscRegion.KeyRow::key));
      keys = all;
    }
    return all;
  }

  private static Stream<MiscRegion.KeyRow> keyRows(List<PackageFile> files) {
    return files.stream().flatMap(file -> file.misc().keys().stream());
  }

  private Map<Tag, String> readNames(int packageId) {
    var found = new HashMap<Tag, String>();
    var ambiguous = new HashSet<Tag>();
    for (PackageFile file : packages.generations(packageId)) {
      for (MiscRegion.NameRow row : file.misc().names()) {
        if (row.tag().packageId() == packageId
            && catalog.isOfClass(row.tag(), row.reference())
            && !found.computeIfAbsent(row.tag(), tag -> row.name()).equals(row.name())) {
          ambiguous.add(row.tag());
        }
      }
    }
    found.keySet().removeAll(ambiguous);
    return found;
  }
}
