package org.dawnsmith.ui.assets.internal.gallery;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.dawnsmith.browsing.internal.AssetNames;
import org.dawnsmith.browsing.internal.AssetShelf;
import org.dawnsmith.browsing.internal.AssetShelves;
import org.dawnsmith.browsing.internal.CatalogListing;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.browsing.internal.pictures.Thumbnails;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * What a gallery shows.
 *
 * @param marks a word for each tag that the project changes or adds
 */
public record GalleryContent(
    List<AssetShelf> shelves, AssetNames names, Thumbnails thumbnails, Map<Tag, String> marks) {

  /** What a filter finds. Not for the UI thread. */
  public static GalleryContent found(
      CatalogListing listing, SortedMap<Integer, List<Entry>> found, IProgressMonitor monitor) {
    return new GalleryContent(
        AssetShelves.of(listing, found, monitor),
        listing.names(),
        new Thumbnails(listing.game(), listing.baseline()),
        listing.marks());
  }

  /** Some tags under each heading that has any. Not for the UI thread. */
  public static GalleryContent of(
      ProjectState state, List<Map.Entry<String, Set<Tag>>> headings, IProgressMonitor monitor) {
    Catalog catalog = state.editorResult(monitor).catalog();
    var names = new AssetNames(catalog, state.manifest());
    return new GalleryContent(
        headings.stream()
            .map(heading -> AssetShelf.of(heading.getKey(), heading.getValue(), catalog, names))
            .filter(shelf -> !shelf.entries().isEmpty())
            .toList(),
        names,
        Thumbnails.of(state),
        Map.of());
  }

  String toolTip(Entry entry) {
    return names.of(entry.tag()).map(name -> name + "\n").orElse("")
        + EntryKind.describe(entry)
        + " "
        + entry.tag()
        + ", "
        + Numbers.count(entry.size(), "byte")
        + (marks.containsKey(entry.tag()) ? ", " + marks.get(entry.tag()) : "");
  }
}
