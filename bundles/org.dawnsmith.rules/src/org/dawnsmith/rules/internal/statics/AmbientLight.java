package org.dawnsmith.rules.internal.statics;

import java.util.ArrayList;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.InstanceTable;

/**
 * Chooses where a placed mesh reads its ambient light. It has none of its own, so it borrows the
 * brightest value that the maps have for the table that it is modelled on.
 */
final class AmbientLight {
  private static final int MAP = 0x80807268;
  private static final int MAP_BUFFER = 0x08;
  private static final int MAP_ROWS = 0x10;
  private static final int ROW_CLASS = 0x8080726A;
  private static final int ROW_SIZE = 16;
  private static final int ROW_BASE = 8;
  private static final int TABLE_KEY = 0x78;
  private static final int ALIGNMENT = 4;

  private static final Link BY_KEY =
      new Link(
          "ambient occlusion keys 1",
          MAP,
          (map, keys) ->
              IntStream.of(rowsOf(map)).mapToObj(row -> Link.digest(map.i64(row))).toList());

  /** The bytes from which a table's offsets count. */
  private record Shades(TagData buffer, long base) {}

  private record OffsetFor(long key) {}

  private AmbientLight() {}

  /** The first offset whose darkest value in any map is the brightest; empty if no map has one. */
  static OptionalInt brightestOffset(InstanceTable table, RuleContext context) {
    long key = table.data().i64(TABLE_KEY);
    return context.remember(new OffsetFor(key), () -> brightestOffset(key, context.installed()));
  }

  private static OptionalInt brightestOffset(long key, Catalog installed) {
    var all = new ArrayList<Shades>();
    for (Tag tag : installed.referrers(BY_KEY, Link.digest(key))) {
      TagData map = installed.read(tag);
      for (int row : rowsOf(map)) {
        if (map.i64(row) == key) {
          TagData buffer =
              installed.read(new Tag(installed.entry(map.tagAt(MAP_BUFFER)).reference()));
          all.add(new Shades(buffer, Integer.toUnsignedLong(map.i32(row + ROW_BASE))));
        }
      }
    }
    long end =
        all.stream().mapToLong(values -> values.buffer.length() - values.base).min().orElse(0);
    OptionalInt best = OptionalInt.empty();
    int brightest = -1;
    for (int offset = 0; offset < end && brightest < 0xFF; offset += ALIGNMENT) {
      int darkest = 0xFF;
      for (Shades values : all) {
        darkest = Math.min(darkest, values.buffer.u8((int) values.base + offset));
      }
      if (darkest > brightest) {
        brightest = darkest;
        best = OptionalInt.of(offset);
      }
    }
    return best;
  }

  private static int[] rowsOf(TagData map) {
    return map.array(MAP_ROWS, ROW_CLASS, ROW_SIZE).offsets();
  }
}
