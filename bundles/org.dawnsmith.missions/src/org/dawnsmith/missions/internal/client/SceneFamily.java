package org.dawnsmith.missions.internal.client;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.missions.internal.Delay;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.sdk.SceneRow;

/**
 * Authored scenes. The SDK does not say which inputs lead to which outputs, so a scene waits for
 * all of its inputs, fires all of its outputs, and ends.
 */
final class SceneFamily {
  private static final String NEVER_SENT = "T_FOREVER";

  private final ClientCore core;
  private final SquadFamily squads;
  private final Map<SceneRow, Showing> scenes = new LinkedHashMap<>();
  private Set<ClientWorld.SceneMoment> postponed = Set.of();

  private static final class Showing {
    final Set<Long> inputs = new HashSet<>();
    final Set<Long> outputs = new LinkedHashSet<>();
    int token;
    boolean isRunning;
    boolean isFinished;

    /** Only what is postponed is left of it. */
    boolean isPaused;

    boolean ignoresPostponement;
  }

  SceneFamily(ClientCore core, SquadFamily squads) {
    this.core = core;
    this.squads = squads;
  }

  boolean isRunning(SceneRow scene) {
    return showing(scene).isRunning;
  }

  List<ClientWorld.HeldScene> held() {
    return scenes.keySet().stream()
        .filter(scene -> isRunning(scene) && !missingInputs(scene).isEmpty())
        .map(
            scene ->
                new ClientWorld.HeldScene(
                    scene, missingInputs(scene), !showing(scene).inputs.isEmpty()))
        .toList();
  }

  List<SceneRow> paused() {
    return scenes.keySet().stream().filter(scene -> showing(scene).isPaused).toList();
  }

  void postpone(Set<ClientWorld.SceneMoment> moments) {
    postponed = moments;
    paused().forEach(this::unpause);
  }

  void playOut(SceneRow scene) {
    showing(scene).ignoresPostponement = true;
    if (showing(scene).isPaused) {
      unpause(scene);
    }
  }

  Map<String, Object> describe(SceneRow scene) {
    return Map.of("playing", isRunning(scene), "finished", showing(scene).isFinished);
  }

  void activate(MissionRequest request) {
    SceneRow scene = core.sdk.scene(request.subject());
    Showing showing = showing(scene);
    core.agenda.cancel(showing);
    showing.token++;
    showing.inputs.clear();
    showing.outputs.clear();
    showing.isRunning = true;
    showing.isFinished = false;
    showing.isPaused = false;
    showing.ignoresPostponement = false;
    squads.stageScene(core.facts.castOf(scene), request.arguments().is("spawn"));
    report(scene);
    playIfReady(scene);
  }

  void sendInput(MissionRequest request) {
    SceneRow scene = core.sdk.scene(request.subject());
    if (showing(scene).token == 0) {
      core.trace.warn(
          scene.key() + " gets an input before it is activated, which is lost", request.at());
    } else if (isRunning(scene) && !missingInputs(scene).isEmpty()) {
      showing(scene).inputs.add(request.arguments().integer("key"));
      playIfReady(scene);
    }
  }

  void stop(SceneRow scene) {
    core.agenda.cancel(showing(scene));
    showing(scene).isRunning = false;
    showing(scene).isPaused = false;
  }

  void fire(SceneRow scene, long output) {
    showing(scene).outputs.add(output);
    report(scene);
    if (showing(scene).isPaused) {
      unpause(scene);
    }
  }

  void finish(SceneRow scene) {
    stop(scene);
    showing(scene).isFinished = true;
    report(scene);
  }

  void reportAll() {
    scenes.keySet().stream()
        .filter(scene -> showing(scene).token > 0)
        .toList()
        .forEach(this::report);
  }

  private Showing showing(SceneRow scene) {
    return scenes.computeIfAbsent(scene, any -> new Showing());
  }

  private List<String> missingInputs(SceneRow scene) {
    return namesOutside(scene.inputs(), showing(scene).inputs).stream()
        .filter(name -> !Objects.equals(scene.inputs().get(name), scene.inputs().get(NEVER_SENT)))
        .toList();
  }

  List<String> unfired(SceneRow scene) {
    return namesOutside(scene.outputs(), showing(scene).outputs);
  }

  private static List<String> namesOutside(Map<String, Long> named, Set<Long> done) {
    return named.entrySet().stream()
        .filter(entry -> !done.contains(entry.getValue()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private void playIfReady(SceneRow scene) {
    if (missingInputs(scene).isEmpty()) {
      core.agenda.after(core.delay(Delay.SCENE_OUTPUT), showing(scene), () -> play(scene));
    }
  }

  private void play(SceneRow scene) {
    List<String> unfired = unfired(scene);
    Optional<String> next = unfired.stream().filter(name -> isDue(scene, name)).findFirst();
    if (next.isPresent()) {
      fire(scene, scene.outputs().getOrDefault(next.get(), 0L));
      playIfReady(scene);
    } else if (unfired.isEmpty() && isDue(scene, "")) {
      finish(scene);
    } else {
      showing(scene).isPaused = true;
    }
  }

  private boolean isDue(SceneRow scene, String output) {
    return showing(scene).ignoresPostponement
        || !postponed.contains(new ClientWorld.SceneMoment(scene.key(), output));
  }

  private void unpause(SceneRow scene) {
    showing(scene).isPaused = false;
    playIfReady(scene);
  }

  private void report(SceneRow scene) {
    Showing showing = showing(scene);
    core.report(
        new Reading.OfScene(
            scene.slot(), showing.token, List.copyOf(showing.outputs), showing.isFinished));
  }
}
