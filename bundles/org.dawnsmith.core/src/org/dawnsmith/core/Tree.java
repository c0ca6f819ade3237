package org.dawnsmith.core;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A node of an immutable weight-balanced search tree; null is the empty tree. A change copies one
 * path and shares the rest, so two versions are compared by skipping the nodes that they share.
 */
final class Tree<K extends Comparable<? super K>, V> {
  /** The only whole numbers that keep the balance, as Hirai and Yamamoto proved. */
  private static final int DELTA = 3;

  private static final int GAMMA = 2;

  final K key;
  final V value;
  final @Nullable Tree<K, V> left;
  final @Nullable Tree<K, V> right;
  final int size;

  Tree(K key, V value, @Nullable Tree<K, V> left, @Nullable Tree<K, V> right) {
    this.key = key;
    this.value = value;
    this.left = left;
    this.right = right;
    size = size(left) + 1 + size(right);
  }

  static int size(@Nullable Tree<?, ?> tree) {
    return tree == null ? 0 : tree.size;
  }

  /** Of the entries in a range of indices, whose keys must ascend. */
  static <K extends Comparable<? super K>, V> @Nullable Tree<K, V> of(
      List<Map.Entry<K, V>> entries, int from, int to) {
    if (from == to) {
      return null;
    }
    int middle = (from + to) >>> 1;
    return new Tree<>(
        entries.get(middle).getKey(),
        entries.get(middle).getValue(),
        of(entries, from, middle),
        of(entries, middle + 1, to));
  }

  static <K extends Comparable<? super K>, V> Tree<K, V> with(
      @Nullable Tree<K, V> tree, K key, V value) {
    if (tree == null) {
      return new Tree<>(key, value, null, null);
    }
    int order = key.compareTo(tree.key);
    if (order == 0) {
      return new Tree<>(key, value, tree.left, tree.right);
    }
    return order < 0
        ? tree.balanced(with(tree.left, key, value), tree.right)
        : tree.balanced(tree.left, with(tree.right, key, value));
  }

  static <K extends Comparable<? super K>, V> void forEach(
      @Nullable Tree<K, V> tree, BiConsumer<? super K, ? super V> action) {
    for (Tree<K, V> node = tree; node != null; node = node.right) {
      forEach(node.left, action);
      action.accept(node.key, node.value);
    }
  }

  /** The entry at that place in key order, which must exist. */
  Tree<K, V> at(int index) {
    int own = size(left);
    if (index == own) {
      return this;
    }
    return index < own ? present(left).at(index) : present(right).at(index - own - 1);
  }

  /** Without the entry at that place, which must exist. */
  @Nullable
  Tree<K, V> without(int index) {
    int own = size(left);
    if (index < own) {
      return balanced(present(left).without(index), right);
    } else if (index > own) {
      return balanced(left, present(right).without(index - own - 1));
    }
    Tree<K, V> after = right;
    return after == null ? left : after.at(0).balanced(left, after.without(0));
  }

  /** The entries in a range of places. */
  static <K extends Comparable<? super K>, V> @Nullable Tree<K, V> slice(
      @Nullable Tree<K, V> tree, int from, int to) {
    if (tree == null || to <= 0 || from >= tree.size) {
      return null;
    } else if (from <= 0 && to >= tree.size) {
      return tree;
    }
    int own = size(tree.left);
    Tree<K, V> before = slice(tree.left, from, to);
    Tree<K, V> after = slice(tree.right, from - own - 1, to - own - 1);
    return own < from ? after : own >= to ? before : tree.linking(before, after);
  }

  /** This entry between two trees of any sizes. */
  private Tree<K, V> linking(@Nullable Tree<K, V> before, @Nullable Tree<K, V> after) {
    if (after != null && outweighs(after, before)) {
      return after.balanced(linking(before, after.left), after.right);
    } else if (before != null && outweighs(before, after)) {
      return before.balanced(before.left, linking(before.right, after));
    }
    return over(before, after);
  }

  /** This entry between two trees that are at most one rotation out of balance. */
  private Tree<K, V> balanced(@Nullable Tree<K, V> before, @Nullable Tree<K, V> after) {
    if (after != null && outweighs(after, before)) {
      Tree<K, V> inner = after.left;
      return inner == null || weight(inner) < GAMMA * weight(after.right)
          ? after.over(over(before, inner), after.right)
          : inner.over(over(before, inner.left), after.over(inner.right, after.right));
    } else if (before != null && outweighs(before, after)) {
      Tree<K, V> inner = before.right;
      return inner == null || weight(inner) < GAMMA * weight(before.left)
          ? before.over(before.left, over(inner, after))
          : inner.over(before.over(before.left, inner.left), over(inner.right, after));
    }
    return over(before, after);
  }

  private Tree<K, V> over(@Nullable Tree<K, V> before, @Nullable Tree<K, V> after) {
    return new Tree<>(key, value, before, after);
  }

  private Tree<K, V> present(@Nullable Tree<K, V> child) {
    if (child == null) {
      throw new IndexOutOfBoundsException();
    }
    return child;
  }

  private static boolean outweighs(Tree<?, ?> tree, @Nullable Tree<?, ?> other) {
    return weight(tree) > DELTA * weight(other);
  }

  private static int weight(@Nullable Tree<?, ?> tree) {
    return size(tree) + 1;
  }
}
