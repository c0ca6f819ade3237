package org.dawnsmith.loadcheck.internal.lists;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.dawnsmith.packages.Tag;

/** A set of tags as one bit each, since a game's lists hold millions. */
public final class EntrySet {
  private final Map<Integer, BitSet> byPackage = new HashMap<>();

  public static EntrySet of(Iterable<Tag> tags) {
    var set = new EntrySet();
    tags.forEach(set::add);
    return set;
  }

  /** Returns whether it is new here. */
  public boolean add(Tag tag) {
    boolean isNew = !contains(tag);
    group(tag.packageId()).set(tag.index());
    return isNew;
  }

  public void addAll(EntrySet other) {
    other.byPackage.forEach((id, indices) -> group(id).or(indices));
  }

  public boolean contains(Tag tag) {
    return byPackage.get(tag.packageId()) instanceof BitSet indices && indices.get(tag.index());
  }

  public boolean isEmpty() {
    return byPackage.values().stream().allMatch(BitSet::isEmpty);
  }

  public boolean intersects(EntrySet other) {
    if (other.byPackage.size() > byPackage.size()) {
      return other.intersects(this);
    }
    for (Map.Entry<Integer, BitSet> group : other.byPackage.entrySet()) {
      if (byPackage.get(group.getKey()) instanceof BitSet indices
          && indices.intersects(group.getValue())) {
        return true;
      }
    }
    return false;
  }

  /** The packages of which it has an entry. */
  public List<Integer> packageIds() {
    return byPackage.keySet().stream().filter(id -> !group(id).isEmpty()).toList();
  }

  public EntrySet without(EntrySet other) {
    var rest = new EntrySet();
    rest.addAll(this);
    rest.byPackage.forEach(
        (id, indices) -> indices.andNot(other.byPackage.getOrDefault(id, new BitSet())));
    return rest;
  }

  /** Ascending. */
  public List<Tag> tags() {
    var tags = new ArrayList<Tag>();
    new TreeMap<>(byPackage)
        .forEach((id, indices) -> indices.stream().forEach(index -> tags.add(Tag.of(id, index))));
    return tags;
  }

  /** The indices of one package, to add to. */
  BitSet group(int packageId) {
    return byPackage.computeIfAbsent(packageId, id -> new BitSet());
  }
}
