package org.dawnsmith.mods.internal.loading;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.dawnsmith.packages.Tag;

/** A breadth-first walk from entry to entry that remembers what brought each one in. */
final class Joins {
  private final Predicate<Tag> listed;
  private final SortedMap<Tag, Tag> sources = new TreeMap<>();
  private final Queue<Tag> waiting = new ArrayDeque<>();

  /**
   * @param listed the entries that are in already, and so never join
   */
  Joins(Predicate<Tag> listed) {
    this.listed = listed;
  }

  /** Brings in the targets that are not in yet, and returns those. */
  List<Tag> add(Tag source, Collection<Tag> targets) {
    var joined = new ArrayList<Tag>();
    for (Tag target : targets) {
      if (!listed.test(target) && sources.putIfAbsent(target, source) == null) {
        joined.add(target);
      }
    }
    waiting.addAll(joined);
    return joined;
  }

  /** Visits each entry that has joined, and each that joins meanwhile, once. */
  void drain(Consumer<Tag> visit) {
    while (!waiting.isEmpty()) {
      visit.accept(waiting.remove());
    }
  }

  /** What brought in each entry that joined. */
  SortedMap<Tag, Tag> sources() {
    return sources;
  }
}
