package org.dawnsmith.mods.internal.build;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** A catalog that notes every question, from any thread. */
final class AskedTags implements Catalog {
  final Set<Tag> lookedUp = ConcurrentHashMap.newKeySet();
  final Set<Tag> read = ConcurrentHashMap.newKeySet();
  final Set<Integer> searchedClasses = ConcurrentHashMap.newKeySet();

  /** Whether an answer rested on 64-bit keys. */
  volatile boolean usedKeys;

  /** Whether an answer rested on which entries there are at all, or on their names. */
  volatile boolean listedAll;

  private final Catalog base;

  AskedTags(Catalog base) {
    this.base = base;
  }

  @Override
  public Optional<Entry> find(Tag tag) {
    lookedUp.add(tag);
    return base.find(tag);
  }

  @Override
  public TagData read(Tag tag) {
    read.add(tag);
    return base.read(tag);
  }

  @Override
  public List<Integer> packageIds() {
    listedAll = true;
    return base.packageIds();
  }

  @Override
  public List<Entry> entries(int packageId) {
    listedAll = true;
    return base.entries(packageId);
  }

  @Override
  public List<Tag> ofClass(int tagClass) {
    searchedClasses.add(tagClass);
    return base.ofClass(tagClass);
  }

  @Override
  public List<Tag> referrers(Link link, Tag target) {
    searchedClasses.add(link.ownerClass());
    usedKeys = true; // A link may resolve keys.
    return base.referrers(link, target);
  }

  @Override
  public Optional<Tag> resolve(long key) {
    usedKeys = true;
    return base.resolve(key);
  }

  @Override
  public Optional<String> name(Tag tag) {
    listedAll = true;
    return base.name(tag);
  }

  @Override
  public SortedMap<Tag, String> names() {
    listedAll = true;
    return base.names();
  }
}
