package org.dawnsmith.live.memory.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.live.EntriesReply.Fate;
import org.dawnsmith.live.EntriesReply.Shows;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.Processes;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.mods.EntryChange;

/** The mapping that goes with a command about tags: the entries, their ranges, and the results. */
final class TagManifest implements AutoCloseable {
  private static final int MAGIC = 0x464D5353;
  private static final short VERSION = 1;
  private static final int HEADER_SIZE = 64;
  private static final int ENTRY_SIZE = 32;
  private static final int RANGE_HEAD = 12;
  private static final int RESULT_SIZE = 8;

  private static final int PATCH = 1;
  private static final int REPLACE = 2;
  private static final int REMOVED = 4;

  private static final int LAYOUT_PRESERVING = 1;
  private static final int POKE_SAFE = 2;
  private static final int SPAWN_TIME = 4;

  /** By the detail of a refusal. */
  private static final List<String> CAUSES =
      List.of(
          "the game refused it",
          "the game could not read the mod's packages",
          "no loaded mod serves its package",
          "the game cannot patch those bytes",
          "the game has loaded it with another class",
          "the game could not write to its loaded copy");

  private final Mapping mapping;
  private final int count;
  private final int results;

  private TagManifest(Mapping mapping, int count, int results) {
    this.mapping = mapping;
    this.count = count;
    this.results = results;
  }

  /**
   * @param request the id of the command
   */
  static TagManifest create(
      SharedMemory memory, int request, int revision, List<EntryChange> changes)
      throws IOException {
    int patches = HEADER_SIZE + ENTRY_SIZE * changes.size();
    int patchBytes =
        changes.stream()
            .flatMap(change -> change.ranges().stream())
            .mapToInt(TagManifest::sizeOf)
            .sum();
    int results = patches + patchBytes + 7 & ~7;
    String name =
        "SunriseStudio.Manifest." + Processes.currentId() + "." + Integer.toUnsignedString(request);
    Mapping mapping =
        memory
            .createNew(name, results + RESULT_SIZE * changes.size())
            .orElseThrow(() -> new IOException(name + " is in use; try again"));
    ByteBuffer out = mapping.bytes().duplicate().order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(MAGIC).putShort(VERSION).putShort((short) 0).putInt(request).putInt(changes.size());
    out.putInt(revision).putInt(patchBytes).putLong(HEADER_SIZE).putLong(patches).putLong(results);
    out.position(HEADER_SIZE);
    int at = patches;
    for (EntryChange change : changes) {
      out.putInt(change.tag().value()).putInt(change.classId());
      out.put((byte) kindOf(change)).put((byte) flagsOf(change));
      out.putShort((short) change.ranges().size());
      out.putInt(change.ranges().isEmpty() ? 0 : at - patches).putInt(change.size());
      out.putInt(change.tag().packageId()).putInt(change.tag().index()).putInt(0);
      for (EntryChange.Range range : change.ranges()) {
        out.putInt(at, range.offset()).putInt(at + 4, range.bytes().length);
        out.putInt(at + 8, range.oldCrc32()).put(at + RANGE_HEAD, range.bytes());
        at += sizeOf(range);
      }
    }
    return new TagManifest(mapping, changes.size(), results);
  }

  /** Of a command that reloads or patches. */
  List<Fate> fates() throws Invalid {
    var fates = new ArrayList<Fate>();
    ByteBuffer bytes = mapping.bytes();
    for (int at = results; fates.size() < count; at += RESULT_SIZE) {
      int outcome = MappingFields.u8(bytes, at);
      int detail = bytes.getInt(at + 4);
      fates.add(
          switch (outcome) {
            case 1 -> new Fate(Shows.AT_ONCE, "");
            case 2 -> new Fate(Shows.AT_NEXT_SPAWN, "");
            case 3 -> new Fate(Shows.AT_NEXT_LOAD, "");
            case 4 -> refused(CAUSES.get(detail > 0 && detail < CAUSES.size() ? detail : 0));
            case 5 -> refused("the game's loaded copy holds other bytes than the mod served");
            case 0, 6, 7 -> refused("the game did not report a result for it");
            case 8 -> new Fate(Shows.AFTER_RESTART, "");
            default -> throw new Invalid("a result has the outcome " + outcome);
          });
    }
    return fates;
  }

  @Override
  public void close() {
    mapping.close();
  }

  private static Fate refused(String cause) {
    return new Fate(Shows.AFTER_RESTART, cause);
  }

  private static int sizeOf(EntryChange.Range range) {
    return RANGE_HEAD + (range.bytes().length + 3 & ~3);
  }

  private static int kindOf(EntryChange change) {
    if (!change.ranges().isEmpty()) {
      return PATCH;
    }
    return change.size() == 0 && change.route() == EntryChange.Route.RESTART ? REMOVED : REPLACE;
  }

  private static int flagsOf(EntryChange change) {
    return (change.keepsSize() ? LAYOUT_PRESERVING : 0)
        | switch (change.route()) {
          case POKE -> POKE_SAFE;
          case POKE_FOR_SPAWN -> POKE_SAFE | SPAWN_TIME;
          case HOST_DATA, NEXT_LOAD, RESTART -> 0;
        };
  }
}
