package org.dawnsmith.mods.internal.content;

import static org.dawnsmith.mods.internal.content.RowShape.row;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * The game's tables of items, activities and their kin, to which several mods can add rows. Other
 * entries name a row by its index, except in a sorted map.
 */
public enum InvestmentTable {
  ITEMS(0x81327CCB, 8, row(24), 32_768, "item", Keys.UNIQUE),
  ITEM_DISPLAYS(0x81613CF1, 8, row(24), 32_768, "item", Keys.UNIQUE),
  ICONS(0x81A291C2, 8, row(24), 32_768, "", Keys.NONE),
  ITEM_ART_VALUES(0x81A28B23, 8, row(4), 1 << 20, "", Keys.NONE),
  ITEM_ART_PERKS(0x81A28B23, 24, row(4), 1 << 20, "", Keys.NONE),
  ITEM_ART_LISTS(0x81A28B23, 40, row(8), 1 << 20, "", Keys.NONE),
  ITEM_ART(0x81A28B23, 56, row(16), 32_768, "item", Keys.NONE),
  COLLECTIBLES(0x81327CDE, 8, Shapes.COLLECTIBLE, 32_768, "collectible", Keys.UNIQUE),
  COLLECTIBLE_DISPLAYS(0x81327D67, 8, row(96).owning(72), 32_768, "collectible", Keys.NONE),
  PRESENTATION_NODES(0x8131933F, 8, Shapes.PRESENTATION_NODE, 32_768, "", Keys.NONE),
  PERKS(0x81319327, 8, row(8), 32_768, "perk", Keys.NONE),
  PERK_DISPLAYS(0x81613D28, 8, Shapes.PERK_DISPLAY, 32_768, "perk", Keys.NONE),
  PERK_DISPLAY_TEXTS(0x81613D28, 24, row(28), 1 << 20, "", Keys.NONE),
  SOCKET_TYPES(0x8131932F, 8, row(96).owning(16, 40, 56, 80), 32_767, "socket_type", Keys.NONE),
  SOCKET_TYPE_DISPLAYS(0x81613D06, 8, row(40), 32_767, "socket_type", Keys.NONE),
  LORE_TEXT(0x81613CF2, 8, row(40), 32_767, "lore", Keys.NONE),
  LORE_ROWS(0x81319348, 8, row(16), 32_767, "lore", Keys.NONE),
  STAT_GROUPS(0x81613D08, 8, row(56).owning(16, row(24).owning(8)).owning(32), 128, "", Keys.NONE),
  GEAR(0x81613D27, 8, row(48).pointing(8).owning(32), 32_768, "gear", Keys.NONE),
  GEAR_DEFINITIONS(0x81319326, 8, row(8), 32_768, "gear", Keys.NONE),
  ARRANGEMENTS(0x81613D23, 8, row(32).owning(16), 32_768, "arrangement", Keys.NONE),
  ARRANGEMENT_DEFINITIONS(0x81319329, 8, row(4), 32_768, "arrangement", Keys.NONE),
  VENDORS(0x8131931D, 8, row(24), 32_767, "vendor", Keys.NONE),
  VENDOR_DISPLAYS(0x81A2926D, 8, row(24), 32_767, "vendor", Keys.NONE),
  STRING_BANKS(0x81A27211, 8, row(8), 32_768, "", Keys.UNIQUE_ASCENDING),
  FIRST_NAME_MAP(0x80EC3F60, 8, row(8), 1 << 20, "", Keys.SORTED_MAP),
  SECOND_NAME_MAP(0x80EC3F61, 8, row(8), 1 << 20, "", Keys.SORTED_MAP),
  HUD_ICONS(0x80EFC07B, 8, row(112), 1 << 20, "", Keys.SORTED_MAP),
  ACTIVITIES(0x81327CF0, 8, Shapes.ACTIVITY, 4095, "activity", Keys.UNIQUE),
  ACTIVITY_TEXTS(0x81327D35, 8, Shapes.ACTIVITY_TEXT, 4095, "activity", Keys.UNIQUE),
  DESTINATIONS(0x81327CDA, 8, Shapes.DESTINATION, 256, "destination", Keys.UNIQUE),
  DESTINATION_TEXTS(0x81327D6B, 8, Shapes.DESTINATION_TEXT, 256, "destination", Keys.UNIQUE);

  public static final int ITEM_CLASS = 0x80807BEA;
  public static final int ITEM_DISPLAY_CLASS = 0x80805CE1;
  public static final Tag PLUG_SETS = new Tag(0x81319349);

  /** What holds of the rows' keys, which are unsigned and 4 bytes wide. */
  public enum Keys {
    NONE,
    UNIQUE,
    UNIQUE_ASCENDING,
    /** Searched by key, so a new row goes wherever its key belongs. */
    SORTED_MAP
  }

  private static final class Shapes {
    static final RowShape COLLECTIBLE = row(184).owning(24, 48, 64, 80, 96, 112, 136, 168);
    static final RowShape PRESENTATION_NODE =
        row(168).owning(24, 48, 64, 88, 104, 136, 152).with(new RowShape.NestableArray(120));
    static final RowShape PERK_DISPLAY = row(24).with(new RowShape.RowPointer(8, 24));
    static final RowShape ACTIVITY =
        row(16)
            .pointing(
                8,
                row(232)
                    .owning(8, 120, 136, 160, 200)
                    .pointing(24, 32, 40, 48, 56, 64, 72, 80, 88, 104, 112, 192));
    static final RowShape ACTIVITY_TEXT =
        row(16)
            .pointing(
                8,
                row(136)
                    .pointing(0, 16, 72, 80, 96, 120)
                    .owning(24, 104)
                    .owning(40, row(16).pointing(0)));
    static final RowShape DESTINATION = row(56).owning(8).owning(32, row(32).owning(8));
    static final RowShape DESTINATION_TEXT = row(56).owning(24, row(24).owning(8)).owning(40);
  }

  private final Tag tag;
  private final int field;
  private final RowShape shape;
  private final int limit;
  private final String pairGroup;
  private final Keys keys;

  InvestmentTable(int tag, int field, RowShape shape, int limit, String pairGroup, Keys keys) {
    this.tag = new Tag(tag);
    this.field = field;
    this.shape = shape;
    this.limit = limit;
    this.pairGroup = pairGroup;
    this.keys = keys;
  }

  /** The tables in a tag, by field. */
  public static List<InvestmentTable> heldBy(Tag tag) {
    return Stream.of(values()).filter(table -> table.tag.equals(tag)).toList();
  }

  public Tag tag() {
    return tag;
  }

  /** The offset of the array field in the tag. */
  public int field() {
    return field;
  }

  public RowShape shape() {
    return shape;
  }

  /** The most rows that it can have. */
  public int limit() {
    return limit;
  }

  /** Tables of one group share their indices; empty for a table that stands alone. */
  public String pairGroup() {
    return pairGroup;
  }

  public Keys keys() {
    return keys;
  }

  /** Where a row has its key. */
  public int keyOffset() {
    return this == COLLECTIBLES ? 40 : 0;
  }

  public Rows rows(TagData data) {
    return data.array(field, shape.size());
  }

  public TagOffsets rows(TagOffsets start) {
    return start.rows(field, shape.size());
  }
}
