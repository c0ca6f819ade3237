package org.dawnsmith.occlusion.internal.format;

import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;

/**
 * Maps the points of a tile to its cells. An <em>entry</em> is a cell, {@link #SOLID}, or a {@link
 * #group} of all the cells below a BSP node.
 *
 * @param width the bits that store one entry
 * @param entries one for each leaf
 * @param planes four floats each
 */
public record ViewTree(KdTree tree, int width, int[] entries, List<BspNode> bsp, float[] planes) {
  public static final int SOLID = -1;

  /** What a hierarchy tile has. */
  public static final ViewTree NONE =
      new ViewTree(KdTree.NONE, 0, new int[0], List.of(), new float[0]);

  public ViewTree {
    bsp = List.copyOf(bsp);
  }

  /** The tree over a tile's box whose leaves hold entries. */
  public static ViewTree of(KdNode root, Box box, List<BspNode> bsp, float[] planes) {
    List<KdNode> nodes = root.breadthFirst();
    int[] entries =
        nodes.stream()
            .filter(KdNode.Leaf.class::isInstance)
            .mapToInt(node -> ((KdNode.Leaf) node).value())
            .toArray();
    int width = 1 + Bits.lengthOf(IntStream.of(entries).reduce(bsp.size(), Math::max));
    return new ViewTree(KdTree.ofView(nodes, box), width, entries, bsp, planes);
  }

  /** The entry for a BSP node. */
  public static int group(int node) {
    return -2 - node;
  }

  public static boolean isGroup(int entry) {
    return entry < SOLID;
  }

  public static int nodeOf(int group) {
    return -2 - group;
  }

  public boolean isEmpty() {
    return tree.size() == 0;
  }

  /** The entry of a leaf node. */
  public int entry(int node) {
    return entries[tree.leafNumber(node)];
  }

  /** The cell that a point which meets an entry is in, or {@link #SOLID}. */
  public int cellOf(int entry) {
    return isGroup(entry) ? IntStream.of(cells(entry)).findFirst().orElse(SOLID) : entry;
  }

  /** The cells of an entry. A point that meets the entry is in the first. */
  public int[] cells(int entry) {
    if (!isGroup(entry)) {
      return entry == SOLID ? new int[0] : new int[] {entry};
    }
    return nodesBelow(entry).stream()
        .map(bsp::get)
        .flatMapToInt(node -> IntStream.of(node.back(), node.front()))
        .filter(child -> child >= 0)
        .distinct()
        .toArray();
  }

  /** The BSP nodes of a group, each before its front subtree and then its back subtree. */
  public Set<Integer> nodesBelow(int group) {
    var nodes = new LinkedHashSet<Integer>();
    var pending = new ArrayDeque<Integer>(List.of(group));
    while (!pending.isEmpty()) {
      int entry = pending.pop();
      if (isGroup(entry) && nodes.add(nodeOf(entry))) {
        pending.push(bsp.get(nodeOf(entry)).back());
        pending.push(bsp.get(nodeOf(entry)).front());
      }
    }
    return nodes;
  }

  static int[] unpackEntries(int[] words, int count, int width) {
    var bits = new Bits(words);
    int groupBit = 1 << width - 1;
    var entries = new int[count];
    for (int leaf = 0; leaf < count; leaf++) {
      int stored = bits.read(width);
      if (Integer.bitCount(stored) == width) {
        entries[leaf] = SOLID;
      } else {
        entries[leaf] = stored < groupBit ? stored : group(stored - groupBit);
      }
    }
    return entries;
  }

  int[] packEntries() {
    Bits bits = Bits.sized((long) entries.length * width);
    for (int entry : entries) {
      bits.write(isGroup(entry) ? 1 << width - 1 | nodeOf(entry) : entry, width);
    }
    return bits.words();
  }
}
