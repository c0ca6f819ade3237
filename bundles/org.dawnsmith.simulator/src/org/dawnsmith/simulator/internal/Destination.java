package org.dawnsmith.simulator.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Spelling;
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
   * The chosen one; else a mission that a mod scripts, any scripted one, any mission on a map, or
   * the first map. An activity whose scenario is on no map borrows the first level.
   *
   * @throws Refusal if the game has nothing to play, or not the chosen mission
   */
  static Destination choose(
      LevelChoice choice, Worlds worlds, List<ScriptedActivity> activities, ScriptFiles files) {
    Destination preferred = preferred(choice, worlds, activities, files);
    Tag map = worlds.spec(preferred.tag).map();
    return choice.within().filter(tag -> !tag.equals(preferred.tag) && !tag.equals(map)).isPresent()
        ? preferred(LevelChoice.of(choice.within()), worlds, activities, files)
        : preferred;
  }

  private static Destination preferred(
      LevelChoice choice, Worlds worlds, List<ScriptedActivity> activities, ScriptFiles files) {
    List<Tag> missions =
        worlds.missions().stream()
            .filter(mission -> !mission.maps().isEmpty())
            .map(Worlds.MissionInfo::tag)
            .toList();
    Predicate<ScriptedActivity> hasLevel =
        activity -> choice.tag().map(List::of).orElse(missions).contains(scenarioOf(activity));
    Predicate<ScriptedActivity> isWanted =
        activity ->
            choice.mission().isPresent() || choice.tag().isEmpty() && files.isModded(activity);
    List<ScriptedActivity> candidates =
        choice.mission().map(stem -> named(stem, activities, files)).orElse(activities);
    Optional<ScriptedActivity> activity =
        Stream.of(
                hasLevel.and(files::isModded),
                hasLevel.and(isWanted),
                isWanted,
                hasLevel.and(files::hasController),
                hasLevel)
            .flatMap(preferred -> candidates.stream().filter(preferred))
            .findFirst();
    Tag level =
        Stream.of(
                choice.tag().stream(),
                activity.filter(hasLevel).map(Destination::scenarioOf).stream(),
                missions.stream(),
                worlds.maps().stream().map(Worlds.MapInfo::tag))
            .flatMap(tags -> tags)
            .findFirst()
            .orElseThrow(() -> new Refusal("The game has no map to play"));
    return new Destination(level, activity);
  }

  /** A sentence, if the script runs in a level that is not its own. */
  Optional<String> caveat() {
    return activity
        .filter(borrower -> !scenarioOf(borrower).equals(tag))
        .map(
            borrower ->
                "The scenario of %s, %s, is not loaded, so its script runs in %s, where none of its slots stands"
                    .formatted(borrower.stem(), scenarioOf(borrower), tag));
  }

  private static List<ScriptedActivity> named(
      String stem, List<ScriptedActivity> activities, ScriptFiles files) {
    List<ScriptedActivity> scripted = activities.stream().filter(files::hasController).toList();
    List<ScriptedActivity> found = scripted.stream().filter(it -> it.stem().equals(stem)).toList();
    if (found.isEmpty()) {
      throw new Refusal(
          "No mission "
              + stem
              + " has an installed script"
              + Spelling.closest(stem, scripted.stream().map(ScriptedActivity::stem).toList())
                  .map(meant -> "; did you mean " + meant + "?")
                  .orElse(""));
    }
    return found;
  }

  private static Tag scenarioOf(ScriptedActivity activity) {
    return new Tag(activity.scenario());
  }
}
