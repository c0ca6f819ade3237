package org.dawnsmith.compiler.internal.steps;

import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.packages.Tag;

/** For each tag, the steps that have to do with it, each with a value. */
public record TagSteps<V>(PersistentMap<Tag, PersistentMap<StepPosition, V>> byTag) {
  public static <V> TagSteps<V> none() {
    return new TagSteps<>(PersistentMap.empty());
  }

  public PersistentMap<StepPosition, V> of(Tag tag) {
    return byTag.getOrDefault(tag, PersistentMap.empty());
  }

  public TagSteps<V> with(Tag tag, StepPosition position, V value) {
    return new TagSteps<>(byTag.with(tag, of(tag).with(position, value)));
  }

  public TagSteps<V> without(Tag tag, StepPosition position) {
    PersistentMap<StepPosition, V> rest = of(tag).without(position);
    return new TagSteps<>(rest.isEmpty() ? byTag.without(tag) : byTag.with(tag, rest));
  }
}
