package org.dawnsmith.mods.internal.merge;

import static org.dawnsmith.mods.internal.content.InvestmentTable.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.mods.internal.content.InvestmentTable;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;

class RowIndexFinderTest {
  private static final Tag ADDED = Tag.of(0xC00, 0);
  private static final int NEW_ROW = 100;

  /** With every table grown by that one row. */
  private static List<String> sites(Tag tag, int tagClass, TagEditor bytes) {
    var grown =
        Stream.of(InvestmentTable.values())
            .collect(
                Collectors.toMap(table -> table, table -> new Growth(table, NEW_ROW, NEW_ROW + 1)));
    return RowIndexFinder.find(
            new Entry(tag, tagClass, 0, bytes.length(), Entry.Origin.ADDED),
            bytes.toData(tag),
            grown)
        .stream()
        .map(
            site ->
                site.offset()
                    + ":"
                    + site.width()
                    + (site.signed() ? "s " : " ")
                    + site.target().table())
        .toList();
  }

  @Test
  void marksOnlyFieldsThatNameANewRow() {
    var display =
        new TagEditor(160)
            .put16(128, NEW_ROW)
            .put32(132, NEW_ROW - 1)
            .put32(144, NEW_ROW + 1)
            .put32(152, NEW_ROW);
    int stats = display.appendObject(0x80805CF1, 24, 8);

    assertEquals(
        List.of("128:2 ICONS", "152:2 STRING_BANKS", (stats + 20) + ":1s STAT_GROUPS"),
        sites(ADDED, ITEM_DISPLAY_CLASS, display.putPointer(112, stats).put8(stats + 20, NEW_ROW)));
  }

  @Test
  void followsNestedArrays() {
    var nodes = new TagEditor(24);
    int node = nodes.appendArray(8, 1, 2, 168).offset(1);
    int child = nodes.appendArray(node + 120, 1, 3, 4).offset(2);

    assertEquals(
        List.of(child + ":2 COLLECTIBLES"),
        sites(new Tag(0x8131933F), 1, nodes.put16(child, NEW_ROW)));
  }

  @Test
  void findsThePerksThatItemArtListsByRange() {
    var art = new TagEditor(72);
    Rows perks = art.appendArray(24, 1, 4, 4);
    IntStream.of(perks.offsets()).forEach(at -> art.put32(at, NEW_ROW));
    Rows lists = art.appendArray(40, 1, 2, 8);
    art.put32(lists.offset(0), 1).put8(lists.offset(0) + 4, 5).put8(lists.offset(0) + 5, 2);
    art.put32(lists.offset(1), 3).put8(lists.offset(1) + 4, 1).put8(lists.offset(1) + 5, 1);

    assertEquals(
        List.of(perks.offset(1) + ":4 PERKS", perks.offset(2) + ":4 PERKS"),
        sites(new Tag(0x81A28B23), 1, art));
  }
}
