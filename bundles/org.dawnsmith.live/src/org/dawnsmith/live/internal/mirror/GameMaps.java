package org.dawnsmith.live.internal.mirror;

import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.live.LoadedWorld;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;

/** Relates the world that a game is in to the maps and missions of an installation. */
public final class GameMaps {
  private static final int DEFINITION = 8;

  private GameMaps() {}

  /**
   * The game's mission on its map, as far as the installation has them. The game does not always
   * know both tags.
   */
  public static Optional<SceneSpec> specOf(LoadedWorld world, Worlds worlds, Catalog catalog) {
    Optional<Worlds.MissionInfo> mission =
        worlds.missions().stream()
            .filter(known -> known.tag().equals(world.scenario()))
            .findFirst();
    Tag missionTag = mission.map(Worlds.MissionInfo::tag).orElse(Tag.NONE);
    for (Worlds.MapInfo map : worlds.maps()) {
      if (isMapOf(world, map.tag(), catalog)) {
        return Optional.of(SceneSpec.ofMission(map.tag(), missionTag));
      }
    }
    return mission
        .filter(known -> world.mapRoot().isNone() && !known.maps().isEmpty())
        .map(known -> SceneSpec.ofMission(known.maps().getFirst(), missionTag));
  }

  /** Whether a scene shows the map that the game is in. */
  public static boolean shows(Scene scene, LoadedWorld world) {
    SceneSpec spec = scene.spec();
    return !spec.map().isNone() && isMapOf(world, spec.map(), scene.catalog())
        || world.mapRoot().isNone()
            && !spec.mission().isNone()
            && spec.mission().equals(world.scenario());
  }

  /** Why no map was found for a world. */
  public static Problem unknown(LoadedWorld world) {
    return Problem.warning(
        "The game is in "
            + (world.mapRoot().isNone()
                ? "a map that it does not name"
                : "the map " + world.mapRoot())
            + ", which is not among this installation's maps");
  }

  private static boolean isMapOf(LoadedWorld world, Tag map, Catalog catalog) {
    return world.mapRoot().isNone()
        ? !world.mapDefinition().isNone()
            && catalog.read(map).tagAt(DEFINITION).equals(world.mapDefinition())
        : map.equals(world.mapRoot());
  }
}
