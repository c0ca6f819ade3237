package org.dawnsmith.loadcheck.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.internal.cache.CacheWriter;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.files.PackageTables;
import org.dawnsmith.packages.internal.files.PatchedEntries;

/**
 * A game with a build's files over it. All that differs comes from those files' bytes, while the
 * game's own indexes answer for the rest, so that nothing scans the game again.
 */
public final class BuiltCatalog implements Catalog {
  private final Installation game;
  private final PatchedEntries files;
  private final NavigableMap<Tag, Entry> changed = new TreeMap<>();
  private final Map<Long, Tag> keys = new HashMap<>();
  private final SortedMap<Tag, String> names = new TreeMap<>();
  private final Map<Integer, Catalog> overlaysByClass = new ConcurrentHashMap<>();

  public BuiltCatalog(Installation game, List<PackageFile> built) {
    this.game = game;
    files = new PatchedEntries(game, built);
    built.forEach(this::takeIn);
  }

  /** The entries of new packages, and those that a patch gives new bytes. */
  public SortedSet<Tag> changed() {
    return Collections.unmodifiableSortedSet(changed.navigableKeySet());
  }

  @Override
  public Optional<Entry> find(Tag tag) {
    return Optional.ofNullable(changed.get(tag)).or(() -> game.find(tag));
  }

  @Override
  public TagData read(Tag tag) {
    return changed.get(tag) instanceof Entry entry ? files.read(entry) : game.read(tag);
  }

  /** Writes an entry's bytes; those of a built one a block at a time, as it may be very large. */
  public void writeTo(Tag tag, OutputStream out) throws IOException {
    if (changed.get(tag) instanceof Entry entry) {
      files.writeTo(entry, out);
    } else {
      game.read(tag).writeTo(out);
    }
  }

  @Override
  public List<Integer> packageIds() {
    return Stream.concat(game.packageIds().stream(), changed.keySet().stream().map(Tag::packageId))
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public List<Entry> entries(int packageId) {
    var all = new TreeMap<Tag, Entry>();
    game.entries(packageId).forEach(entry -> all.put(entry.tag(), entry));
    all.putAll(changed.subMap(Tag.of(packageId, 0), Tag.of(packageId + 1, 0)));
    return List.copyOf(all.values());
  }

  @Override
  public List<Tag> ofClass(int tagClass) {
    return Stream.concat(game.ofClass(tagClass).stream(), changedOfClass(tagClass).map(Entry::tag))
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public List<Tag> referrers(Link link, Tag target) {
    return overlaysByClass
        .computeIfAbsent(link.ownerClass(), this::overlay)
        .referrers(link, target);
  }

  @Override
  public Optional<Tag> resolve(long key) {
    return Optional.ofNullable(keys.get(key)).or(() -> game.resolve(key));
  }

  @Override
  public Optional<String> name(Tag tag) {
    return Optional.ofNullable(names.get(tag)).or(() -> game.name(tag));
  }

  @Override
  public SortedMap<Tag, String> names() {
    var all = new TreeMap<>(game.names());
    all.putAll(names);
    return all;
  }

  /** A digest of the 64-bit keys that the build adds. */
  public String digestOfKeys() {
    var out = new CacheWriter();
    out.putAll(
        new TreeMap<>(keys).entrySet(), key -> out.putLong(key.getKey()).put(key.getValue()));
    return out.digest();
  }

  /** Those of the {@link #changed} entries that have a class, ascending. */
  public Stream<Entry> changedOfClass(int tagClass) {
    return changed.values().stream().filter(entry -> entry.reference() == tagClass);
  }

  private Catalog overlay(int tagClass) {
    return new OverlayCatalog(
        game,
        changedOfClass(tagClass)
            .map(entry -> new OverlayCatalog.Item(entry, read(entry.tag())))
            .toList());
  }

  private void takeIn(PackageFile file) {
    PackageTables tables = file.tables();
    Optional<PackageTables> installed =
        game.packages().current(file.header().packageId()).map(PackageFile::tables);
    for (Entry entry : tables.entries()) {
      int index = entry.tag().index();
      boolean isChanged =
          installed
              .map(old -> file.isStartup() || !old.placement(index).equals(tables.placement(index)))
              .orElse(entry.typeInfo() != 0 || entry.size() != 0);
      if (isChanged) {
        changed.put(entry.tag(), entry);
      }
    }
    if (installed.isEmpty()) {
      file.misc().keys().forEach(row -> keys.put(row.key(), row.tag()));
      file.misc().names().forEach(row -> names.put(row.tag(), row.name()));
    }
  }
}
