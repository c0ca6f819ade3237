package org.dawnsmith.missions.internal;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.SquadRow;
import org.dawnsmith.missions.internal.sdk.VolumeRow;

/**
 * A level that a mission is played in: what only the packages know, and what shows the world. Each
 * default is for a run with no packages.
 */
public interface Scenery {
  Scenery NONE = new Scenery() {};

  /** The regions that hold a slot; none if that is unknown. */
  default Set<Integer> regionsOf(SlotRow slot, Optional<VolumeRow> volume) {
    return Set.of();
  }

  default OptionalLong registryKey(long objectTag) {
    return OptionalLong.empty();
  }

  default boolean hasSpawnPoints(long spawnSet) {
    return true;
  }

  /** Starts the level anew, and answers the player's region if it has one of its own choosing. */
  default Optional<Integer> begin(Optional<Integer> region, Optional<Long> spawnSet) {
    return region;
  }

  /** Loads a state, and takes the player there. */
  default void teleport(int region) {}

  default void respawn(long spawnSet) {}

  default void showObject(SlotRow object, boolean present) {}

  default void showSquad(SquadRow squad, int alive) {}
}
