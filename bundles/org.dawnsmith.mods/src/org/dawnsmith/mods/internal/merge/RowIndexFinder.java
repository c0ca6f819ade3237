package org.dawnsmith.mods.internal.merge;

import static org.dawnsmith.mods.internal.content.InvestmentTable.*;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dawnsmith.mods.internal.content.InvestmentTable;
import org.dawnsmith.mods.internal.content.TagOffsets;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** Knows which fields of which entries index the investment tables. */
final class RowIndexFinder {
  private static final int VENDOR_CLASS = 0x80807850;
  private static final int VENDOR_DISPLAY_CLASS = 0x808058EE;
  private static final Tag STRING_USERS = new Tag(0x81613CF8);
  private static final int VALUE_LIST = 1;
  private static final int PERK_LIST = 5;

  private final Map<InvestmentTable, Growth> grown;
  private final TagOffsets start;
  private final SortedMap<Integer, RowIndexSite> sites = new TreeMap<>();

  private RowIndexFinder(Map<InvestmentTable, Growth> grown, TagData data) {
    this.grown = grown;
    start = TagOffsets.startOf(data);
  }

  /** The sites of an entry, ascending. */
  static List<RowIndexSite> find(Entry entry, TagData data, Map<InvestmentTable, Growth> grown) {
    var finder = new RowIndexFinder(grown, data);
    if (!grown.isEmpty()) {
      finder.byClass(entry.reference());
      finder.byTag(entry.tag());
    }
    return List.copyOf(finder.sites.values());
  }

  private void byClass(int tagClass) {
    switch (tagClass) {
      case ITEM_CLASS -> item();
      case ITEM_DISPLAY_CLASS -> {
        unsigned(start.at(128), 2, ICONS);
        unsigned(start.at(132, 144, 152), 2, STRING_BANKS);
        add(start.follow(112, 0x80805CF1).at(20), 1, true, STAT_GROUPS);
      }
      case VENDOR_CLASS -> {
        TagOffsets sales = start.rows(48, 184);
        unsigned(sales.at(70), 2, ITEMS);
        unsigned(sales.rows(32, 48), 2, ITEMS);
      }
      case VENDOR_DISPLAY_CLASS -> unsigned(start.at(64, 72), 2, STRING_BANKS);
      default -> {
        // No other class is known to index a table.
      }
    }
  }

  private void item() {
    unsigned(start.follow(40, 0x808077ED), 2, LORE_TEXT);
    TagOffsets sockets = start.follow(104, 0x808077C1).rows(0, 80);
    unsigned(sockets, 2, SOCKET_TYPES);
    unsigned(sockets.at(2), 2, ITEMS);
    unsigned(sockets.rows(64, 32), 4, ITEMS);
    unsigned(start.follow(112, 0x808077B9).rows(16, 24), 2, PERKS);
    unsigned(start.follow(136).at(88), 2, GEAR);
    unsigned(start.follow(136).rows(0, 4).at(2), 2, ARRANGEMENTS);
  }

  private void byTag(Tag tag) {
    if (tag.equals(COLLECTIBLES.tag())) {
      unsigned(COLLECTIBLES.rows(start).at(44), 2, ITEMS);
    } else if (tag.equals(COLLECTIBLE_DISPLAYS.tag())) {
      unsigned(COLLECTIBLE_DISPLAYS.rows(start).at(4), 4, ICONS);
      unsigned(COLLECTIBLE_DISPLAYS.rows(start).at(8, 16, 24), 4, STRING_BANKS);
    } else if (tag.equals(PRESENTATION_NODES.tag())) {
      unsigned(PRESENTATION_NODES.rows(start).rows(120, 4), 2, COLLECTIBLES);
    } else if (tag.equals(STRING_USERS)) {
      unsigned(start.rows(8, 44).at(8), 4, STRING_BANKS);
    } else if (tag.equals(PERK_DISPLAY_TEXTS.tag())) {
      unsigned(PERK_DISPLAY_TEXTS.rows(start).at(16), 2, ICONS);
      unsigned(PERK_DISPLAY_TEXTS.rows(start).at(0, 8), 4, STRING_BANKS);
    } else if (tag.equals(LORE_TEXT.tag())) {
      unsigned(LORE_TEXT.rows(start).at(12, 20, 28), 2, STRING_BANKS);
    } else if (tag.equals(PLUG_SETS)) {
      unsigned(start.rows(8, 24).rows(8, 32), 4, ITEMS);
    } else if (tag.equals(ITEM_ART.tag())) {
      itemArt();
    } else if (tag.equals(ACTIVITIES.tag())) {
      unsigned(ACTIVITIES.rows(start).follow(8).at(224), 1, DESTINATIONS);
    } else if (tag.equals(ACTIVITY_TEXTS.tag())) {
      unsigned(ACTIVITY_TEXTS.rows(start).follow(8).follow(0).at(4, 12, 20), 2, STRING_BANKS);
    } else if (tag.equals(DESTINATION_TEXTS.tag())) {
      unsigned(DESTINATION_TEXTS.rows(start).at(4, 12), 2, STRING_BANKS);
    }
  }

  private void itemArt() {
    TagData data = start.data();
    TagOffsets lists = ITEM_ART_LISTS.rows(start);
    TagOffsets perkLists = lists.where(list -> data.u8(list + 4) == PERK_LIST);
    add(ITEM_ART.rows(start).at(8), 4, true, ITEM_ART_LISTS);
    add(lists.where(list -> data.u8(list + 4) == VALUE_LIST), 4, true, ITEM_ART_VALUES);
    add(perkLists, 4, true, ITEM_ART_PERKS);
    Rows perks = ITEM_ART_PERKS.rows(data);
    int[] fields =
        perkLists
            .offsets()
            .flatMap(
                list -> IntStream.range(0, data.u8(list + 5)).map(step -> data.i32(list) + step))
            .filter(row -> row >= 0 && row < perks.count())
            .map(perks::offset)
            .toArray();
    unsigned(start.at(fields), 4, PERKS);
  }

  private void unsigned(TagOffsets fields, int width, InvestmentTable table) {
    add(fields, width, false, table);
  }

  private void add(TagOffsets fields, int width, boolean signed, InvestmentTable table) {
    Growth growth = grown.get(table);
    if (growth != null) {
      fields
          .offsets()
          .mapToObj(at -> new RowIndexSite(at, width, signed, growth))
          .filter(site -> growth.isNewRow(site.valueIn(start.data())))
          .forEach(site -> sites.put(site.offset(), site));
    }
  }
}
