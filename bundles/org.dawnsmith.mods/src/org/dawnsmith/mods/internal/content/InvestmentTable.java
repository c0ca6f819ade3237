package org.dawnsmith.mods.internal.content;

import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** The game's tables of items and their kin, whose rows other entries name by index. */
public enum InvestmentTable {
  ITEMS(0x81327CCB, 8, 24, "item"),
  ITEM_DISPLAYS(0x81613CF1, 8, 24, "item"),
  ICONS(0x81A291C2, 8, 24, ""),
  ITEM_ART_VALUES(0x81A28B23, 8, 4, ""),
  ITEM_ART_PERKS(0x81A28B23, 24, 4, ""),
  ITEM_ART_LISTS(0x81A28B23, 40, 8, ""),
  ITEM_ART(0x81A28B23, 56, 16, "item"),
  COLLECTIBLES(0x81327CDE, 8, 184, "collectible"),
  COLLECTIBLE_DISPLAYS(0x81327D67, 8, 96, "collectible"),
  PRESENTATION_NODES(0x8131933F, 8, 168, ""),
  PERKS(0x81319327, 8, 8, "perk"),
  PERK_DISPLAYS(0x81613D28, 8, 24, "perk"),
  PERK_DISPLAY_TEXTS(0x81613D28, 24, 28, ""),
  SOCKET_TYPES(0x8131932F, 8, 96, "socket type"),
  SOCKET_TYPE_DISPLAYS(0x81613D06, 8, 40, "socket type"),
  LORE_TEXT(0x81613CF2, 8, 40, "lore"),
  LORE_ROWS(0x81319348, 8, 16, "lore"),
  STAT_GROUPS(0x81613D08, 8, 56, ""),
  GEAR(0x81613D27, 8, 48, "gear"),
  GEAR_DEFINITIONS(0x81319326, 8, 8, "gear"),
  ARRANGEMENTS(0x81613D23, 8, 32, "arrangement"),
  ARRANGEMENT_DEFINITIONS(0x81319329, 8, 4, "arrangement"),
  VENDORS(0x8131931D, 8, 24, "vendor"),
  VENDOR_DISPLAYS(0x81A2926D, 8, 24, "vendor"),
  STRING_BANKS(0x81A27211, 8, 8, "");

  public static final int ITEM_CLASS = 0x80807BEA;
  public static final int ITEM_DISPLAY_CLASS = 0x80805CE1;
  public static final Tag PLUG_SETS = new Tag(0x81319349);

  /** Two maps of names and one of HUD icons. They are searched by key, so no index names a row. */
  private static final Set<Tag> SORTED_MAPS =
      Set.of(new Tag(0x80EC3F60), new Tag(0x80EC3F61), new Tag(0x80EFC07B));

  private final Tag tag;
  private final int field;
  private final int rowSize;
  private final String pairGroup;

  InvestmentTable(int tag, int field, int rowSize, String pairGroup) {
    this.tag = new Tag(tag);
    this.field = field;
    this.rowSize = rowSize;
    this.pairGroup = pairGroup;
  }

  /** Whether the tag holds one of these tables, or one of the sorted maps. */
  public static boolean isHeldBy(Tag tag) {
    return SORTED_MAPS.contains(tag)
        || Stream.of(values()).anyMatch(table -> table.tag.equals(tag));
  }

  public Tag tag() {
    return tag;
  }

  /** The offset of the array field in the tag. */
  public int field() {
    return field;
  }

  /** Tables of one group share their indices; empty for a table that stands alone. */
  public String pairGroup() {
    return pairGroup;
  }

  public Rows rows(TagData data) {
    return data.array(field, rowSize);
  }

  public TagOffsets rows(TagOffsets start) {
    return start.rows(field, rowSize);
  }
}
