package org.dawnsmith.sample.internal.tags;

import java.util.List;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;

/** Writes the map that says how much ambient light reaches the rows of each table of statics. */
final class AmbientMaps {
  /** Where a table of statics has its key in the map. */
  static final int TABLE_KEY = 0x78;

  private static final int MAP = 0x80807268;
  private static final int ROW = 0x8080726A;
  private static final int BASE = 4;

  /** Each for four bytes. A new object that reads at its table's offset 0 is nearly black. */
  private static final List<Integer> LIGHT = List.of(0, 10, 90, 255, 255);

  private AmbientMaps() {}

  /** One map for all the tables that the library has so far. */
  static void add(Shelf shelf, Library library) {
    List<Integer> bytes = LIGHT.stream().flatMap(v -> List.of(v, v, v, v).stream()).toList();
    var map =
        new TagEditor(0x20)
            .put(8, BufferTags.vertices(shelf, 1, bytes, (data, at, v) -> data.put8(at, v)));
    TagEncodings.array(
        map,
        0x10,
        ROW,
        16,
        library.ofClass(Classes.INSTANCE_TABLE),
        (row, table) -> map.put64(row, table.i64(TABLE_KEY)).put32(row + 8, BASE));
    shelf.add(MAP, map);
  }
}
