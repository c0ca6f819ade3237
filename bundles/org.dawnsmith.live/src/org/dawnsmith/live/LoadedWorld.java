package org.dawnsmith.live;

import java.util.List;
import org.dawnsmith.packages.Tag;

/**
 * The world that the game is in. A tag that the game does not know is none.
 *
 * @param mapRoot the map, as {@code dawnsmith maps} lists it
 * @param scenario the mission
 * @param mapDefinition the tag that the map's root refers to, which finds the map if the root is
 *     none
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

  public LoadedWorld {
    slices = List.copyOf(slices);
  }

  /** A map and its mission, which may be none, for a game that does not tell its slices. */
  public static LoadedWorld of(Tag mapRoot, Tag scenario) {
    return new LoadedWorld(mapRoot, scenario, Tag.NONE, 0, "", -1, List.of());
  }

  /** Whether a slice of the bubble is loaded. */
  public boolean hasLoaded(int bubbleHash) {
    return slices.stream().anyMatch(slice -> slice.bubbleHash == bubbleHash);
  }

  /** Whether the other is the same mission on the same map, whichever slices it has loaded. */
  public boolean isSameMap(LoadedWorld other) {
    return mapRoot.equals(other.mapRoot)
        && scenario.equals(other.scenario)
        && mapDefinition.equals(other.mapDefinition);
  }
}
