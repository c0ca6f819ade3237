package org.dawnsmith.props.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.BubbleScope;
import org.dawnsmith.packages.world.Classes;

/** Counts the placement tables with rows that one bubble loads at a time. */
final class BubbleTables {
  private static final int NAME = 0x18;

  private BubbleTables() {}

  /** Those of its containers, with those of the fullest state that any mission has for it. */
  static long count(Catalog game, Tag bubble) {
    Set<Tag> ofMap = BubbleScope.read(game, bubble).tables();
    long most = 0;
    for (Tag scenario : game.ofClass(Classes.SCENARIO)) {
      try {
        for (Tag state : statesOf(game.read(scenario), game.read(bubble).i32(NAME))) {
          Set<Tag> ofMission = tablesOf(game, game.read(state));
          ofMission.removeAll(ofMap);
          most = Math.max(most, withRows(game, ofMission));
        }
      } catch (EntryDamage damage) {
        // The game cannot load this mission, whatever is added.
      }
    }
    return withRows(game, ofMap) + most;
  }

  private static List<Tag> statesOf(TagData scenario, int bubbleName) {
    var entries = new ArrayList<Tag>();
    for (int bubble : scenario.array(0x50, 0x18).offsets()) {
      if (scenario.i32(bubble) == bubbleName) {
        for (int state : scenario.array(bubble + 8, 0x4C).offsets()) {
          entries.add(scenario.tagAt(state + 0x44));
        }
      }
    }
    entries.removeIf(Tag::isNone);
    return entries;
  }

  /** State entry, registry, object, block, set, table. A block is for one entry index or all. */
  private static Set<Tag> tablesOf(Catalog game, TagData stateEntry) {
    var tables = new HashSet<Tag>();
    TagData registry = game.read(stateEntry.tagAt(0x14));
    for (int field : List.of(0x08, 0x18, 0x28)) {
      for (TagData object : named(game, registry, field)) {
        for (int block : object.array(0x38, 0x18).offsets()) {
          if (object.i32(block) == -1 || object.i32(block) == stateEntry.i32(0x10)) {
            named(game, object, block + 8).forEach(set -> tables.add(set.tagAt(8)));
          }
        }
      }
    }
    return tables;
  }

  private static List<TagData> named(Catalog game, TagData owner, int field) {
    return IntStream.of(owner.array(field, 4).offsets())
        .mapToObj(owner::tagAt)
        .filter(tag -> !tag.isNone())
        .map(game::read)
        .toList();
  }

  private static long withRows(Catalog game, Set<Tag> tables) {
    return tables.stream()
        .filter(table -> game.isOfClass(table, Classes.PLACEMENT_TABLE))
        .filter(table -> game.read(table).i64(8) != 0)
        .count();
  }
}
