package org.dawnsmith.ui.assets.internal.browser;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;
import org.eclipse.core.runtime.IProgressMonitor;

/** The rows of the browser: package ids, each with its entries that pass the filter. */
final class AssetsContent implements LazyTree.Content {
  private final CatalogListing catalog;
  private final SortedMap<Integer, List<Entry>> entries;
  private final List<Integer> ids;
  private final Map<Integer, PackageListing> packages;
  private final Set<Integer> changedPackages;

  AssetsContent(CatalogListing catalog, EntryFilter filter, IProgressMonitor monitor) {
    this.catalog = catalog;
    entries = filter.apply(catalog, monitor);
    ids = List.copyOf(entries.keySet());
    packages =
        catalog.packages().stream()
            .collect(Collectors.toMap(PackageListing::id, listing -> listing));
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
      String name =
          Optional.ofNullable(catalog.names().get(entry.tag())).map(text -> " " + text).orElse("");
      return Look.of(EntryKind.of(entry).icon(), entry.tag() + name)
          .withMark(catalog.marks().getOrDefault(entry.tag(), ""))
          .withNote(EntryKind.describe(entry) + ", " + Numbers.count(entry.size(), "byte"));
    }
    PackageListing listing = packages.get(element);
    return listing.problem().isEmpty()
        ? Look.folder("asset-package", listing.name(), children(element).size())
            .withMark(changedPackages.contains(element) ? "changed" : "")
        : Look.of("refusal", listing.name()).withNote(listing.problem());
  }
}
