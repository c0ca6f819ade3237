package org.dawnsmith.loadcheck.internal;

import java.util.BitSet;
import java.util.Optional;
import org.dawnsmith.packages.Tag;

/**
 * One load into empty memory: a bubble of a map, for a mission in one of its states.
 *
 * @param bubble none if the map has no such bubble
 * @param state -1 if there is none
 * @param stateEntry none if there is no state
 * @param layers those whose containers load; empty for all
 */
record BubbleLoad(
    Venue venue, int ordinal, Tag bubble, int state, Tag stateEntry, Optional<BitSet> layers) {

  @Override
  public String toString() {
    return "bubble " + ordinal + (state < 0 ? "" : ", state " + state + ",") + " of " + venue;
  }
}
