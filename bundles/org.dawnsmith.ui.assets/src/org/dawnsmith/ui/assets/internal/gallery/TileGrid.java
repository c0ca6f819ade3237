package org.dawnsmith.ui.assets.internal.gallery;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.dawnsmith.browsing.internal.AssetShelf;
import org.dawnsmith.packages.Entry;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Where the headings and tiles of some shelves lie. Tiles are numbered through all shelves. */
final class TileGrid {
  static final int MARGIN = 4;

  private final List<AssetShelf> shelves;
  private final int columns;
  private final int tileWidth;
  private final int tileHeight;
  private final int headingHeight;

  /** For each shelf, and for the end. */
  private final int[] firsts;

  private final int[] tops;

  /**
   * @param least the size of a tile, which widens to fill its row
   * @param headingHeight 0 for no headings
   */
  TileGrid(List<AssetShelf> shelves, int width, Point least, int headingHeight) {
    this.shelves = shelves;
    this.headingHeight = headingHeight;
    columns = Math.max(1, (width - 2 * MARGIN) / least.x);
    tileWidth = Math.max(least.x, (width - 2 * MARGIN) / columns);
    tileHeight = least.y;
    firsts = new int[shelves.size() + 1];
    tops = new int[shelves.size() + 1];
    for (int shelf = 0; shelf < shelves.size(); shelf++) {
      int count = shelves.get(shelf).entries().size();
      firsts[shelf + 1] = firsts[shelf] + count;
      tops[shelf + 1] = tops[shelf] + headingHeight + Math.ceilDiv(count, columns) * tileHeight;
    }
  }

  List<AssetShelf> shelves() {
    return shelves;
  }

  int count() {
    return firsts[shelves.size()];
  }

  int height() {
    return tops[shelves.size()];
  }

  Entry entry(int tile) {
    int shelf = last(firsts, tile);
    return shelves.get(shelf).entries().get(tile - firsts[shelf]);
  }

  Rectangle heading(int shelf) {
    return new Rectangle(MARGIN, tops[shelf], columns * tileWidth, headingHeight);
  }

  Rectangle bounds(int tile) {
    int shelf = last(firsts, tile);
    int place = tile - firsts[shelf];
    return new Rectangle(
        MARGIN + place % columns * tileWidth,
        tops[shelf] + headingHeight + place / columns * tileHeight,
        tileWidth,
        tileHeight);
  }

  /** The tiles of the rows between two heights. */
  IntStream between(int top, int bottom) {
    return count() == 0
        ? IntStream.empty()
        : IntStream.rangeClosed(near(0, top), near(Integer.MAX_VALUE, bottom));
  }

  OptionalInt at(int x, int y) {
    return between(y, y).filter(tile -> bounds(tile).contains(x, y)).findFirst();
  }

  /** The tile that is some rows below another, or above it. */
  int below(int tile, int rows) {
    Rectangle from = bounds(tile);
    return near(from.x, from.y + tileHeight / 2 + rows * tileHeight);
  }

  private int near(int x, int y) {
    int shelf = last(tops, y);
    int rows = Math.ceilDiv(firsts[shelf + 1] - firsts[shelf], columns);
    int row = Math.clamp((y - tops[shelf] - headingHeight) / tileHeight, 0, rows - 1);
    int column = Math.clamp((x - MARGIN) / tileWidth, 0, columns - 1);
    return Math.min(firsts[shelf] + row * columns + column, firsts[shelf + 1] - 1);
  }

  /** The last shelf that starts at or before a value. */
  private int last(int[] starts, int value) {
    int shelf = 0;
    while (shelf + 1 < shelves.size() && starts[shelf + 1] <= value) {
      shelf++;
    }
    return shelf;
  }
}
