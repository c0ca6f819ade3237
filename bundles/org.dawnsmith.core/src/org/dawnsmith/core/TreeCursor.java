package org.dawnsmith.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;

/** Walks a tree in key order, entering a subtree only when asked, so that it can be skipped. */
final class TreeCursor<K extends Comparable<? super K>, V> {
  /** The nodes whose own entry and right side are still to come. */
  private final Deque<Tree<K, V>> parents = new ArrayDeque<>();

  /** Comes before all of those. */
  private @Nullable Tree<K, V> ahead;

  TreeCursor(@Nullable Tree<K, V> root) {
    ahead = root;
  }

  /** In key order. The work grows with the nodes that the two trees do not share. */
  static <K extends Comparable<? super K>, V> List<Difference<K, V>> differences(
      @Nullable Tree<K, V> before, @Nullable Tree<K, V> after) {
    var found = new ArrayList<Difference<K, V>>();
    var old = new TreeCursor<>(before);
    var next = new TreeCursor<>(after);
    while (true) {
      old.skipSharedWith(next);
      if (!old.hasNext() && !next.hasNext()) {
        return found;
      }
      int order =
          !old.hasNext()
              ? 1
              : !next.hasNext()
                  ? -1
                  : old.parents.getFirst().key.compareTo(next.parents.getFirst().key);
      if (order < 0) {
        Tree<K, V> gone = old.next();
        found.add(new Difference<>(gone.key, gone.value, null));
      } else if (order > 0) {
        Tree<K, V> added = next.next();
        found.add(new Difference<>(added.key, null, added.value));
      } else {
        Tree<K, V> was = old.next();
        V now = next.next().value;
        if (!Objects.equals(was.value, now)) {
          found.add(new Difference<>(was.key, was.value, now));
        }
      }
    }
  }

  boolean hasNext() {
    return ahead != null || !parents.isEmpty();
  }

  Tree<K, V> next() {
    while (ahead != null) {
      enter();
    }
    Tree<K, V> node = parents.pop();
    ahead = node.right;
    return node;
  }

  /** Brings both cursors to their next entry that is not in a shared subtree. */
  private void skipSharedWith(TreeCursor<K, V> other) {
    while (ahead != other.ahead) {
      (Tree.size(ahead) > Tree.size(other.ahead) ? this : other).enter();
    }
    ahead = null;
    other.ahead = null;
  }

  private void enter() {
    Tree<K, V> node = ahead;
    if (node != null) {
      parents.push(node);
      ahead = node.left;
    }
  }
}
