package org.dawnsmith.occlusion.internal.format;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The tiles of a tome. A tile's <em>slot</em> is its node in the tree; a slot may have no tile.
 *
 * @param pathWidth the bits that store the path to one slot
 * @param levels the level of detail of each slot
 * @param tiles by slot
 */
public record TileTree(
    KdTree tree, int pathWidth, int leafTileCount, float[] levels, SortedMap<Integer, Tile> tiles) {
  public TileTree {
    tiles = Collections.unmodifiableSortedMap(new TreeMap<>(tiles));
  }

  public TileTree withTiles(SortedMap<Integer, Tile> changed) {
    return new TileTree(tree, pathWidth, leafTileCount, levels, changed);
  }
}
