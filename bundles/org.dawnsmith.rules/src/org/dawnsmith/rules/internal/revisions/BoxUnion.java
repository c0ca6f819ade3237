package org.dawnsmith.rules.internal.revisions;

import java.util.Optional;
import org.dawnsmith.core.geometry.Box;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Numbered boxes and the box around them, which shrinks again when one is taken out. Immutable: a
 * binary trie in which each node holds the box around those below it, so a change costs one path.
 */
public final class BoxUnion {
  private final int bits;
  private final @Nullable Node root;

  private record Node(Box box, int count, @Nullable Node low, @Nullable Node high) {}

  private BoxUnion(int bits, @Nullable Node root) {
    this.bits = bits;
    this.root = root;
  }

  /** An empty one, for numbers from 0 up to a limit. */
  public static BoxUnion below(int limit) {
    return new BoxUnion(Integer.SIZE - Integer.numberOfLeadingZeros(limit), null);
  }

  public BoxUnion with(int number, Box box) {
    return new BoxUnion(bits, put(root, bits, number, new Node(box, 1, null, null)));
  }

  public BoxUnion without(int number) {
    return new BoxUnion(bits, put(root, bits, number, null));
  }

  public boolean isEmpty() {
    return root == null;
  }

  /** The box around them all. */
  public Box all() {
    return root instanceof Node node ? node.box : Box.EMPTY;
  }

  /** The box around those from one number up to another; empty if there are none. */
  public Optional<Box> between(int from, int to) {
    return Optional.ofNullable(union(root, bits, from, to));
  }

  /** The numbers that have a box, ascending. */
  public int[] numbers() {
    int[] numbers = new int[root instanceof Node node ? node.count : 0];
    collect(root, 0, bits, numbers, 0);
    return numbers;
  }

  private static @Nullable Node put(
      @Nullable Node node, int bits, int number, @Nullable Node leaf) {
    if (bits == 0) {
      return leaf;
    }
    Node low = node == null ? null : node.low;
    Node high = node == null ? null : node.high;
    if ((number >> bits - 1 & 1) == 0) {
      low = put(low, bits - 1, number, leaf);
    } else {
      high = put(high, bits - 1, number, leaf);
    }
    if (low != null && high != null) {
      return new Node(low.box.union(high.box), low.count + high.count, low, high);
    }
    Node only = low != null ? low : high;
    return only == null ? null : new Node(only.box, only.count, low, high);
  }

  /** The limits count from the node's first number. */
  private static @Nullable Box union(@Nullable Node node, int bits, long from, long to) {
    if (node == null || to <= 0 || from >= 1L << bits) {
      return null;
    }
    if (from <= 0 && to >= 1L << bits) {
      return node.box;
    }
    long half = 1L << bits - 1;
    Box low = union(node.low, bits - 1, from, to);
    Box high = union(node.high, bits - 1, from - half, to - half);
    return low == null ? high : high == null ? low : low.union(high);
  }

  private static int collect(@Nullable Node node, int prefix, int bits, int[] numbers, int next) {
    if (node == null) {
      return next;
    }
    if (bits == 0) {
      numbers[next] = prefix;
      return next + 1;
    }
    return collect(
        node.high,
        2 * prefix + 1,
        bits - 1,
        numbers,
        collect(node.low, 2 * prefix, bits - 1, numbers, next));
  }
}
