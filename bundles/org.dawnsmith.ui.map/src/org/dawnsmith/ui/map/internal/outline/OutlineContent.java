package org.dawnsmith.ui.map.internal.outline;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.ObjectLooks;
import org.dawnsmith.ui.internal.document.Visibility;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;

/** The rows of the Outline: a scene's folders, or else the objects that a search found. */
record OutlineContent(
    MapDocument document,
    Visibility visibility,
    SceneListing listing,
    Optional<List<Integer>> found)
    implements LazyTree.Content {
  @Override
  public List<?> children(Object parent) {
    return switch (parent) {
      case SceneListing.Folder folder -> listing.current(folder).children();
      case Integer object -> found.isPresent() ? List.of() : listing.heldBy(object);
      default -> found.isPresent() ? found.get() : listing.bubbles();
    };
  }

  @Override
  public Look look(Object element) {
    if (element instanceof SceneListing.Folder folder) {
      return listing.current(folder).look();
    }
    int object = (Integer) element;
    Manifest manifest = document.session().shownManifest();
    Optional<RowKey> key = listing.scene().key(object);
    Optional<String> name = key.flatMap(manifest::nameOf);
    String mark = key.map(row -> markOf(manifest, row)).orElse("");
    String note =
        visibility.isHidden(object)
            ? "hidden"
            : visibility.isLocked(object)
                ? "locked"
                : name.isPresent() ? listing.label(object) : "";
    return new Look(
        ObjectLooks.icon(listing.scene(), object),
        name.orElse(listing.label(object)),
        mark,
        note,
        !visibility.shows(object) || key.flatMap(manifest::removalOf).isPresent());
  }

  private static String markOf(Manifest manifest, RowKey key) {
    if (manifest.removalOf(key).isPresent()) {
      return "removed";
    }
    return key.isAddition() ? "new" : manifest.edits().containsKey(key.toString()) ? "edited" : "";
  }

  /** Whether no object has come or gone since, in the scene or among those found. */
  boolean hasAsManyRowsAs(OutlineContent earlier) {
    return listing.scene().roster() == earlier.listing.scene().roster()
        && found.map(List::size).equals(earlier.found.map(List::size));
  }

  /** The path to an object's row, if it has one. */
  Optional<List<Object>> pathTo(int object) {
    if (!listing.lists(object)) {
      return Optional.empty();
    } else if (found.isEmpty()) {
      return Optional.of(listing.pathTo(object));
    }
    return found.get().contains(object) ? Optional.of(List.of(object)) : Optional.empty();
  }
}
