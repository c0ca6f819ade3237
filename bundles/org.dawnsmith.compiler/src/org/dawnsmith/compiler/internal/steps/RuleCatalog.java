package org.dawnsmith.compiler.internal.steps;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;

/**
 * The current bytes as one call of a rule sees them, with its own writes, remembering every answer
 * that it gave.
 */
public final class RuleCatalog extends LayeredCatalog {
  public final Map<Tag, OverlayCatalog.Item> ownWrites = new HashMap<>();
  private final Map<Tag, Optional<OverlayCatalog.Item>> tags = new HashMap<>();
  private final Map<Object, StepReads.Answer> answers = new HashMap<>();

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
    return own != null ? Optional.of(own) : input(tag);
  }

  /**
   * Records the answer without the rule's own writes, as that is what a later compile can check.
   */
  @Override
  <T> T answer(Query<T> query) {
    OverlayCatalog input = overlayFor(query);
    answers.computeIfAbsent(
        query.id(),
        id -> new StepReads.Answer(query, Objects.requireNonNull(query.ask().apply(input))));
    return query.ask().apply(new OverlayCatalog(input, ownWrites.values()));
  }
}
