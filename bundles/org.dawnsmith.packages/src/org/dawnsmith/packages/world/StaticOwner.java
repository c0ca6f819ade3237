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

  private static final Link BY_TABLE =
      new Link(
          "static owners 1",
          Classes.STATIC_OWNER,
          (owner, keys) -> List.of(new StaticOwner(owner).checked().table()));

  /** The owners of an instance table, ascending. */
  public static List<StaticOwner> of(Catalog catalog, Tag table) {
    return catalog.referrers(BY_TABLE, table).stream()
        .map(catalog::read)
        .map(StaticOwner::new)
        .toList();
  }

  /** The owners that are too short for {@link #of} to look into. */
  public static List<Tag> truncated(Catalog catalog) {
    return catalog.referrers(BY_TABLE, Link.UNREADABLE);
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

  private StaticOwner checked() {
    if (!data.has(SKIP_FLAG, 1)) {
      throw data.malformed(0, "the static owner is cut short");
    }
    return this;
  }
}
