package org.dawnsmith.packages.world;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** The boxes and visibility ids of an instance table's rows, or of a decorator set's cells. */
public record BoundsTable(TagData data) {
  public static final int ROW_SIZE = 0x30;

  /** Where a row holds its 64-bit visibility id. */
  public static final int ID = 0x20;

  /**
   * @throws Refusal if the tag is missing or of another class
   */
  public static BoundsTable read(Catalog catalog, Tag tag) {
    return new BoundsTable(catalog.read(tag, Classes.BOUNDS_TABLE));
  }

  /** The array of boxes. */
  public Rows rows() {
    return data.array(8, Classes.BOUNDS_ROW, ROW_SIZE);
  }

  /** The box of a row, by its index. */
  public Box box(int index) {
    return data.box(rows().offset(index));
  }

  /** The 64-bit id of a row, by its index. */
  public long id(int index) {
    return data.i64(rows().offset(index) + ID);
  }
}
