package org.dawnsmith.rules.internal.statics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.EntryDamage;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.DamagedTags;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.SlotDescriptor;
import org.dawnsmith.packages.world.StaticOwner;

/**
 * Everything that puts one instance table into the world, checked to be plain enough that a copy of
 * it draws another table in the same places and does nothing else.
 *
 * @param rows the rows that place the owners, by placement table and then by offset
 * @param containers those of each of these placement tables
 */
record TablePlacements(
    List<StaticOwner> owners,
    SortedMap<Tag, List<PlacementRow>> rows,
    SortedMap<Tag, List<Tag>> containers) {
  private static final int ATTACHMENT = 0x80;
  private static final int COMPONENT_CLASS = 0x80809C04;
  private static final int STATIC_COMPONENT_CLASS = 0x808071B2;

  private static final Link BY_SLOT_PAYLOAD =
      new Link(
          "slot payloads 1",
          Classes.CONFIG,
          (config, keys) ->
              SlotDescriptor.in(config).stream()
                  .flatMap(slot -> slot.rows().stream())
                  .flatMap(row -> row.payloads().stream())
                  .map(PlacementRow.Payload::target)
                  .toList());

  /**
   * @throws Refusal if an owner is placed in a way that cannot be found or copied
   */
  static TablePlacements of(Catalog catalog, List<StaticOwner> owners) {
    var rows = new TreeMap<Tag, List<PlacementRow>>();
    for (StaticOwner owner : owners) {
      List<PlacementRow> placing = placementsOf(catalog, owner);
      if (placing.isEmpty()) {
        throw new Refusal(
            "No placement table places its owner "
                + owner.data().tag()
                + DamagedTags.suspect(catalog, owner.data().tag(), Classes.PLACEMENT_TABLE));
      }
      for (PlacementRow row : placing) {
        requirePlain(catalog, row);
        rows.computeIfAbsent(row.source().tag(), list -> new ArrayList<>()).add(row);
      }
    }
    var containers = new TreeMap<Tag, List<Tag>>();
    rows.forEach(
        (list, placing) -> {
          placing.sort(Comparator.comparingInt(PlacementRow::offset));
          containers.put(list, containersOf(catalog, list));
        });
    return new TablePlacements(owners, rows, containers);
  }

  /** As {@link #of}, over the owners of a table that something places. */
  static TablePlacements ofPlaced(Catalog catalog, Tag table) {
    List<StaticOwner> placed =
        StaticOwner.of(catalog, table).stream()
            .filter(owner -> !placementsOf(catalog, owner).isEmpty())
            .toList();
    if (placed.isEmpty()) {
      throw new Refusal(
          "No placement table places an owner of table "
              + table
              + DamagedTags.suspect(catalog, table, Classes.STATIC_OWNER, Classes.PLACEMENT_TABLE));
    }
    return of(catalog, placed);
  }

  /** With the rows as another catalog has them, which keeps them at their offsets. */
  TablePlacements in(Catalog catalog) {
    var edited = new TreeMap<Tag, List<PlacementRow>>();
    rows.forEach(
        (list, placing) ->
            edited.put(
                list,
                placing.stream()
                    .map(row -> new PlacementRow(catalog.read(list), row.offset()))
                    .toList()));
    return new TablePlacements(owners, edited, containers);
  }

  /** Whether a row, of any version of its placement table, is one of these. */
  boolean includes(PlacementRow row) {
    return rows.getOrDefault(row.source().tag(), List.of()).stream()
        .anyMatch(own -> own.offset() == row.offset());
  }

  /** Every container, once, ascending. */
  List<Tag> allContainers() {
    return containers.values().stream().flatMap(List::stream).distinct().sorted().toList();
  }

  private static List<PlacementRow> placementsOf(Catalog catalog, StaticOwner owner) {
    Tag tag = owner.data().tag();
    List<Tag> configs = catalog.referrers(BY_SLOT_PAYLOAD, tag);
    if (!configs.isEmpty()) {
      throw new Refusal(
          "Its owner "
              + tag
              + " is also placed by a mission's slot in config "
              + configs.getFirst());
    }
    for (List<Tag> unreadable :
        List.of(
            PlacementRow.unreadableTables(catalog),
            catalog.referrers(BY_SLOT_PAYLOAD, Link.UNREADABLE))) {
      for (Tag suspect : unreadable) {
        if (mentions(catalog, suspect, tag)) {
          throw new Refusal(
              "Its owner " + tag + " occurs in " + suspect + ", whose placements cannot be read");
        }
      }
    }
    return owner.placements(catalog);
  }

  private static boolean mentions(Catalog catalog, Tag suspect, Tag tag) {
    try {
      TagData data = catalog.read(suspect);
      return IntStream.range(0, data.length() / 4)
          .anyMatch(word -> data.i32(4 * word) == tag.value());
    } catch (EntryDamage damage) {
      return false; // The game cannot read it either.
    }
  }

  private static List<Tag> containersOf(Catalog catalog, Tag list) {
    List<Tag> containers = MapTree.containersOf(catalog, list);
    if (containers.isEmpty()) {
      throw new Refusal(
          "Its placement table "
              + list
              + " is in no container of a map"
              + MapTree.suspect(catalog, list));
    }
    return containers;
  }

  static void requirePlain(Catalog catalog, PlacementRow row) {
    TagData list = row.source();
    if (row.identity() != -1) {
      throw unusual(row, "an identity");
    }
    if (list.i64(row.offset() + ATTACHMENT) != 0) {
      throw unusual(row, "an attachment");
    }
    if (row.payloads().size() != 1) {
      throw unusual(row, "more than one payload");
    }
    if (list.i64(row.payloads().getFirst().offset() + 8) != 0) {
      throw unusual(row, "a payload with a component number");
    }
    if (!row.entity().isNone() && catalog.find(row.entity()).isEmpty()) {
      throw unusual(row, "an entity, " + row.entity() + ", that is not in the game");
    }
    if (!onlyDrawsStatics(catalog, row.entity())) {
      throw unusual(row, "an entity, " + row.entity() + ", that does more than draw statics");
    }
  }

  private static boolean onlyDrawsStatics(Catalog catalog, Tag tag) {
    if (!catalog.isOfClass(tag, Classes.ENTITY)) {
      return false;
    }
    TagData entity = catalog.read(tag);
    Rows components = entity.array(0x10, COMPONENT_CLASS, 12);
    if (components.count() != 1
        || !Arrays.equals(entity.bytes(0x20, 0x20), new byte[0x20])
        || !catalog.isOfClass(entity.tagAt(components.start()), Classes.CONFIG)) {
      return false;
    }
    TagData config = catalog.read(entity.tagAt(components.start()));
    return config.pointer(0x10).stream()
        .anyMatch(instance -> config.classAt(instance) == STATIC_COMPONENT_CLASS);
  }

  private static Refusal unusual(PlacementRow row, String feature) {
    return new Refusal(
        "Its placement "
            + new RowKey(row.source().tag(), LayoutIds.PLACEMENT, row.offset())
            + " has "
            + feature
            + ", so Dawnsmith cannot make the copy of that placement that this edit needs");
  }
}
