package org.dawnsmith.model.internal;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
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
 * @param reshaping the copies, placements and removals that compiled, by the key of their edit
 */
public record EditedCatalog(Catalog tags, PersistentMap<String, ObjectEdit> reshaping)
    implements Catalog {
  /** Any other catalog has no new or removed objects. */
  public static EditedCatalog of(Catalog catalog) {
    return catalog instanceof EditedCatalog edited
        ? edited
        : new EditedCatalog(catalog, PersistentMap.empty());
  }

  /** How another catalog's new and removed objects differ from these. */
  public List<Difference<String, ObjectEdit>> differencesTo(Catalog other) {
    return reshaping.differencesTo(of(other).reshaping);
  }

  /** The copies and placements, in key order. */
  public List<ObjectEdit> additions() {
    return reshaping.values().stream().filter(ObjectEdit::isAddition).toList();
  }

  /** The edit that adds an object. */
  public Optional<ObjectEdit> addition(RowKey key) {
    return Optional.ofNullable(reshaping.get(key.toString()));
  }

  /** The rows that are removed. */
  public List<RowKey> removed() {
    return reshaping.values().stream()
        .filter(ObjectEdit::isRemoval)
        .map(ObjectEdit::object)
        .toList();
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
