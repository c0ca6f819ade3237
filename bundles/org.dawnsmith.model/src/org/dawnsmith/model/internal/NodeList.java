package org.dawnsmith.model.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Makes one list of the EMF model follow a part of the manifest. An item whose key stays keeps its
 * node, and a new node is filled before it joins the list.
 */
record NodeList(EList<ReadOnlyNode> nodes, EClass type) {
  /** Brings a node to show an item. */
  interface NodeFiller<K, T> {
    void fill(ReadOnlyNode node, K key, T item);
  }

  static NodeList of(ReadOnlyNode owner, EReference list) {
    return new NodeList(owner.writableList(list), list.getEReferenceType());
  }

  /** For nodes that mirror {@code old}. Only those of what differs are touched. */
  <K extends Comparable<? super K>, T> void follow(
      Map<K, T> old, Map<K, T> next, NodeFiller<K, T> filler) {
    PersistentMap<K, T> before = PersistentMap.copyOf(old);
    PersistentMap<K, T> after = PersistentMap.copyOf(next);
    List<Difference<K, T>> differences = before.differencesTo(after);
    for (Difference<K, T> difference : differences.reversed()) {
      if (difference.after() == null) {
        nodes.remove(before.rank(difference.key()));
      }
    }
    for (Difference<K, T> difference : differences) {
      T item = difference.after();
      if (item != null) {
        // The nodes before this key mirror the new map already.
        int place = after.rank(difference.key());
        boolean isNew = difference.before() == null;
        ReadOnlyNode node = isNew ? newNode() : nodes.get(place);
        filler.fill(node, difference.key(), item);
        if (isNew) {
          nodes.add(place, node);
        }
      }
    }
  }

  /** For nodes that mirror {@code old}. Keys may repeat, as in details that need mending. */
  <T> void follow(
      List<T> old, List<T> next, Function<T, Object> key, BiConsumer<ReadOnlyNode, T> filler) {
    if (old == next) {
      return;
    }
    List<T> before = List.copyOf(old);
    var places = new HashMap<Object, Integer>();
    for (int place = 0; place < before.size(); place++) {
      places.putIfAbsent(key.apply(before.get(place)), place);
    }
    var wanted = new ArrayList<ReadOnlyNode>();
    var kept = new BitSet();
    for (T item : next) {
      Integer place = places.remove(key.apply(item));
      ReadOnlyNode node = place == null ? newNode() : nodes.get(place);
      if (place == null || !before.get(place).equals(item)) {
        filler.accept(node, item);
      }
      if (place != null) {
        kept.set(place);
      }
      wanted.add(node);
    }
    arrange(wanted, kept);
  }

  /** EMF's own removeAll and setEList search the list for each node that goes or comes. */
  private void arrange(List<ReadOnlyNode> wanted, BitSet kept) {
    for (int place = nodes.size() - 1; place >= 0; place--) {
      if (!kept.get(place)) {
        nodes.remove(place);
      }
    }
    for (int place = 0; place < wanted.size(); place++) {
      ReadOnlyNode node = wanted.get(place);
      if (node.eContainer() == null) {
        nodes.add(place, node);
      } else if (nodes.get(place) != node) {
        nodes.move(place, node);
      }
    }
  }

  private ReadOnlyNode newNode() {
    return (ReadOnlyNode) EcoreUtil.create(type);
  }
}
