package org.dawnsmith.mods.internal.update;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.classes.Encoding;
import org.dawnsmith.fields.internal.classes.TagClass;
import org.dawnsmith.fields.internal.data.ParsedTag;
import org.dawnsmith.fields.internal.data.PlacedField;
import org.dawnsmith.mods.EntryChange;
import org.dawnsmith.mods.EntryChange.Route;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;

/** Decides for the changed entries of one update how each can safely reach a running game. */
final class ChangeRoutes {
  /** The game's limit on the entries of a message, and on the ranges of an entry. */
  static final int MOST = 0xFFFF;

  /** What a message of 16 MiB has left beside its header and the most entries and results. */
  private static final long RANGE_BYTES = (16 << 20) - 128 - 40L * MOST;

  private static final int RANGE_HEAD = 12;
  private static final int HOST_TIER = 1;
  private static final int SPAWN_TIER = 3;

  private final ClassSet classes;
  private final ClassSet declared;
  private final Set<Tag> awaitingRestart;
  private long room = RANGE_BYTES;

  /**
   * @param declared the part of the classes that does not come from a registry
   * @param awaitingRestart tags that the game holds in an earlier form than the served one, which
   *     ranges would not fit
   */
  ChangeRoutes(ClassSet classes, ClassSet declared, Set<Tag> awaitingRestart) {
    this.classes = classes;
    this.declared = declared;
    this.awaitingRestart = awaitingRestart;
  }

  EntryChange of(Entry entry, TagData served, TagData wanted) {
    Optional<TagClass> root = classes.of(entry);
    boolean keepsSize = served.length() == wanted.length();
    Route route = Route.RESTART;
    List<EntryChange.Range> ranges = List.of();
    if (entry.reference() == Classes.SPAWN_SET
        || root.filter(known -> known.traits().liveTier() == HOST_TIER).isPresent()) {
      route = Route.HOST_DATA;
    } else if (keepsSize && root.isPresent() && !awaitingRestart.contains(entry.tag())) {
      List<ByteRange> runs = served.differences(wanted);
      long cost = runs.stream().mapToLong(run -> RANGE_HEAD + (run.length() + 3L & ~3L)).sum();
      if (runs.size() <= MOST && cost <= room) {
        route = routeOf(ParsedTag.of(classes, root.get().id(), served), runs);
      }
      if (route != Route.RESTART) {
        room -= cost;
        ranges = runs.stream().map(run -> range(run, served, wanted)).toList();
      }
    }
    return new EntryChange(
        entry.tag(),
        entry.reference(),
        root.map(TagClass::title).orElse(""),
        wanted.length(),
        keepsSize,
        route,
        ranges);
  }

  private Route routeOf(ParsedTag served, List<ByteRange> runs) {
    boolean pokes = true;
    boolean atSpawn = false;
    for (ByteRange run : runs) {
      for (int at = run.offset(); at < run.end(); at++) {
        List<PlacedField> fields = served.fieldsAt(at);
        if (fields.isEmpty() || !fields.stream().allMatch(this::isPlainNumber)) {
          return Route.RESTART;
        }
        for (PlacedField field : fields) {
          pokes &= field.owner().traits().pokeSafe();
          atSpawn |= field.owner().traits().liveTier() == SPAWN_TIER;
        }
      }
    }
    if (!pokes) {
      return Route.NEXT_LOAD;
    }
    return atSpawn ? Route.POKE_FOR_SPAWN : Route.POKE;
  }

  /**
   * Outside a registry an integer may be a count, an index or flags, so only floats are trusted.
   */
  private boolean isPlainNumber(PlacedField field) {
    Encoding encoding = field.member().encoding();
    boolean isOfRegistry = declared.find(field.owner().id()).orElse(null) != field.owner();
    return isOfRegistry
        ? encoding.isNumber()
        : encoding == Encoding.FLOAT || encoding == Encoding.VECTOR;
  }

  private static EntryChange.Range range(ByteRange run, TagData served, TagData wanted) {
    var guard = new CRC32();
    guard.update(served.bytes(run.offset(), run.length()));
    return new EntryChange.Range(
        run.offset(), wanted.bytes(run.offset(), run.length()), (int) guard.getValue());
  }
}
