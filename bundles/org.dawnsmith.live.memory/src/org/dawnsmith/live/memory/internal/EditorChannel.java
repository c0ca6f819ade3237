package org.dawnsmith.live.memory.internal;

import java.nio.ByteBuffer;
import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.Processes;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;

/** One mapping of the editor's, with the header that they all share. */
final class EditorChannel implements AutoCloseable {
  private static final int MAGIC = 0;
  private static final int VERSION = 4;
  private static final int BYTES = 8;
  private static final int EDITOR = 12;
  private static final int HEARTBEAT = 16;
  private static final int ANSWER_MILLIS = 5000;

  /** Does not change for as long as the editor runs. */
  private static final int EDITOR_ID = Processes.currentId();

  private final MappingKind kind;
  private final Mapping mapping;
  private final SharedMemory memory;
  private final long made;
  private boolean wasServed;
  private boolean wasDamaged;

  /** The game takes no notice of the mapping until it is {@link #announce}d. */
  EditorChannel(MappingKind kind, Mapping mapping, SharedMemory memory) {
    this.kind = kind;
    this.mapping = mapping;
    this.memory = memory;
    made = memory.now();
  }

  Mapping mapping() {
    return mapping;
  }

  long now() {
    return memory.now();
  }

  void announce() {
    mapping
        .bytes()
        .putInt(VERSION, kind.version)
        .putInt(BYTES, kind.size)
        .putInt(EDITOR, EDITOR_ID);
    mapping.putLongOrdered(HEARTBEAT, memory.now());
    mapping.putOrdered(MAGIC, kind.magic);
  }

  /**
   * Rewrites the heartbeat, and the whole header if something else has written over it.
   *
   * @return whether the header was intact
   */
  boolean beat(List<Problem> problems) {
    ByteBuffer bytes = mapping.bytes();
    boolean intact =
        bytes.getInt(MAGIC) == kind.magic
            && bytes.getInt(VERSION) == kind.version
            && bytes.getInt(BYTES) == kind.size
            && bytes.getInt(EDITOR) == EDITOR_ID;
    if (intact) {
      mapping.putLongOrdered(HEARTBEAT, memory.now());
    } else {
      wasDamaged = true;
      problems.add(new Invalid("its header was overwritten").about(kind.label));
      announce();
    }
    return intact;
  }

  /**
   * Whether the game speaks our version of this mapping. If it has had time to and does not, that
   * is a problem.
   */
  boolean isServed(List<Problem> problems) {
    int theirs = mapping.getOrdered(kind.clientVersionOffset);
    if (theirs == kind.version) {
      wasServed = true;
      return true;
    }
    // A process cannot change its version.
    wasDamaged |= wasServed;
    wasServed = false;
    if (theirs != 0) {
      problems.add(
          Problem.warning(
              "The game's "
                  + kind.label
                  + " bridge has version "
                  + Integer.toUnsignedString(theirs)
                  + ", and Dawnsmith's has version "
                  + kind.version
                  + "; update Sunrise and restart the game"));
    } else if (memory.now() - made > ANSWER_MILLIS) {
      problems.add(
          Problem.warning(
              "The game's "
                  + kind.label
                  + " bridge is unavailable; set core.studio_attach to true in Sunrise's settings.json, or update Sunrise, and restart the game"));
    }
    return false;
  }

  /** Whether something has written where it must not since this was last asked. */
  boolean takeDamage() {
    boolean found = wasDamaged;
    wasDamaged = false;
    return found;
  }

  @Override
  public void close() {
    try (mapping) {
      mapping.putLongOrdered(HEARTBEAT, 0);
    } catch (InternalError cutShort) {
      // Another program has truncated the file, so there is no heartbeat left to stop.
    }
  }
}
