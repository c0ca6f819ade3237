package org.dawnsmith.browsing.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;

/** Entries under a heading. The list may make its millions of elements on demand. */
public record AssetShelf(String title, List<Entry> entries) {
  /** Some tags of a catalog by kind, and then by name. */
  public static AssetShelf of(
      String title, Collection<Tag> tags, Catalog catalog, AssetNames names) {
    return new AssetShelf(
        title,
        tags.stream()
            .flatMap(tag -> catalog.find(tag).stream())
            .sorted(Comparator.comparing(EntryKind::of).thenComparing(Entry::tag, names.order()))
            .toList());
  }
}
