package org.dawnsmith.missions.internal.testing;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.sdk.ScriptFiles;
import org.dawnsmith.missions.internal.sdk.ScriptedActivity;

/** The missions that tests can start. Each one's SDK is read once for all tests. */
final class TestedMissions {
  private final TestSetup setup;
  private final ScriptFiles files;
  private final List<ScriptedActivity> activities;
  private final Map<ScriptedActivity, MissionSdk> sdks = new HashMap<>();

  TestedMissions(TestSetup setup) {
    this.setup = setup;
    files = setup.files();
    activities = ScriptedActivity.in(files);
  }

  TestSetup setup() {
    return setup;
  }

  ScriptFiles files() {
    return files;
  }

  Optional<Path> module(String name) {
    return files.module(name).map(ScriptFiles.Source::path);
  }

  /**
   * @param name of the activity; without one, the only mission that the project has a script for
   */
  MissionSdk sdkOf(Optional<String> name) {
    return sdks.computeIfAbsent(
        name.map(this::named).orElseGet(this::onlyOwn),
        activity -> MissionSdk.read(files, activity));
  }

  private ScriptedActivity named(String name) {
    String stem = ScriptPaths.stem(name);
    ScriptedActivity activity =
        activities.stream()
            .filter(candidate -> candidate.stem().equals(stem))
            .findFirst()
            .orElseThrow(
                () ->
                    TestArguments.unknown(
                        "activity",
                        name,
                        activities.stream().map(ScriptedActivity::stem).toList()));
    if (!files.hasController(activity)) {
      throw new Refusal("the mission has no controller; write " + ScriptPaths.controller(stem));
    }
    return activity;
  }

  private ScriptedActivity onlyOwn() {
    List<String> own =
        activities.stream()
            .filter(
                activity ->
                    files
                        .controller(activity)
                        .filter(found -> found.path().startsWith(setup.project()))
                        .isPresent())
            .map(ScriptedActivity::stem)
            .distinct()
            .toList();
    if (own.size() != 1) {
      throw new Refusal(
          own.isEmpty()
              ? "the project has no controller for any mission of this SDK"
              : "name the mission to start: " + own.stream().collect(Collectors.joining(" or ")));
    }
    return named(own.getFirst());
  }
}
