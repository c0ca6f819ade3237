package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.writing.NewPackage;
import org.dawnsmith.packages.internal.writing.NewRecord;

/** The dependency records of one package: one for each root that has a key. */
final class LoadLists {
  private final Map<Long, NewRecord> byKey = new LinkedHashMap<>();

  void add(long key, SortedSet<Tag> tags, List<Long> requested) {
    byKey.put(key, new NewRecord(tags, List.of(), requested));
  }

  /** What the two records with most in common both list moves into a child that they share. */
  void writeTo(NewPackage contents) {
    var keys = new ArrayList<>(byKey.keySet());
    SortedSet<Tag> shared = new TreeSet<>();
    List<Long> parents = List.of();
    for (int first = 0; first < keys.size(); first++) {
      for (int second = 0; second < first; second++) {
        SortedSet<Tag> common = common(keys.get(first), keys.get(second));
        if (common.size() > shared.size()) {
          shared = common;
          parents = List.of(keys.get(first), keys.get(second));
        }
      }
    }
    for (var record : byKey.entrySet()) {
      NewRecord whole = record.getValue();
      contents.rootRecord(
          record.getKey(), parents.contains(record.getKey()) ? withChild(whole, shared) : whole);
    }
    if (!shared.isEmpty()) {
      contents.dependencyRecord(shared);
    }
  }

  private SortedSet<Tag> common(long first, long second) {
    var common = new TreeSet<>(byKey.get(first).tags());
    common.retainAll(byKey.get(second).tags());
    return common;
  }

  private static NewRecord withChild(NewRecord whole, SortedSet<Tag> child) {
    var own = new TreeSet<>(whole.tags());
    own.removeAll(child);
    return new NewRecord(own, List.of(0), whole.keys());
  }
}
