package org.dawnsmith.browsing.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.IntList;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/** Sorts what a filter has found: first what the project adds or changes, then each kind. */
public final class AssetShelves {
  private AssetShelves() {}

  /** Leaves out empty shelves, and the parts of a group whose head is found too. */
  public static List<AssetShelf> of(
      CatalogListing listing, SortedMap<Integer, List<Entry>> found, IProgressMonitor monitor) {
    AssetNames names = listing.names();
    var own = new ArrayList<Tag>();
    var named = new EnumMap<EntryKind, List<Tag>>(EntryKind.class);
    var unnamed = new EnumMap<EntryKind, IntStream.Builder>(EntryKind.class);
    for (List<Entry> ofPackage : found.values()) {
      Progress.checkCanceled(monitor);
      for (Entry entry : ofPackage) {
        Tag tag = entry.tag();
        if (listing.wholes().get(tag) instanceof Tag whole) {
          own.add(isFound(found, whole) ? whole : tag);
        } else if (names.of(tag).isPresent()) {
          named.computeIfAbsent(EntryKind.of(entry), kind -> new ArrayList<>()).add(tag);
        } else {
          unnamed
              .computeIfAbsent(EntryKind.of(entry), kind -> IntStream.builder())
              .add(tag.value());
        }
      }
    }
    var shelves = new ArrayList<AssetShelf>();
    shelves.add(AssetShelf.of("This project", Set.copyOf(own), listing.catalog(), names));
    for (EntryKind kind : EntryKind.values()) {
      int[] tags =
          IntStream.concat(
                  named.getOrDefault(kind, List.of()).stream()
                      .sorted(names.order())
                      .mapToInt(Tag::value),
                  unnamed.getOrDefault(kind, IntStream.builder()).build())
              .toArray();
      shelves.add(
          new AssetShelf(kind.label(), new IntList<>(tags, tag -> listing.entry(new Tag(tag)))));
    }
    return shelves.stream().filter(shelf -> !shelf.entries().isEmpty()).toList();
  }

  private static boolean isFound(SortedMap<Integer, List<Entry>> found, Tag tag) {
    var wanted = new Entry(tag, 0, 0, 0, Entry.Origin.ADDED);
    return Collections.binarySearch(
            found.getOrDefault(tag.packageId(), List.of()),
            wanted,
            Comparator.comparing(Entry::tag))
        >= 0;
  }
}
