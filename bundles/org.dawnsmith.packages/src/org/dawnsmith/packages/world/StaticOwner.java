package org.dawnsmith.packages.world;

import java.util.List;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** The record between a placement row and an instance table, which says how the game culls it. */
public record StaticOwner(TagData data) {
  public static final int SIZE = 0x28;
  public static final int TABLE = 0x08;
  public static final int MODE = 0x20;
  public static final int SKIP_FLAG = 0x21;

  /** A word that gives a greater package id is no tag. */
  private static final int PACKAGE_IDS = 0x1000;

  private static final Link BY_TABLE = Link.field(Classes.STATIC_OWNER, TABLE);

  /** The owners of an instance table, ascending, even those that end soon after naming it. */
  public static List<StaticOwner> of(Catalog catalog, Tag table) {
    return catalog.referrers(BY_TABLE, table).stream()
        .map(catalog::read)
        .map(StaticOwner::new)
        .toList();
  }

  /** The owners that are cut short, or name no tag. */
  public static List<Tag> truncated(Catalog catalog) {
    return DamagedTags.ofClass(catalog, Classes.STATIC_OWNER);
  }

  /** The tag of the instance table that it owns. */
  public Tag table() {
    return data.tagAt(TABLE);
  }

  /** 0 if rows are culled by their boxes, 1 if by their visibility ids. */
  public int mode() {
    return data.u8(MODE);
  }

  /** Whether the rows are culled only together, by the table's box. */
  public boolean skipsRowCulling() {
    return data.u8(SKIP_FLAG) != 0;
  }

  /** The placement rows that name this owner, by table and row. */
  public List<PlacementRow> placements(Catalog catalog) {
    return PlacementRow.placing(catalog, Classes.STATIC_PAYLOAD, data.tag());
  }

  boolean isWhole() {
    return data.has(SKIP_FLAG, 1) && table().packageId() < PACKAGE_IDS;
  }
}
