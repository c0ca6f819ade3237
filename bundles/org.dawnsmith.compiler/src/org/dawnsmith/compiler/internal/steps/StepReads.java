package org.dawnsmith.compiler.internal.steps;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;

/**
 * What a step was told about the current bytes. While it would be told the same, it would do the
 * same.
 *
 * @param tags what earlier steps had written to each tag that it read; empty for the baseline's
 *     bytes
 * @param answers by the id of their question
 */
public record StepReads(
    PersistentMap<Tag, Optional<OverlayCatalog.Item>> tags, Map<Object, Answer> answers) {
  public static final StepReads NONE = new StepReads(PersistentMap.empty(), Map.of());

  /** What a question about many tags gave. */
  record Answer(LayeredCatalog.Query<?> query, Object value) {}

  public StepReads and(
      Map<Tag, Optional<OverlayCatalog.Item>> moreTags, Map<Object, Answer> moreAnswers) {
    var allTags = tags.isEmpty() ? PersistentMap.copyOf(moreTags) : tags;
    for (var read : moreTags.entrySet()) {
      if (!read.getValue().equals(allTags.get(read.getKey()))) {
        allTags = allTags.with(read.getKey(), read.getValue());
      }
    }
    if (moreAnswers.isEmpty()) {
      return new StepReads(allTags, answers);
    }
    var allAnswers = new HashMap<>(answers);
    allAnswers.putAll(moreAnswers);
    return new StepReads(allTags, allAnswers);
  }

  /** Those of the suspects that were read, and that read differently now. */
  public Set<Tag> changedAmong(Set<Tag> suspects, LayeredCatalog now) {
    var changed = new HashSet<Tag>();
    for (Tag tag : suspects) {
      Optional<OverlayCatalog.Item> then = tags.get(tag);
      if (then != null && !same(then, now.written(tag))) {
        changed.add(tag);
      }
    }
    return changed;
  }

  /**
   * Whether every question has the same answer, given which entries have been written differently
   * since.
   */
  public boolean answersHold(Collection<Entry> rewritten, LayeredCatalog now) {
    for (Answer answer : answers.values()) {
      if (rewritten.stream().anyMatch(answer.query::dependsOn)
          && !answer.value.equals(answer.query.ask().apply(now.overlayFor(answer.query)))) {
        return false;
      }
    }
    return true;
  }

  static boolean same(Optional<OverlayCatalog.Item> a, Optional<OverlayCatalog.Item> b) {
    return a.equals(b)
        || a.isPresent()
            && b.isPresent()
            && a.get().entry().equals(b.get().entry())
            && a.get().data().equals(b.get().data());
  }
}
