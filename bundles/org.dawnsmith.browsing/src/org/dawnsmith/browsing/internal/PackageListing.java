package org.dawnsmith.browsing.internal;

import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;

/**
 * The entries of one package in flat arrays, since an installation has millions.
 *
 * @param problem why the package cannot be listed; empty if it can
 */
public record PackageListing(
    int id,
    String name,
    String problem,
    int[] tags,
    int[] references,
    int[] typeInfos,
    long[] sizes) {
  static PackageListing read(Catalog catalog, int id, String name) {
    try {
      return of(id, name, "", catalog.entries(id));
    } catch (Refusal refusal) {
      return of(id, name, refusal.getMessage(), List.of());
    }
  }

  /** An entry as it is listed, which does not say who made it. */
  Entry entry(int position) {
    return new Entry(
        new Tag(tags[position]),
        references[position],
        typeInfos[position],
        sizes[position],
        Entry.Origin.INSTALLED);
  }

  private static PackageListing of(int id, String name, String problem, List<Entry> entries) {
    return new PackageListing(
        id,
        name,
        problem,
        entries.stream().mapToInt(entry -> entry.tag().value()).toArray(),
        entries.stream().mapToInt(Entry::reference).toArray(),
        entries.stream().mapToInt(Entry::typeInfo).toArray(),
        entries.stream().mapToLong(Entry::size).toArray());
  }
}
