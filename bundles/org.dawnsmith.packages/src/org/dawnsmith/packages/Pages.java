package org.dawnsmith.packages;

import java.util.Arrays;
import java.util.function.Predicate;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Immutable bytes: an array, with some of its pages replaced. Versions share the array and most of
 * the tree of pages, so making one, or comparing two, costs only the pages that differ. Callers
 * check the bounds.
 */
final class Pages {
  static final int BITS = 8;
  static final int SIZE = 1 << BITS;

  private static final int BRANCH_BITS = 4;
  private static final int BRANCHES = 1 << BRANCH_BITS;

  private final byte[] base;

  /** The root covers offsets of this many bits. */
  private final int bits;

  /** A node is a page, an array of nodes, or null where the base shows. */
  private final @Nullable Object root;

  Pages(byte[] base) {
    this(base, bitsFor(base.length), null);
  }

  private Pages(byte[] base, int bits, @Nullable Object root) {
    this.base = base;
    this.bits = bits;
    this.root = root;
  }

  int length() {
    return base.length;
  }

  /** With a page replaced by an array, which it takes over. */
  Pages with(int number, byte[] page) {
    return new Pages(base, bits, with(root, bits, number << BITS, page));
  }

  /** The little-endian number of up to eight bytes. */
  long number(int offset, int size) {
    int within = offset & SIZE - 1;
    if (within + size > SIZE) {
      int low = SIZE - within;
      return number(offset, low) | number(offset + low, size - low) << low * Byte.SIZE;
    }
    byte[] page = pageAt(offset);
    byte[] bytes = page != null ? page : base;
    int start = page != null ? within : offset;
    long value = 0;
    for (int i = size - 1; i >= 0; i--) {
      value = value << Byte.SIZE | bytes[start + i] & 0xFF;
    }
    return value;
  }

  byte[] copy(int offset, int length) {
    byte[] copy = Arrays.copyOfRange(base, offset, offset + length);
    for (int done = 0; root != null && done < length; ) {
      int within = offset + done & SIZE - 1;
      int count = Math.min(SIZE - within, length - done);
      if (pageAt(offset + done) instanceof byte[] page) {
        System.arraycopy(page, within, copy, done, count);
      }
      done += count;
    }
    return copy;
  }

  /**
   * Shows a visitor, in order, the ranges that differ from other bytes of the same length. A range
   * may be split at a page's end.
   *
   * @return false as soon as the visitor does
   */
  boolean compare(Pages other, ByteRange within, Predicate<ByteRange> visitor) {
    return new Comparison(this, other, within, visitor).of(root, other.root, bits, 0);
  }

  private record Comparison(
      Pages first, Pages second, ByteRange within, Predicate<ByteRange> visitor) {
    boolean of(@Nullable Object one, @Nullable Object other, int nodeBits, long start) {
      if (one == other && first.base == second.base) {
        return true;
      }
      long from = Math.max(start, within.offset());
      long length = Math.min(start + (1L << nodeBits), within.end()) - from;
      if (length <= 0) {
        return true;
      } else if (nodeBits == BITS || one == null && other == null) {
        return first
            .run(one, (int) from)
            .compare(second.run(other, (int) from), (int) length, visitor);
      }
      int childBits = nodeBits - BRANCH_BITS;
      for (int i = 0; i < BRANCHES; i++) {
        if (!of(child(one, i), child(other, i), childBits, start + ((long) i << childBits))) {
          return false;
        }
      }
      return true;
    }
  }

  /** The bytes from an offset on, which start at an index of an array. */
  private record Run(int offset, byte[] bytes, int index) {
    boolean compare(Run other, int length, Predicate<ByteRange> visitor) {
      int at = 0;
      while (at < length) {
        int same =
            Arrays.mismatch(
                bytes,
                index + at,
                index + length,
                other.bytes,
                other.index + at,
                other.index + length);
        if (same < 0) {
          break;
        }
        int first = at + same;
        at = first + 1;
        while (at < length && bytes[index + at] != other.bytes[other.index + at]) {
          at++;
        }
        if (!visitor.test(new ByteRange(offset + first, at - first))) {
          return false;
        }
      }
      return true;
    }
  }

  private Run run(@Nullable Object node, int offset) {
    return node instanceof byte[] page
        ? new Run(offset, page, offset & SIZE - 1)
        : new Run(offset, base, offset);
  }

  private byte @Nullable [] pageAt(int offset) {
    Object node = root;
    for (int left = bits; node != null && left > BITS; left -= BRANCH_BITS) {
      node = child(node, branch(offset, left));
    }
    return (byte[]) node;
  }

  private static Object with(@Nullable Object node, int nodeBits, int offset, byte[] page) {
    if (nodeBits == BITS) {
      return page;
    }
    Object[] children = node instanceof Object[] old ? old.clone() : new Object[BRANCHES];
    int branch = branch(offset, nodeBits);
    children[branch] = with(child(node, branch), nodeBits - BRANCH_BITS, offset, page);
    return children;
  }

  private static @Nullable Object child(@Nullable Object node, int branch) {
    return node == null ? null : ((Object[]) node)[branch];
  }

  private static int branch(int offset, int nodeBits) {
    return offset >>> nodeBits - BRANCH_BITS & BRANCHES - 1;
  }

  private static int bitsFor(int length) {
    int bits = BITS;
    while (1L << bits < length) {
      bits += BRANCH_BITS;
    }
    return bits;
  }
}
