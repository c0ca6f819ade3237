package org.dawnsmith.compiler.internal.steps;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The current bytes as one call of a rule sees them, with its own writes, remembering every answer
 * that it gave.
 */
public final class RuleCatalog extends LayeredCatalog {
  public final Map<Tag, OverlayCatalog.Item> ownWrites = new HashMap<>();
  private final Map<Tag, Optional<OverlayCatalog.Item>> tags = new HashMap<>();
  private final Map<Object, StepReads.Answer> answers = new HashMap<>();
  private @Nullable PartRecord recording;

  RuleCatalog(Catalog baseline, StepWrites writes, StepPosition position) {
    super(baseline, writes, position);
  }

  /** What was read here, on top of other reads. */
  public StepReads over(StepReads earlier) {
    return earlier.and(tags, answers);
  }

  /** Counts a tag as read, and gives what the steps before this one wrote to it. */
  public Optional<OverlayCatalog.Item> input(Tag tag) {
    return tags.computeIfAbsent(tag, this::written);
  }

  @Override
  public Optional<OverlayCatalog.Item> item(Tag tag) {
    OverlayCatalog.Item own = ownWrites.get(tag);
    Optional<OverlayCatalog.Item> item = own != null ? Optional.of(own) : input(tag);
    if (recording instanceof PartRecord part) {
      part.read(tag, item);
    }
    return item;
  }

  /** Tells a record, or none, of all that is read from now on. */
  public void recordInto(@Nullable PartRecord part) {
    recording = part;
  }

  /** As {@link #item}, without counting the tag as read. */
  Optional<OverlayCatalog.Item> peek(Tag tag) {
    return Optional.ofNullable(ownWrites.get(tag)).or(() -> written(tag));
  }

  /** Whether no tag of a class is written, so that the baseline answers all searches of it. */
  boolean isUnwritten(int tagClass) {
    var query =
        new Query<>(
            List.of("written", tagClass),
            OptionalInt.of(tagClass),
            written -> ((OverlayCatalog) written).overlaid().isEmpty());
    return recordAnswer(query).overlaid().isEmpty()
        && ownWrites.values().stream().noneMatch(item -> item.entry().reference() == tagClass);
  }

  @Override
  <T> T answer(Query<T> query) {
    if (recording instanceof PartRecord part) {
      if (query.tagClass().isPresent() && isUnwritten(query.tagClass().getAsInt())) {
        part.searched(query.tagClass().getAsInt());
      } else {
        part.spoil();
      }
    }
    return query.ask().apply(new OverlayCatalog(recordAnswer(query), ownWrites.values()));
  }

  /**
   * Records the answer without the rule's own writes, as that is what a later compile can check.
   *
   * @return the catalog that gave it
   */
  private OverlayCatalog recordAnswer(Query<?> query) {
    OverlayCatalog input = overlayFor(query);
    answers.computeIfAbsent(
        query.id(),
        id -> new StepReads.Answer(query, Objects.requireNonNull(query.ask().apply(input))));
    return input;
  }
}
