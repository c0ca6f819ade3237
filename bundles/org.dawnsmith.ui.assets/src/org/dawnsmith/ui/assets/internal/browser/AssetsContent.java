package org.dawnsmith.ui.assets.internal.browser;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import org.dawnsmith.browsing.internal.CatalogListing;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.browsing.internal.PackageListing;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;

/** The rows of the browser: package ids, each with its entries that pass the filter. */
final class AssetsContent implements LazyTree.Content {
  private final CatalogListing catalog;
  private final SortedMap<Integer, List<Entry>> entries;
  private final List<Integer> ids;

  private final Set<Integer> changedPackages;

  AssetsContent(CatalogListing catalog, SortedMap<Integer, List<Entry>> entries) {
    this.catalog = catalog;
    this.entries = entries;
    ids = List.copyOf(entries.keySet());

    changedPackages =
        catalog.marks().keySet().stream().map(Tag::packageId).collect(Collectors.toSet());
  }

  int count() {
    return entries.values().stream().mapToInt(List::size).sum();
  }

  @Override
  public List<?> children(Object parent) {
    return parent == this
        ? ids
        : parent instanceof Integer id ? entries.getOrDefault(id, List.of()) : List.of();
  }

  @Override
  public Look look(Object element) {
    if (element instanceof Entry entry) {
      Optional<String> name = catalog.names().of(entry.tag());
      return Look.of(EntryKind.of(entry).icon(), name.orElse(entry.tag().toString()))
          .withMark(catalog.marks().getOrDefault(entry.tag(), ""))
          .withNote(
              name.map(any -> entry.tag() + ", ").orElse("")
                  + EntryKind.describe(entry)
                  + ", "
                  + Numbers.count(entry.size(), "byte"));
    }
    PackageListing listing = catalog.packages().get(element);
    return listing.problem().isEmpty()
        ? Look.folder("asset-package", listing.name(), children(element).size())
            .withMark(changedPackages.contains(element) ? "changed" : "")
        : Look.of("refusal", listing.name()).withNote(listing.problem());
  }
}
