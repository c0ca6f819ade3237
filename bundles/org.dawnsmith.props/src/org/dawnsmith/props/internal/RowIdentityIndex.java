package org.dawnsmith.props.internal;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Link;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.MapTree;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.SlotDescriptor;
import org.dawnsmith.packages.world.TriggerRow;

/** Finds who uses a placement identity, by which scripts and the live link know an object. */
final class RowIdentityIndex {
  private static final long FNV_BASIS = 0xCBF29CE484222325L;
  private static final long FNV_PRIME = 0x100000001B3L;

  private static final int SLOT_TYPE = 0x34;
  private static final int DEVICE_SLOT = 23;

  /** Of the placement row that a trigger's row embeds. */
  private static final int TRIGGER_IDENTITY = 0x20 + PlacementRow.IDENTITY;

  private static final Link IN_TABLES =
      new Link(
          "placement identities 1",
          Classes.PLACEMENT_TABLE,
          (table, keys) ->
              digests(PlacementRow.inTable(table).stream().mapToLong(PlacementRow::identity)));

  private static final Link IN_CONFIGS =
      new Link("slot identities 1", Classes.CONFIG, (config, keys) -> digests(inSlots(config)));

  private RowIdentityIndex() {}

  /** The 64-bit FNV-1 hash of a name, counted on until nothing in the game has it. */
  static long fresh(String name, Catalog game) {
    long identity = FNV_BASIS;
    for (byte b : name.getBytes(StandardCharsets.UTF_8)) {
      identity = identity * FNV_PRIME ^ b & 0xFF;
    }
    while (isNone(identity)
        || !rowsWith(identity, game).isEmpty()
        || configWith(identity, game).isPresent()) {
      identity++;
    }
    return identity;
  }

  /** What else goes by the identity of a row, in words; a row of another map does not count. */
  static Optional<String> sharerOf(PlacementRow row, Catalog game) {
    if (isNone(row.identity())) {
      return Optional.empty();
    }
    for (PlacementRow other : rowsWith(row.identity(), game)) {
      if (!RowKey.of(other).equals(RowKey.of(row)) && mayMeet(row, other, game)) {
        return Optional.of("the placement " + RowKey.of(other));
      }
    }
    return configWith(row.identity(), game).map(config -> "a mission's slot in " + config);
  }

  /** A table that is in no map is a mission's, which may play on any. */
  private static boolean mayMeet(PlacementRow row, PlacementRow other, Catalog game) {
    List<Tag> maps = MapTree.mapsOf(game, other.source().tag());
    return maps.isEmpty() || !Collections.disjoint(maps, MapTree.mapsOf(game, row.source().tag()));
  }

  private static List<PlacementRow> rowsWith(long identity, Catalog game) {
    return game.referrers(IN_TABLES, Link.digest(identity)).stream()
        .flatMap(table -> PlacementRow.inTable(game.read(table)).stream())
        .filter(row -> row.identity() == identity)
        .toList();
  }

  private static Optional<Tag> configWith(long identity, Catalog game) {
    return game.referrers(IN_CONFIGS, Link.digest(identity)).stream()
        .filter(config -> inSlots(game.read(config)).anyMatch(held -> held == identity))
        .findFirst();
  }

  /** Where a device keeps the identity that it drives is not known, so any of its words may be. */
  private static LongStream inSlots(TagData config) {
    if (offsetsIn(config, SLOT_TYPE + 2).anyMatch(at -> isDevice(config, at))) {
      return offsetsIn(config, Long.BYTES).mapToLong(config::i64);
    }
    return LongStream.concat(
        SlotDescriptor.in(config).stream()
            .flatMap(slot -> slot.rows().stream())
            .mapToLong(PlacementRow::identity),
        TriggerRow.in(config).stream()
            .mapToLong(row -> config.i64(row.offset() + TRIGGER_IDENTITY)));
  }

  /** A slot's definition starts with a reference into its own tag. */
  private static boolean isDevice(TagData config, int at) {
    return config.tagAt(at).equals(config.tag()) && config.u16(at + SLOT_TYPE) == DEVICE_SLOT;
  }

  private static IntStream offsetsIn(TagData data, int size) {
    return IntStream.iterate(0, at -> data.has(at, size), at -> at + 4);
  }

  private static List<Tag> digests(LongStream identities) {
    return identities.filter(identity -> !isNone(identity)).mapToObj(Link::digest).toList();
  }

  private static boolean isNone(long identity) {
    return identity == 0 || identity == -1;
  }
}
