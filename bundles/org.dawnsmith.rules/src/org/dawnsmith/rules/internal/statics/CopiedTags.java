package org.dawnsmith.rules.internal.statics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.BoundsTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.StaticOwner;

/**
 * The bytes of the tags that draw some rows of a table by themselves, culled by their joint box.
 */
final class CopiedTags {
  private static final int MOST_ROWS = 0xFFFF;
  private static final int HEADER_WORD = 0x30;
  private static final long HEADER_WORD_VALUE = 112;
  private static final int ROW_COUNT = 0x38;
  private static final int OWNER_BOX_ID = 0x18;
  private static final int PLAIN_HEADER_SIZE = 0x18;

  /** The copied rows, from one place up to another, that a source range covers. */
  private record Run(int from, int to, int mesh, int flags) {}

  private CopiedTags() {}

  static byte[] emptyBounds() {
    return new TagEditor(PLAIN_HEADER_SIZE).putSizeWord().toArray();
  }

  /**
   * @param rows ascending
   * @throws Refusal if the table has content that a copy would lose
   */
  static byte[] table(InstanceTable source, int[] rows, Box box, Tag bounds) {
    requireKnownHeader(source);
    if (rows.length > MOST_ROWS) {
      throw new Refusal(
          "More than " + MOST_ROWS + " rows of table " + source.data().tag() + " are moved");
    }
    TagEditor table =
        header(source.data(), InstanceTable.HEADER_SIZE)
            .put(InstanceTable.BOUNDS_TAG, bounds)
            .put64(ROW_COUNT, rows.length)
            .put(InstanceTable.BOX, box);
    Rows from = source.rows();
    Rows to =
        table.appendArray(
            InstanceTable.ROWS, Classes.INSTANCE_ROW, rows.length, InstanceTable.ROW_SIZE);
    for (int i = 0; i < rows.length; i++) {
      table.put(to.offset(i), source.data().bytes(from.offset(rows[i]), InstanceTable.ROW_SIZE));
    }
    appendMeshesAndRanges(table, source, rows);
    return table.putSizeWord().toArray();
  }

  /** A table of one source row at another pose. */
  static byte[] tableOfOne(InstanceTable source, int row, Pose pose, Box box, Tag bounds) {
    var copy =
        new InstanceTable(TagData.wrap(Tag.NONE, table(source, new int[] {row}, box, bounds)));
    return copy.data().edit().put(copy.rows().start(), pose).toArray();
  }

  /**
   * @throws Refusal unless the row has a box of its own that it can be culled by
   */
  static Box boxOf(Catalog catalog, InstanceTable table, int row) {
    var bounds = BoundsTable.read(catalog, table.boundsTag());
    if (bounds.rows().count() != table.rows().count() || row >= table.rows().count()) {
      throw new Refusal("Bounds table " + table.boundsTag() + " does not have a box for each row");
    }
    Box box = bounds.box(row);
    if (!box.isFinite() || box.isEmpty()) {
      throw new Refusal("Its box in " + table.boundsTag() + " is inverted or not finite");
    }
    return box;
  }

  static byte[] owner(StaticOwner source, Tag table) {
    TagData owner = source.data();
    if (owner.length() != StaticOwner.SIZE) {
      throw new Refusal(
          "Its owner "
              + owner.tag()
              + " has "
              + owner.length()
              + " bytes instead of "
              + StaticOwner.SIZE);
    }
    return owner
        .edit()
        .put(StaticOwner.TABLE, table)
        .put64(OWNER_BOX_ID, -1)
        .put8(StaticOwner.MODE, 1)
        .put8(StaticOwner.SKIP_FLAG, 1)
        .toArray();
  }

  /** Each source range gives a range of one row for every copied row that it covers. */
  private static void appendMeshesAndRanges(TagEditor table, InstanceTable source, int[] rows) {

    var runs = new ArrayList<Run>();
    var meshes = new LinkedHashMap<Integer, Integer>();
    var drawn = new BitSet();
    int count = 0;
    for (InstanceTable.Range range : source.ranges()) {
      int from = firstFrom(range.first(), rows);
      int to = firstFrom(range.first() + range.count(), rows);
      if (from < to) {
        runs.add(
            new Run(
                from,
                to,
                meshes.computeIfAbsent(range.mesh(), mesh -> meshes.size()),
                range.flags()));
        drawn.set(from, to);
        count += to - from;
      }
    }
    if (drawn.cardinality() < rows.length) {
      throw new Refusal(
          "Row "
              + rows[drawn.nextClearBit(0)]
              + " of table "
              + source.data().tag()
              + " has no mesh");
    }
    table.appendTags(
        InstanceTable.MESHES,
        InstanceTable.MESH_CLASS,
        meshes.keySet().stream().map(source.meshes()::get).toList());
    int at =
        table
            .appendArray(
                InstanceTable.RANGES, InstanceTable.RANGE_CLASS, count, InstanceTable.RANGE_SIZE)
            .start();
    for (Run run : runs) {
      for (int row = run.from; row < run.to; row++, at += InstanceTable.RANGE_SIZE) {
        table.put16(at, 1).put16(at + 2, row).put16(at + 4, run.mesh).put16(at + 6, run.flags);
      }
    }
  }

  /** The place of the first of the ascending rows that is not below a number. */
  private static int firstFrom(int number, int[] rows) {
    int found = Arrays.binarySearch(rows, number);
    return found < 0 ? ~found : found;
  }

  private static void requireKnownHeader(InstanceTable source) {
    TagData table = source.data();
    if (table.i64(0) != table.length()
        || IntStream.of(0x08, 0x10, 0x20, 0x28).anyMatch(field -> table.i64(field) != 0)
        || table.i64(HEADER_WORD) != HEADER_WORD_VALUE
        || table.i64(ROW_COUNT) != source.rows().count()) {
      throw new Refusal(
          "Table " + table.tag() + " has a header of an unknown form, so it cannot be copied");
    }
  }

  private static TagEditor header(TagData source, int size) {
    return new TagEditor(size).put(0, source.bytes(0, size));
  }
}
