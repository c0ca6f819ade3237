package org.dawnsmith.compiler.internal.steps;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.function.Function;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** The baseline with all that the steps before a position wrote. Making one costs nothing. */
public class LayeredCatalog implements Catalog {
  private final Catalog baseline;
  private final StepWrites writes;
  private final StepPosition position;

  public LayeredCatalog(Catalog baseline, StepWrites writes, StepPosition position) {
    this.baseline = baseline;
    this.writes = writes;
    this.position = position;
  }

  /** The last write of a tag before the position. */
  public Optional<OverlayCatalog.Item> written(Tag tag) {
    return position.lastBefore(writes.steps().of(tag));
  }

  /** The bytes of a tag, given what was written to it. */
  public final TagData bytesOf(Tag tag, Optional<OverlayCatalog.Item> written) {
    return written.isPresent() ? written.get().data() : baseline.read(tag);
  }

  /**
   * A catalog that can answer a question as this one should, as it has all the written tags that
   * are relevant.
   */
  final OverlayCatalog overlayFor(Query<?> query) {
    var items = new ArrayList<OverlayCatalog.Item>();
    for (Tag tag :
        query.tagClass.isPresent() ? writes.tagsOf(query.tagClass.getAsInt()) : writes.tags()) {
      written(tag).ifPresent(items::add);
    }
    return new OverlayCatalog(baseline, items);
  }

  /** What a reader of the tag gets instead of the baseline's. */
  public Optional<OverlayCatalog.Item> item(Tag tag) {
    return written(tag);
  }

  /** Answers a question that is about all the relevant entries. */
  <T> T answer(Query<T> query) {
    return query.ask().apply(overlayFor(query));
  }

  /**
   * A question about more than one tag.
   *
   * @param id equal for equal questions
   * @param tagClass that of the entries that the answer can depend on; empty for all
   */
  record Query<T>(Object id, OptionalInt tagClass, Function<Catalog, T> ask) {
    boolean dependsOn(Entry entry) {
      return tagClass.isEmpty() || tagClass.getAsInt() == entry.reference();
    }
  }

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
    return answer(new Query<>("packages", OptionalInt.empty(), Catalog::packageIds));
  }

  @Override
  public List<Entry> entries(int packageId) {
    return answer(
        new Query<>(
            List.of("entries", packageId), OptionalInt.empty(), tags -> tags.entries(packageId)));
  }

  @Override
  public List<Tag> ofClass(int tagClass) {
    return answer(
        new Query<>(
            List.of("class", tagClass), OptionalInt.of(tagClass), tags -> tags.ofClass(tagClass)));
  }

  @Override
  public List<Tag> referrers(Link link, Tag target) {
    return answer(
        new Query<>(
            List.of(link.id(), target),
            OptionalInt.of(link.ownerClass()),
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
