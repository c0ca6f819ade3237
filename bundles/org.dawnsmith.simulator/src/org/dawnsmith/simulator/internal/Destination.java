package org.dawnsmith.simulator.internal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.missions.internal.sdk.ScriptFiles;
import org.dawnsmith.missions.internal.sdk.ScriptedActivity;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.maps.Worlds;

/**
 * What to play.
 *
 * @param tag a map or a mission
 */
record Destination(Tag tag, Optional<ScriptedActivity> activity) {
  /**
   * The wanted one; else a mission that a mod scripts, any scripted one, any mission on a map, or
   * the first map.
   *
   * @throws Refusal if the game has nothing to play
   */
  static Destination choose(
      Optional<Tag> wanted, Worlds worlds, List<ScriptedActivity> activities, ScriptFiles files) {
    List<Tag> missions =
        worlds.missions().stream()
            .filter(mission -> !mission.maps().isEmpty())
            .map(Worlds.MissionInfo::tag)
            .toList();
    Set<Tag> allowed = wanted.map(Set::of).orElseGet(() -> Set.copyOf(missions));
    return Stream.<Predicate<ScriptedActivity>>of(
            files::isModded, files::hasController, any -> true)
        .flatMap(
            preferred ->
                activities.stream()
                    .filter(activity -> allowed.contains(new Tag(activity.scenario())))
                    .filter(preferred))
        .findFirst()
        .map(activity -> new Destination(new Tag(activity.scenario()), Optional.of(activity)))
        .or(
            () ->
                Stream.of(
                        wanted.stream(),
                        missions.stream(),
                        worlds.maps().stream().map(Worlds.MapInfo::tag))
                    .flatMap(tags -> tags)
                    .findFirst()
                    .map(tag -> new Destination(tag, Optional.empty())))
        .orElseThrow(() -> new Refusal("The game has no map to play"));
  }
}
