package org.dawnsmith.compiler.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.eclipse.jdt.annotation.Nullable;

/** The current bytes as one call of a rule sees them, remembering every answer that it gave. */
final class RecordingCatalog implements Catalog {
  private final Catalog baseline;
  private final Map<Tag, OverlayCatalog.Item> ownWrites;
  private final Map<Tag, Optional<OverlayCatalog.Item>> reads = new HashMap<>();
  private final Map<Object, Predicate<Working>> queries = new HashMap<>();
  private @Nullable Working working;

  RecordingCatalog(Working working, Map<Tag, OverlayCatalog.Item> ownWrites) {
    this.working = working;
    this.ownWrites = ownWrites;
    baseline = working.baseline.catalog();
  }

  /** Lets go of the compile, which a remembered step must not keep alive. */
  void close() {
    working = null;
  }

  boolean sameAnswersIn(Working other) {
    return reads.entrySet().stream()
            .allMatch(read -> same(read.getValue(), other.item(read.getKey())))
        && queries.values().stream().allMatch(query -> query.test(other));
  }

  @Override
  public Optional<Entry> find(Tag tag) {
    return item(tag).map(OverlayCatalog.Item::entry).or(() -> baseline.find(tag));
  }

  @Override
  public TagData read(Tag tag) {
    return item(tag).map(OverlayCatalog.Item::data).orElseGet(() -> baseline.read(tag));
  }

  @Override
  public List<Integer> packageIds() {
    return query("packages", entry -> true, Catalog::packageIds);
  }

  @Override
  public List<Entry> entries(int packageId) {
    return query(
        List.of("entries", packageId),
        entry -> entry.tag().packageId() == packageId,
        tags -> tags.entries(packageId));
  }

  @Override
  public List<Tag> ofClass(int tagClass) {
    return query(
        List.of("class", tagClass),
        entry -> entry.reference() == tagClass,
        tags -> tags.ofClass(tagClass));
  }

  @Override
  public List<Tag> referrers(Link link, Tag target) {
    return query(
        List.of(link.id(), target),
        entry -> entry.reference() == link.ownerClass(),
        tags -> tags.referrers(link, target));
  }

  @Override
  public Optional<Tag> resolve(long key) {
    return baseline.resolve(key);
  }

  @Override
  public Optional<String> name(Tag tag) {
    return baseline.name(tag);
  }

  @Override
  public SortedMap<Tag, String> names() {
    return baseline.names();
  }

  private Optional<OverlayCatalog.Item> item(Tag tag) {
    return Optional.ofNullable(ownWrites.get(tag))
        .or(() -> reads.computeIfAbsent(tag, working()::item));
  }

  /**
   * Records the answer without the rule's own writes, as that is what a later compile can check.
   */
  private <T> T query(Object question, Predicate<Entry> relevant, Function<Catalog, T> ask) {
    if (!queries.containsKey(question)) {
      T before = ask.apply(working().catalog(relevant, List.of()));
      queries.put(
          question, other -> Objects.equals(before, ask.apply(other.catalog(relevant, List.of()))));
    }
    return ask.apply(working().catalog(relevant, ownWrites.values()));
  }

  private Working working() {
    return Objects.requireNonNull(working, "a rule's context is used after its call");
  }

  private static boolean same(Optional<OverlayCatalog.Item> a, Optional<OverlayCatalog.Item> b) {
    return a.equals(b)
        || a.isPresent()
            && b.isPresent()
            && a.get().entry().equals(b.get().entry())
            && a.get().data().equals(b.get().data());
  }
}
