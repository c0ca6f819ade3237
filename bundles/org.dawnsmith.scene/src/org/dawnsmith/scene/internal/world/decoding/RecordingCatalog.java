package org.dawnsmith.scene.internal.world.decoding;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Notes the tags that a reader read or missed: those whose change could change its result. */
public final class RecordingCatalog implements Catalog {
  private final Catalog base;
  private final Set<Tag> used = new HashSet<>();

  public RecordingCatalog(Catalog base) {
    this.base = base;
  }

  public Set<Tag> used() {
    return used;
  }

  @Override
  public Optional<Entry> find(Tag tag) {
    Optional<Entry> entry = base.find(tag);
    if (entry.isEmpty()) {
      used.add(tag);
    }
    return entry;
  }

  @Override
  public TagData read(Tag tag) {
    used.add(tag);
    return base.read(tag);
  }

  @Override
  public List<Integer> packageIds() {
    return base.packageIds();
  }

  @Override
  public List<Entry> entries(int packageId) {
    return base.entries(packageId);
  }

  @Override
  public List<Tag> ofClass(int tagClass) {
    return base.ofClass(tagClass);
  }

  @Override
  public List<Tag> referrers(Link link, Tag target) {
    return base.referrers(link, target);
  }

  @Override
  public Optional<Tag> resolve(long key) {
    return base.resolve(key);
  }

  @Override
  public Optional<String> name(Tag tag) {
    return base.name(tag);
  }

  @Override
  public SortedMap<Tag, String> names() {
    return base.names();
  }
}
