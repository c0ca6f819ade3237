package org.dawnsmith.mods;

import java.util.List;
import org.dawnsmith.packages.Tag;

/**
 * An entry whose bytes an update has changed, as a running game is told of it.
 *
 * @param classId the reference word of the entry
 * @param label what kind of entry it is, such as "Spawn set"; empty if that is not known
 * @param size of the new bytes
 * @param keepsSize whether that is the size of the bytes that the mod served before
 * @param ranges which turn the bytes served before into the new ones; none for {@link
 *     Route#HOST_DATA} and {@link Route#RESTART}
 */
public record EntryChange(
    Tag tag,
    int classId,
    String label,
    int size,
    boolean keepsSize,
    Route route,
    List<Range> ranges) {
  /** The way by which the new bytes should reach the game. */
  public enum Route {
    /** Sunrise keeps its own copy of such data, and reads it again. */
    HOST_DATA,
    /** The ranges are written into the loaded copy. */
    POKE,
    /** As {@link #POKE}, for values that are read when an object spawns. */
    POKE_FOR_SPAWN,
    /** The ranges are applied whenever the tag loads. */
    NEXT_LOAD,
    /** Only a game that starts reads them. */
    RESTART
  }

  /**
   * A run of changed bytes.
   *
   * @param oldCrc32 of the bytes that it replaces
   */
  public record Range(int offset, byte[] bytes, int oldCrc32) {}
}
