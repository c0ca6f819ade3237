package org.dawnsmith.scene.internal.world.maps;

import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/** The maps and missions of a game, each by ascending tag, and what could not be read of them. */
public record Worlds(List<MapInfo> maps, List<MissionInfo> missions, List<Problem> problems) {
  /**
   * @param devName empty if unknown
   */
  public record MapInfo(Tag tag, String label, String devName, int bubbleCount) {}

  /**
   * @param maps those that it fits, exact matches first; with several, the user chooses
   */
  public record MissionInfo(Tag tag, String label, List<Tag> maps) {}

  public static Worlds discover(Catalog catalog, IProgressMonitor monitor) {
    return new Discovery(catalog).run(monitor);
  }

  public List<MissionInfo> missionsOn(Tag map) {
    return missions.stream().filter(mission -> mission.maps.contains(map)).toList();
  }

  /**
   * The scene of a map, or of a mission on the map that fits it best. A mission that fits none
   * shows only its own objects.
   *
   * @throws Refusal if the tag is neither
   */
  public SceneSpec spec(Tag tag) {
    if (maps.stream().anyMatch(map -> map.tag.equals(tag))) {
      return SceneSpec.ofMap(tag);
    }
    return missions.stream()
        .filter(mission -> mission.tag.equals(tag))
        .map(
            mission ->
                SceneSpec.ofMission(
                    mission.maps.isEmpty() ? Tag.NONE : mission.maps.getFirst(), tag))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "Tag "
                        + tag
                        + " is not a map or a mission of this game; \"dawnsmith maps\" lists them"));
  }

  /**
   * Scenes that together hold every object of the game: each map, then each mission without its
   * map.
   */
  public List<SceneSpec> everything() {
    return Stream.concat(
            maps.stream().map(map -> SceneSpec.ofMap(map.tag)),
            missions.stream().map(mission -> SceneSpec.ofMission(Tag.NONE, mission.tag)))
        .toList();
  }
}
