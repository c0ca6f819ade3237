package org.dawnsmith.packages;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.packages.internal.cache.CacheWriter;
import org.eclipse.jdt.annotation.Nullable;

/** A catalog with some entries replaced or added. Readers cannot tell it from an installation. */
public final class OverlayCatalog implements Catalog {
  private final Catalog base;
  private final NavigableMap<Tag, Item> items;
  private final Map<Long, Tag> keys = new HashMap<>();

  /** One replaced or added entry. */
  public static final class Item {
    private final Entry entry;
    private final TagData data;
    private final Optional<String> name;
    private final List<Long> keys;
    private final Map<Link, Set<Tag>> targets = new ConcurrentHashMap<>();

    /** A tag's whole bytes, with the entry that describes them. */
    public Item(Entry entry, TagData data) {
      this(entry, data, null, List.of());
    }

    /** An entry that brings a name, and 64-bit keys that stand for it. */
    public Item(Entry entry, TagData data, @Nullable String name, List<Long> keys) {
      this.entry = entry.withSize(data.length());
      this.data = data;
      this.name = name == null || name.isBlank() ? Optional.empty() : Optional.of(name);
      this.keys = List.copyOf(keys);
    }

    /** What the catalog says of the tag. */
    public Entry entry() {
      return entry;
    }

    /** The bytes that the catalog gives for the tag. */
    public TagData data() {
      return data;
    }
  }

  /** Lays items over a catalog: each replaces the base's tag, or adds one that it lacks. */
  public OverlayCatalog(Catalog base, Collection<Item> overlay) {
    this.base = base;
    items = new TreeMap<>();
    for (Item item : overlay) {
      items.put(item.entry.tag(), item);
      item.keys.forEach(key -> keys.put(key, item.entry.tag()));
    }
  }

  /** The tags that this catalog replaces or adds. */
  public SortedSet<Tag> overlaid() {
    return Collections.unmodifiableSortedSet(items.navigableKeySet());
  }

  /**
   * Whether another overlay of the same catalog has the same entries, names and keys, so that only
   * bytes can differ.
   */
  public boolean hasEntriesOf(OverlayCatalog other) {
    return base == other.base
        && keys.equals(other.keys)
        && Stream.concat(overlaid().stream(), other.overlaid().stream())
            .allMatch(
                tag ->
                    find(tag).equals(other.find(tag)) && ownName(tag).equals(other.ownName(tag)));
  }

  /**
   * A digest of the 64-bit keys that the overlay gives.
   *
   * @noreference It is for the keys of cached results.
   */
  public String digestOfKeys() {
    var out = new CacheWriter();
    out.putAll(
        new TreeMap<>(keys).entrySet(), key -> out.putLong(key.getKey()).put(key.getValue()));
    return out.digest();
  }

  @Override
  public Optional<Entry> find(Tag tag) {
    Item item = items.get(tag);
    return item != null ? Optional.of(item.entry) : base.find(tag);
  }

  @Override
  public TagData read(Tag tag) {
    Item item = items.get(tag);
    return item != null ? item.data : base.read(tag);
  }

  @Override
  public List<Integer> packageIds() {
    return Stream.concat(base.packageIds().stream(), items.keySet().stream().map(Tag::packageId))
        .distinct()
        .sorted()
        .toList();
  }

  @Override
  public List<Entry> entries(int packageId) {
    return Stream.concat(
            base.entries(packageId).stream().filter(entry -> !items.containsKey(entry.tag())),
            items.values().stream()
                .map(Item::entry)
                .filter(entry -> entry.tag().packageId() == packageId))
        .sorted(Comparator.comparing(Entry::tag))
        .toList();
  }

  @Override
  public List<Tag> ofClass(int tagClass) {
    return merged(base.ofClass(tagClass), item -> item.entry.reference() == tagClass);
  }

  @Override
  public List<Tag> referrers(Link link, Tag target) {
    return merged(
        base.referrers(link, target),
        item ->
            item.entry.reference() == link.ownerClass()
                && item.targets
                    .computeIfAbsent(link, key -> link.targetsOf(item.data, this))
                    .contains(target));
  }

  @Override
  public Optional<Tag> resolve(long key) {
    return Optional.ofNullable(keys.get(key)).or(() -> base.resolve(key));
  }

  @Override
  public Optional<Long> keyOf(Tag tag) {
    return Stream.concat(keys.keySet().stream(), base.keyOf(tag).stream())
        .filter(key -> resolve(key).equals(Optional.of(tag)))
        .min(Long::compare);
  }

  @Override
  public Optional<String> name(Tag tag) {
    return ownName(tag).or(() -> base.name(tag));
  }

  @Override
  public SortedMap<Tag, String> names() {
    var all = new TreeMap<>(base.names());
    items.forEach((tag, item) -> item.name.ifPresent(name -> all.put(tag, name)));
    return Collections.unmodifiableSortedMap(all);
  }

  private Optional<String> ownName(Tag tag) {
    return Optional.ofNullable(items.get(tag)).flatMap(item -> item.name);
  }

  private List<Tag> merged(List<Tag> fromBase, Predicate<Item> wanted) {
    return Stream.concat(
            fromBase.stream().filter(tag -> !items.containsKey(tag)),
            items.values().stream().filter(wanted).map(item -> item.entry.tag()))
        .sorted()
        .toList();
  }
}
