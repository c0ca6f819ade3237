package org.dawnsmith.packages.world;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/**
 * Visibility ids that no id map knows, for rows of one table. Rows need not avoid each other's: all
 * that the game asks of such an id is whether a map has it.
 */
public final class FreshIds {
  private static final long FNV_BASIS = 0xCBF29CE484222325L;
  private static final long FNV_PRIME = 0x100000001B3L;

  /** Finds the few maps that may hold an id, so that an edit need not read them all. */
  private static final Link BY_ID =
      new Link(
          "id map digests 1",
          Classes.ID_MAP,
          (map, keys) -> LongStream.of(new IdMap(map).bucketIds()).mapToObj(Link::digest).toList());

  private final Tag table;
  private final BoundsTable bounds;
  private final long[] taken;

  /** For the rows of a table or a light collection, whose bounds table that is. */
  public FreshIds(Tag table, BoundsTable bounds) {
    this.table = table;
    this.bounds = bounds;
    Rows rows = bounds.rows();
    taken = new long[rows.count()];
    Arrays.setAll(taken, row -> bounds.data().i64(rows.offset(row) + BoundsTable.ID));
    Arrays.sort(taken);
  }

  /** The table with the ids that the rows had. */
  public BoundsTable bounds() {
    return bounds;
  }

  /** The id that a row gets unless it is taken. */
  public static long firstChoice(Tag table, int row) {
    long hash = FNV_BASIS;
    for (byte b : new TagEditor(8).put(0, table).put32(4, row).toArray()) {
      hash = (hash ^ b & 0xFF) * FNV_PRIME;
    }
    return hash;
  }

  /** The first id from the first choice on that neither the table nor an id map has. */
  public long of(int row, Catalog catalog) {
    long id = firstChoice(table, row);
    while (id == 0 || id == -1 || Arrays.binarySearch(taken, id) >= 0 || isInAMap(id, catalog)) {
      id++;
    }
    return id;
  }

  private static boolean isInAMap(long id, Catalog catalog) {
    return catalog.referrers(BY_ID, Link.digest(id)).stream()
        .flatMapToLong(map -> LongStream.of(IdMap.read(catalog, map).bucketIds()))
        .anyMatch(held -> held == id);
  }
}
