package org.dawnsmith.core;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An immutable sorted map whose changed copies cost O(log n) and can be compared with it as
 * cheaply. Keys are in their natural order, and neither keys nor values are null.
 */
@NonNullByDefault({})
public final class PersistentMap<K extends Comparable<? super K>, V> extends AbstractMap<K, V>
    implements SortedMap<K, V> {
  private final @Nullable Tree<K, V> root;

  private PersistentMap(@Nullable Tree<K, V> root) {
    this.root = root;
  }

  /** The map with no entries. */
  public static <K extends Comparable<? super K>, V> PersistentMap<K, V> empty() {
    return new PersistentMap<>(null);
  }

  /** The map itself if it is persistent already. */
  public static <K extends Comparable<? super K>, V> PersistentMap<K, V> copyOf(Map<K, V> map) {
    if (map instanceof PersistentMap<K, V> persistent) {
      return persistent;
    }
    var entries = new ArrayList<>(map.entrySet());
    entries.sort(Map.Entry.comparingByKey());
    return new PersistentMap<>(Tree.of(entries, 0, entries.size()));
  }

  /** With that value in place of an earlier one of its key. */
  public PersistentMap<K, V> with(K key, V value) {
    return new PersistentMap<>(Tree.with(root, key, Objects.requireNonNull(value)));
  }

  /** With these added, each in place of an earlier value of its key. */
  public PersistentMap<K, V> withAll(Collection<? extends V> added, Function<V, K> key) {
    var byKey = new LinkedHashMap<K, V>();
    added.forEach(value -> byKey.put(key.apply(value), Objects.requireNonNull(value)));
    return withAll(byKey);
  }

  /** With those entries. An empty map takes entries that come in key order in linear time. */
  public PersistentMap<K, V> withAll(Map<K, V> added) {
    if (isEmpty() && !added.isEmpty()) {
      return copyOf(added);
    }
    PersistentMap<K, V> result = this;
    for (Map.Entry<K, V> entry : added.entrySet()) {
      result = result.with(entry.getKey(), entry.getValue());
    }
    return result;
  }

  /** This same map if it lacks the key. */
  public PersistentMap<K, V> without(K key) {
    Tree<K, V> tree = root;
    return tree != null && containsKey(key) ? new PersistentMap<>(tree.without(rank(key))) : this;
  }

  /** What another map holds differently, in key order. */
  public List<Difference<K, V>> differencesTo(PersistentMap<K, V> other) {
    return TreeCursor.differences(root, other.root);
  }

  /** How many keys come before that one, which need not be here. */
  public int rank(K key) {
    int rank = 0;
    for (Tree<K, V> node = root; node != null; ) {
      if (key.compareTo(node.key) <= 0) {
        node = node.left;
      } else {
        rank += Tree.size(node.left) + 1;
        node = node.right;
      }
    }
    return rank;
  }

  /** The entry that has that many before it. */
  public Map.Entry<K, V> entryAt(int rank) {
    Tree<K, V> tree = root;
    if (tree == null || rank < 0 || rank >= tree.size) {
      throw new NoSuchElementException("No entry " + rank + " among " + size());
    }
    return entry(tree.at(rank));
  }

  @Override
  public V get(Object key) {
    @SuppressWarnings("unchecked") // As in TreeMap, a key of another type fails when compared.
    K wanted = (K) key;
    for (Tree<K, V> node = root; node != null; ) {
      int order = wanted.compareTo(node.key);
      if (order == 0) {
        return node.value;
      }
      node = order < 0 ? node.left : node.right;
    }
    return null;
  }

  @Override
  public boolean containsKey(Object key) {
    return get(key) != null;
  }

  @Override
  public int size() {
    return Tree.size(root);
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new InOrder<>(
        PersistentMap::entry,
        item ->
            item instanceof Map.Entry<?, ?> entry && entry.getValue().equals(get(entry.getKey())));
  }

  @Override
  public void forEach(BiConsumer<? super K, ? super V> action) {
    Tree.forEach(root, action);
  }

  @Override
  public Set<K> keySet() {
    return new InOrder<>(node -> node.key, this::containsKey);
  }

  @Override
  public Comparator<? super K> comparator() {
    return null;
  }

  @Override
  public K firstKey() {
    return entryAt(0).getKey();
  }

  @Override
  public K lastKey() {
    return entryAt(size() - 1).getKey();
  }

  @Override
  public PersistentMap<K, V> subMap(K from, K to) {
    if (from.compareTo(to) > 0) {
      throw new IllegalArgumentException(from + " comes after " + to);
    }
    return new PersistentMap<>(Tree.slice(root, rank(from), rank(to)));
  }

  @Override
  public PersistentMap<K, V> headMap(K to) {
    return new PersistentMap<>(Tree.slice(root, 0, rank(to)));
  }

  @Override
  public PersistentMap<K, V> tailMap(K from) {
    return new PersistentMap<>(Tree.slice(root, rank(from), size()));
  }

  @Override
  @SuppressWarnings("unchecked") // The keys of two persistent maps are compared as in get.
  public boolean equals(Object other) {
    return other instanceof PersistentMap<?, ?> that
        ? size() == that.size() && differencesTo((PersistentMap<K, V>) that).isEmpty()
        : super.equals(other);
  }

  @Override
  public int hashCode() {
    return entrySet().hashCode();
  }

  private static <K extends Comparable<? super K>, V> Map.Entry<K, V> entry(Tree<K, V> node) {
    return Map.entry(node.key, node.value);
  }

  /** Something of each entry, as a set whose streams keep the order. */
  private final class InOrder<T> extends AbstractSet<T> {
    private final Function<Tree<K, V>, T> part;
    private final Predicate<Object> holds;

    InOrder(Function<Tree<K, V>, T> part, Predicate<Object> holds) {
      this.part = part;
      this.holds = holds;
    }

    @Override
    public Iterator<T> iterator() {
      var cursor = new TreeCursor<>(root);
      return new Iterator<>() {
        @Override
        public boolean hasNext() {
          return cursor.hasNext();
        }

        @Override
        public T next() {
          return part.apply(cursor.next());
        }
      };
    }

    @Override
    public Spliterator<T> spliterator() {
      return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.DISTINCT);
    }

    @Override
    public boolean contains(Object item) {
      return holds.test(item);
    }

    @Override
    public int size() {
      return PersistentMap.this.size();
    }
  }
}
