package org.dawnsmith.occlusion.internal.format;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words that store a {@link KdTree}, and the tables that the game derives its steps from. */
final class TreeCodec {
  private static final int CODE_BITS = 2;
  private static final int TOP_STEP = 65536;
  private static final int MIDDLE_STEP = 256;
  private static final int BOTTOM_STEP = 16;

  private TreeCodec() {}

  static long codeWords(int nodes) {
    return Bits.wordCount((long) nodes * CODE_BITS);
  }

  static KdTree unpack(int[] words, int nodes, float[] splits) {
    var bits = new Bits(words);
    var codes = new byte[nodes];
    for (int node = 0; node < nodes; node++) {
      codes[node] = (byte) bits.read(CODE_BITS);
    }
    return new KdTree(codes, splits);
  }

  /** The codes, then the three rank tables. */
  static int[] pack(KdTree tree) {
    Bits codes = Bits.sized((long) tree.size() * CODE_BITS);
    for (int node = 0; node < tree.size(); node++) {
      codes.write(tree.axis(node), CODE_BITS);
    }
    return Stream.of(
            codes,
            ranks(tree, TOP_STEP, Integer.MAX_VALUE, 32),
            ranks(tree, MIDDLE_STEP, TOP_STEP, 16),
            ranks(tree, BOTTOM_STEP, MIDDLE_STEP, 8))
        .flatMapToInt(bits -> IntStream.of(bits.words()))
        .toArray();
  }

  /** For each node, a marker bit that tells its depth, and above it the turns that lead to it. */
  static int[] slotPaths(KdTree tree, int width) {
    var turns = new int[tree.size()];
    var depths = new int[tree.size()];
    Bits paths = Bits.sized((long) tree.size() * width);
    for (int node = 0; node < tree.size(); node++) {
      int depth = depths[node];
      paths.write((turns[node] << 1 | 1) << width - depth - 1, width);
      if (!tree.isLeaf(node)) {
        int low = tree.low(node);
        depths[low] = depth + 1;
        depths[low + 1] = depth + 1;
        turns[low] = turns[node] | 1 << depth;
        turns[low + 1] = turns[node];
      }
    }
    return paths.words();
  }

  /** At each step that is no coarser step, the inner nodes since the last coarser one. */
  private static Bits ranks(KdTree tree, int step, int coarser, int width) {
    int size = tree.size();
    Bits table = Bits.sized((long) (size / step - size / coarser) * width);
    for (int node = step; node < size; node += step) {
      if (node % coarser != 0) {
        table.write(tree.innerBefore(node) - tree.innerBefore(node - node % coarser), width);
      }
    }
    return table;
  }
}
