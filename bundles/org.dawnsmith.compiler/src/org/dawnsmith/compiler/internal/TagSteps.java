package org.dawnsmith.compiler.internal;

import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.packages.Tag;

/** For each tag, the steps that have to do with it, each with a value. */
record TagSteps<V>(PersistentMap<Tag, PersistentMap<StepPosition, V>> byTag) {
  static <V> TagSteps<V> none() {
    return new TagSteps<>(PersistentMap.empty());
  }

  PersistentMap<StepPosition, V> of(Tag tag) {
    return byTag.getOrDefault(tag, PersistentMap.empty());
  }

  TagSteps<V> with(Tag tag, StepPosition position, V value) {
    return new TagSteps<>(byTag.with(tag, of(tag).with(position, value)));
  }

  TagSteps<V> without(Tag tag, StepPosition position) {
    PersistentMap<StepPosition, V> rest = of(tag).without(position);
    return new TagSteps<>(rest.isEmpty() ? byTag.without(tag) : byTag.with(tag, rest));
  }
}
