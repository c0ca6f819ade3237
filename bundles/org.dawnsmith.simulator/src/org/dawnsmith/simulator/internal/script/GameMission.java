package org.dawnsmith.simulator.internal.script;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.missions.internal.MissionOptions;
import org.dawnsmith.missions.internal.MissionRun;
import org.dawnsmith.missions.internal.MissionState;
import org.dawnsmith.missions.internal.auto.AutoPlayer;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.sdk.ScriptFiles;
import org.dawnsmith.missions.internal.sdk.ScriptedActivity;
import org.dawnsmith.missions.internal.trace.ScriptFault;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.dawnsmith.simulator.internal.GameClock;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/** The level in play with its activity's script, if it has one. */
public final class GameMission implements AutoCloseable {
  private static final float STEP_SECONDS = 1f / GameClock.STEPS_PER_SECOND;

  private final Scripting scripting;
  private final RunningLevel world;
  private final Optional<Pose> start;
  private final LevelScenery scenery;
  private final MissionLog log;
  private final Optional<ScriptedActivity> activity;
  private final MissionOptions options;
  private final GameClock clock;
  private Optional<MissionRun> run = Optional.empty();
  private Optional<ScriptFault> lastFault = Optional.empty();
  private boolean wasComplete;
  private boolean hasSpawned;

  /**
   * @param activity empty for a level that has none, and so no script
   * @param start above the place where the player begins, instead of at a spawn point
   */
  public GameMission(
      Scripting scripting,
      Optional<ScriptedActivity> activity,
      RunningLevel world,
      Optional<Pose> start,
      MissionOptions options,
      GameClock clock,
      Consumer<String> output) {
    this.scripting = scripting;
    this.activity = activity.filter(any -> scripting.enabled());
    this.world = world;
    this.start = start;
    this.options = options.settings(scripting.settings()::value);
    this.clock = clock;
    scenery = new LevelScenery(world);
    log =
        new MissionLog(
            output, activity.map(ScriptedActivity::index).orElse(0L), options.originals());
  }

  /** Empty while no controller has been found. */
  public Optional<MissionRun> run() {
    return run;
  }

  /** The file that the mission starts from. */
  public Optional<Path> controller() {
    return activity.flatMap(scripting.files()::controller).map(ScriptFiles.Source::path);
  }

  public MissionState state() {
    return run.map(MissionRun::state).orElse(MissionState.FRESH);
  }

  /** Whether a script has started, though it may have faulted since. */
  public boolean isStarted() {
    return run.filter(MissionRun::isStarted).isPresent();
  }

  /** The error that stopped the script, as the game words it. */
  public Optional<String> fault() {
    return run.flatMap(MissionRun::fault).map(ScriptFault::text);
  }

  /** The last error that stopped the script, even if a reload or a restart has followed. */
  public Optional<ScriptFault> lastFault() {
    return lastFault;
  }

  /**
   * Starts the world and the script from the beginning, with the files as they are now.
   *
   * @throws Refusal if the SDK does not describe the mission
   */
  public void launch() {
    log.beginSession();
    if (run.isEmpty()) {
      run = activity.filter(scripting.files()::hasController).map(this::prepare);
    }
    run.ifPresentOrElse(MissionRun::launch, () -> world.restart(RunningLevel.Start.UNSCRIPTED));
    hasSpawned = false;
    start.ifPresent(world::dropPlayer);
    if (run.isEmpty() && activity.isPresent()) {
      log.write("open", "no_script", "");
    }
    finishLog();
  }

  /** Takes one step of the game's clock. */
  public void step() {
    if (run.orElse(null) instanceof MissionRun scripted) {
      if (!hasSpawned && scripted.world().isAlive()) {
        hasSpawned = true;
        // The states of an intro may have taken the player elsewhere since the launch.
        start.ifPresent(world::dropPlayer);
      }
      scenery.step(scripted, STEP_SECONDS);
      scripted.frame();
      finishLog();
    } else {
      world.step(STEP_SECONDS);
    }
  }

  /**
   * As {@link AutoPlayer#play}. That player needs no legs, so the level stands still.
   *
   * @throws Refusal if there is no script to play
   */
  public Optional<String> playAlone(long limit, BooleanSupplier cancelled) {
    MissionRun scripted =
        run.orElseThrow(
            () ->
                new Refusal(
                    scripting.enabled()
                        ? world.level().title()
                            + " has no mission script to play; install a mod that has one"
                        : "Mission scripting is off in settings.json"));
    Optional<String> failure = new AutoPlayer(scripted).play(limit, cancelled);
    finishLog();
    return failure;
  }

  /**
   * Replaces the program with what is on disk now, or leaves everything as it is. Empty while
   * something is in flight; ask again later.
   *
   * @param stillWanted asked just before the swap
   */
  public Optional<Reload> reload(String modId, BooleanSupplier stillWanted) {
    if (!scripting.enabled()) {
      return Optional.of(
          Reload.refused(Reload.Status.DISABLED, "mission scripting is off in settings.json"));
    }
    if (scripting.mods().find(modId).isEmpty()) {
      return Optional.of(
          Reload.refused(
              Reload.Status.NOT_LOADED, modId + " was not loaded when the game started"));
    }
    if (!uses(scripting.mods().withDependents(modId))) {
      return Optional.of(new Reload(Reload.Status.OK, 0, "no started mission uses the mod"));
    }
    MissionRun scripted = run.orElseThrow();
    // The game's time may be paused, and a reload must not wait for that.
    scripted.drain();
    Optional<Reload> answer =
        Optional.of(scripted)
            .filter(MissionRun::isQuiet)
            .map(quiet -> answerTo(quiet.reload(stillWanted)));
    finishLog();
    return answer;
  }

  @Override
  public void close() {
    run.ifPresent(MissionRun::close);
  }

  private MissionRun prepare(ScriptedActivity scripted) {
    var prepared =
        new MissionRun(
            scripting.files(), MissionSdk.read(scripting.files(), scripted), options, scenery);
    scenery.watchVolumesOf(prepared.facts());
    prepared.listen(
        entry -> {
          clock.skipTo(entry.time());
          log.add(entry);
          if (entry.kind() == TraceEntry.Kind.FAULT
              && !"reload".equals(entry.values().get("stage"))) {
            lastFault = prepared.fault();
            lastFault.ifPresent(log::addTraceback);
          }
        });
    return prepared;
  }

  private boolean uses(Set<String> modIds) {
    return run.flatMap(MissionRun::program)
        .filter(
            program ->
                program.loader().uses(modIds)
                    || activity
                        .flatMap(scripting.files()::controller)
                        .flatMap(ScriptFiles.Source::modId)
                        .filter(modIds::contains)
                        .isPresent())
        .isPresent();
  }

  private static Reload answerTo(Optional<ScriptFault> failure) {
    return failure
        .map(
            fault ->
                Reload.refused(
                    fault.result().equals(ScriptFault.COMPILE_ERROR)
                        ? Reload.Status.COMPILE_ERROR
                        : Reload.Status.FAILED,
                    fault.text()))
        .orElse(new Reload(Reload.Status.OK, 1, ""));
  }

  private void finishLog() {
    log.flush();
    if (state().complete() && !wasComplete) {
      log.write("mission", "complete", "");
    }
    wasComplete = state().complete();
  }
}
