package org.dawnsmith.model.internal;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * A project's compiled tags, with the new and removed objects in them. The bytes alone do not say
 * which KEY a generated entry draws.
 *
 * @param additions the copies and placements that compiled, in key order
 * @param removed the rows whose removal compiled
 */
public record EditedCatalog(Catalog tags, Map<RowKey, ObjectEdit> additions, Set<RowKey> removed)
    implements Catalog {
  /**
   * @param edits those that the tags were compiled from
   */
  public static EditedCatalog of(Catalog tags, Collection<ObjectEdit> edits) {
    var additions = new LinkedHashMap<RowKey, ObjectEdit>();
    var removed = new HashSet<RowKey>();
    for (ObjectEdit edit : edits) {
      if (edit.isAddition()) {
        additions.put(edit.object(), edit);
      } else if (edit.isRemoval()) {
        removed.add(edit.object());
      }
    }
    return new EditedCatalog(
        tags, Collections.unmodifiableMap(additions), Collections.unmodifiableSet(removed));
  }

  /** Any other catalog has no new or removed objects. */
  public static EditedCatalog of(Catalog catalog) {
    return catalog instanceof EditedCatalog edited ? edited : of(catalog, List.of());
  }

  @Override
  public Optional<Entry> find(Tag tag) {
    return tags.find(tag);
  }

  @Override
  public TagData read(Tag tag) {
    return tags.read(tag);
  }

  @Override
  public List<Integer> packageIds() {
    return tags.packageIds();
  }

  @Override
  public List<Entry> entries(int packageId) {
    return tags.entries(packageId);
  }

  @Override
  public List<Tag> ofClass(int tagClass) {
    return tags.ofClass(tagClass);
  }

  @Override
  public List<Tag> referrers(Link link, Tag target) {
    return tags.referrers(link, target);
  }

  @Override
  public Optional<Tag> resolve(long key) {
    return tags.resolve(key);
  }

  @Override
  public Optional<String> name(Tag tag) {
    return tags.name(tag);
  }

  @Override
  public SortedMap<Tag, String> names() {
    return tags.names();
  }
}
