package org.dawnsmith.live.internal.game;

import java.util.List;
import org.dawnsmith.packages.Tag;

/**
 * The world that the game is in. A tag that the game does not know is none.
 *
 * @param activity the name of the activity's package
 * @param currentSlice -1 if there is none
 */
public record LoadedWorld(
    Tag mapRoot,
    Tag scenario,
    Tag mapDefinition,
    int mapNameHash,
    String activity,
    int currentSlice,
    List<Slice> slices) {
  /** A loaded part of a bubble. */
  public record Slice(int index, int bubbleHash, boolean isCurrent) {}

  public boolean hasLoaded(int bubbleHash) {
    return slices.stream().anyMatch(slice -> slice.bubbleHash == bubbleHash);
  }

  public boolean isSameMap(LoadedWorld other) {
    return mapRoot.equals(other.mapRoot)
        && scenario.equals(other.scenario)
        && mapDefinition.equals(other.mapDefinition);
  }
}
