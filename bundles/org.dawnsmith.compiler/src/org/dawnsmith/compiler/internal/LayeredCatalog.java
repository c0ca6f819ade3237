package org.dawnsmith.compiler.internal;

import java.util.List;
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

/** The baseline with all that the steps before a position wrote. Making one costs nothing. */
class LayeredCatalog implements Catalog {
  private final Catalog baseline;
  private final TagSteps<OverlayCatalog.Item> writes;
  private final Position position;
  private volatile @Nullable OverlayCatalog whole;

  LayeredCatalog(Catalog baseline, TagSteps<OverlayCatalog.Item> writes, Position position) {
    this.baseline = baseline;
    this.writes = writes;
    this.position = position;
  }

  /** The last write of a tag before the position. */
  final Optional<OverlayCatalog.Item> written(Tag tag) {
    return position.lastBefore(writes.of(tag));
  }

  /** The bytes of a tag, given what was written to it. */
  final TagData bytesOf(Tag tag, Optional<OverlayCatalog.Item> written) {
    return written.isPresent() ? written.get().data() : baseline.read(tag);
  }

  /** The same tags in a catalog that can answer questions about all of them. */
  final OverlayCatalog whole() {
    OverlayCatalog made = whole;
    if (made == null) {
      made =
          new OverlayCatalog(
              baseline,
              writes.byTag().keySet().stream().flatMap(tag -> written(tag).stream()).toList());
      whole = made;
    }
    return made;
  }

  /** What a reader of the tag gets instead of the baseline's. */
  Optional<OverlayCatalog.Item> item(Tag tag) {
    return written(tag);
  }

  /** Answers a question that is about all the relevant entries. */
  <T> T answer(Query<T> query) {
    return query.ask().apply(whole());
  }

  /**
   * A question about more than one tag.
   *
   * @param id equal for equal questions
   * @param relevant the entries that the answer can depend on
   */
  record Query<T>(Object id, Predicate<Entry> relevant, Function<Catalog, T> ask) {}

  @Override
  public Optional<Entry> find(Tag tag) {
    Optional<OverlayCatalog.Item> item = item(tag);
    return item.isPresent() ? Optional.of(item.get().entry()) : baseline.find(tag);
  }

  @Override
  public TagData read(Tag tag) {
    return bytesOf(tag, item(tag));
  }

  @Override
  public List<Integer> packageIds() {
    return answer(new Query<>("packages", entry -> true, Catalog::packageIds));
  }

  @Override
  public List<Entry> entries(int packageId) {
    return answer(
        new Query<>(
            List.of("entries", packageId),
            entry -> entry.tag().packageId() == packageId,
            tags -> tags.entries(packageId)));
  }

  @Override
  public List<Tag> ofClass(int tagClass) {
    return answer(
        new Query<>(
            List.of("class", tagClass),
            entry -> entry.reference() == tagClass,
            tags -> tags.ofClass(tagClass)));
  }

  @Override
  public List<Tag> referrers(Link link, Tag target) {
    return answer(
        new Query<>(
            List.of(link.id(), target),
            entry -> entry.reference() == link.ownerClass(),
            tags -> tags.referrers(link, target)));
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
}
