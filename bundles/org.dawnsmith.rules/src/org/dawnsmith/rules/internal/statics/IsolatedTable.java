package org.dawnsmith.rules.internal.statics;

import java.util.Arrays;
import java.util.Set;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.rules.internal.revisions.BoxUnion;

/**
 * A copy of some rows of an instance table.
 *
 * @param rows their numbers in the source, ascending; nobody may change the array
 */
record IsolatedTable(int[] rows, TagData data) {
  /**
   * @param boxes the rows to copy, each with its box
   */
  static IsolatedTable of(InstanceTable source, BoxUnion boxes) {
    return of(source, boxes.numbers(), boxes.all(), Tag.NONE, Tag.NONE);
  }

  /** The same as {@link #of} gives, if the source and the boxes differ only in the changed rows. */
  IsolatedTable revised(InstanceTable source, BoxUnion boxes, Set<Integer> changed) {
    var copy = new InstanceTable(data);
    TagEditor table = data.edit().put(InstanceTable.BOX, boxes.all());
    for (int row : changed) {
      int place = Arrays.binarySearch(rows, row);
      if (place >= 0 != boxes.between(row, row + 1).isPresent()) {
        return of(source, boxes.numbers(), boxes.all(), data.tag(), copy.boundsTag());
      }
      if (place >= 0) {
        table.put(
            copy.rows().offset(place),
            source.data().bytes(source.rows().offset(row), InstanceTable.ROW_SIZE));
      }
    }
    return as(table.toData(data.tag()));
  }

  boolean draws(int row) {
    return Arrays.binarySearch(rows, row) >= 0;
  }

  /** The table's bytes with another bounds table. */
  byte[] bytesNaming(Tag bounds) {
    return data.edit().put(InstanceTable.BOUNDS_TAG, bounds).toArray();
  }

  /** The same rows in other bytes. */
  IsolatedTable as(TagData bytes) {
    return new IsolatedTable(rows, bytes);
  }

  private static IsolatedTable of(InstanceTable source, int[] rows, Box box, Tag tag, Tag bounds) {
    return new IsolatedTable(rows, TagData.wrap(tag, CopiedTags.table(source, rows, box, bounds)));
  }
}
