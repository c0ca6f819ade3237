package org.dawnsmith.mods.internal.loading;

import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.InvestmentTable;
import org.dawnsmith.mods.internal.content.TagOffsets;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/**
 * Finds the added plugs that the sockets of shipped items offer. The game loads them all through
 * one manifest.
 */
final class SocketWalk {
  static final Tag MANIFEST = new Tag(0x81A2926F);

  private static final int ITEM_KIND = 184;
  private static final int LAST_SOCKETED_KIND = 2;
  private static final int ITEM_SOCKETS = 104;
  private static final int SOCKET_BLOCK_CLASS = 0x808077C1;
  private static final int SOCKET_CLASS = 0x808077C4;
  private static final int SOCKET_SIZE = 80;
  private static final int MAX_SOCKETS = 12;
  private static final int MEMBER_CLASS = 0x80802E03;
  private static final int MEMBER_SIZE = 32;
  private static final int ROW_TAG = 16;
  private static final int NO_ROW = 0xFFFF;

  private final Changes changes;
  private final Joins joins = new Joins(tag -> false);

  private SocketWalk(Changes changes) {
    this.changes = changes;
  }

  /**
   * The added plugs, their displays and what those point at, each with the entry that led to it.
   */
  static SortedMap<Tag, Tag> plugs(Changes changes, Pointers pointers) {
    var walk = new SocketWalk(changes);
    if (!changes.added().isEmpty()) {
      changes.tags().stream().filter(walk::hasSockets).forEach(walk::visitSockets);
    }
    walk.joins.drain(
        tag -> {
          if (changes.isOfClass(tag, InvestmentTable.ITEM_CLASS)) {
            walk.visitSockets(tag);
          }
          walk.joins.add(tag, pointers.from(tag));
        });
    return walk.joins.sources();
  }

  private boolean hasSockets(Tag tag) {
    return changes.isOfClass(tag, InvestmentTable.ITEM_CLASS)
        && changes.read(tag).has(ITEM_KIND, 1)
        && changes.read(tag).u8(ITEM_KIND) <= LAST_SOCKETED_KIND;
  }

  private void visitSockets(Tag item) {
    TagData data = changes.read(item);
    TagOffsets sockets =
        TagOffsets.startOf(data)
            .follow(ITEM_SOCKETS, SOCKET_BLOCK_CLASS)
            .rows(0, SOCKET_CLASS, SOCKET_SIZE);
    if (sockets.offsets().count() > MAX_SOCKETS) {
      throw data.malformed(ITEM_SOCKETS, "an item can have at most " + MAX_SOCKETS + " sockets");
    }
    IntStream initial = sockets.at(2).offsets().map(data::u16);
    IntStream shared =
        sockets
            .at(12, 32)
            .offsets()
            .map(data::u16)
            .filter(set -> set != NO_ROW)
            .flatMap(set -> plugSet(item, set));
    Stream.of(initial, members(sockets.at(64)), shared)
        .flatMapToInt(rows -> rows)
        .filter(row -> row != NO_ROW && row != -1)
        .forEach(row -> offer(item, row));
  }

  private void offer(Tag item, int row) {
    Tag plug = tagInRow(item, InvestmentTable.ITEMS, row);
    if (isAdded(plug, InvestmentTable.ITEM_CLASS)) {
      Tag display = tagInRow(item, InvestmentTable.ITEM_DISPLAYS, row);
      joins.add(
          item,
          isAdded(display, InvestmentTable.ITEM_DISPLAY_CLASS)
              ? List.of(plug, display)
              : List.of(plug));
    }
  }

  private boolean isAdded(Tag tag, int tagClass) {
    return changes.created().containsKey(tag) && changes.isOfClass(tag, tagClass);
  }

  private IntStream plugSet(Tag item, int set) {
    TagData sets = changes.read(InvestmentTable.PLUG_SETS);
    return members(TagOffsets.startOf(sets).at(rowStart(item, sets, sets.array(8, 24), set) + 8));
  }

  private static IntStream members(TagOffsets fields) {
    return fields.rows(0, MEMBER_CLASS, MEMBER_SIZE).offsets().map(fields.data()::i32);
  }

  private Tag tagInRow(Tag item, InvestmentTable table, int row) {
    TagData data = changes.read(table.tag());
    return data.tagAt(rowStart(item, data, table.rows(data), row) + ROW_TAG);
  }

  private static int rowStart(Tag item, TagData table, Rows rows, int row) {
    if (row < 0 || row >= rows.count()) {
      throw Refusal.about(
          item,
          "A socket of item "
              + item
              + " names row "
              + Integer.toUnsignedString(row)
              + " of table "
              + table.tag()
              + ", which has "
              + Numbers.count(rows.count(), "row"));
    }
    return rows.offset(row);
  }
}
