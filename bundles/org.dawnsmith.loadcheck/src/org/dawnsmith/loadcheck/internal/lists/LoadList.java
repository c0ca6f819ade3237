package org.dawnsmith.loadcheck.internal.lists;

import java.util.ArrayList;
import java.util.List;

/**
 * What a dependency record or a manifest lists.
 *
 * @param name such as "record 3 of package 0520"
 * @param children the indices of the records of the same package that load with it
 * @param keys of further tags that it requests
 * @param faults what the game would trip over, in words that follow its name
 */
public record LoadList(
    String name, EntrySet entries, List<Integer> children, List<Long> keys, List<String> faults) {

  public static LoadList empty(String name) {
    return new LoadList(
        name, new EntrySet(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  }

  public boolean isEmpty() {
    return entries.isEmpty() && children.isEmpty() && keys.isEmpty() && faults.isEmpty();
  }

  /** Takes in all that another version of this list has. */
  void unite(LoadList other) {
    entries.addAll(other.entries);
    other.children.stream().filter(child -> !children.contains(child)).forEach(children::add);
    other.keys.stream().filter(key -> !keys.contains(key)).forEach(keys::add);
    faults.addAll(other.faults);
  }
}
