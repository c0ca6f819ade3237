package org.dawnsmith.simulator.internal.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.dawnsmith.simulator.internal.world.Triggers;

/**
 * Plays an activity's script in a world: delivers its events, carries out its requests, and reloads
 * it.
 */
public final class MissionRun implements AutoCloseable {
  /** A script that answers every event with another must not stop the game. */
  private static final int EVENTS_PER_STEP = 64;

  private final Scripting scripting;
  private final Optional<ScriptedActivity> activity;
  private final RunningLevel world;
  private final Consumer<String> log;
  private final Deque<Event> events = new ArrayDeque<>();

  /** The program of a started mission, which stays after a fault so that it can be reloaded. */
  private Optional<ControllerProgram> program = Optional.empty();

  private Optional<String> fault = Optional.empty();
  private MissionState state = MissionState.FRESH;
  private int session;
  private long eventsRaised;
  private long now;
  private int region;

  /**
   * @param activity empty for a level that has none, and so no script
   */
  public MissionRun(
      Scripting scripting,
      Optional<ScriptedActivity> activity,
      RunningLevel world,
      Consumer<String> log) {
    this.scripting = scripting;
    this.activity = activity;
    this.world = world;
    this.log = log;
  }

  public MissionState state() {
    return state;
  }

  /** Whether a script has started, though it may have faulted since. */
  public boolean isStarted() {
    return program.isPresent();
  }

  /** The error that stopped the script. */
  public Optional<String> fault() {
    return fault;
  }

  /** Starts the world and the script from the beginning, with the files as they are now. */
  public void launch() {
    close();
    session++;
    state = MissionState.FRESH;
    fault = Optional.empty();
    program = scripting.enabled() && activity.isPresent() ? open(activity.get()) : Optional.empty();
    world.restart(program.map(ControllerProgram::start).orElse(RunningLevel.Start.UNSCRIPTED));
    region = world.regions().current();
    events.add(Event.arrival(region));
    if (!run("start", "on_start", Optional.empty())) {
      close();
    }
  }

  /**
   * @param time the game's clock, in milliseconds
   */
  public void step(long time, List<Triggers.Report> reports) {
    now = time;
    if (program.isEmpty() || fault.isPresent()) {
      return;
    }
    reports.forEach(report -> events.add(Event.playerTrigger(report)));
    if (world.regions().current() != region) {
      events.add(Event.regionChanged(world.regions().current(), region));
      region = world.regions().current();
    }
    deliver();
    // Timers that these callbacks start wait for the next step, however short they are.
    for (int left = state.timers().size(); left > 0 && fault.isEmpty(); left--) {
      state
          .firstDue(now)
          .ifPresent(
              timer -> {
                state = state.withoutTimer(timer.getKey());
                dispatch(Event.timerElapsed(timer.getKey(), timer.getValue()));
              });
    }
    deliver();
  }

  /**
   * Replaces the program with what is on disk now, or leaves everything as it is. Empty while
   * events are in flight; ask again later.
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
    Set<String> scope = scripting.mods().withDependents(modId);
    Optional<ScriptFiles.Source> controller = activity.flatMap(scripting.files()::controller);
    if (program.isEmpty()
        || !program.get().uses(scope)
            && controller.flatMap(ScriptFiles.Source::modId).filter(scope::contains).isEmpty()) {
      return Optional.of(new Reload(Reload.Status.OK, 0, "no started mission uses the mod"));
    }
    deliver();
    if (!events.isEmpty()) {
      return Optional.empty();
    }
    try {
      swap(
          controller.orElseThrow(() -> new ScriptFailure("no_script", "the controller is gone")),
          stillWanted);
      return Optional.of(new Reload(Reload.Status.OK, 1, ""));
    } catch (ScriptFailure failure) {
      report("reload", failure);
      return Optional.of(
          Reload.refused(
              failure.result().equals(ScriptFailure.COMPILE_ERROR)
                  ? Reload.Status.COMPILE_ERROR
                  : Reload.Status.FAILED,
              failure.text()));
    }
  }

  @Override
  public void close() {
    program.ifPresent(ControllerProgram::close);
    program = Optional.empty();
    events.clear();
  }

  private Optional<ControllerProgram> open(ScriptedActivity opened) {
    Optional<ScriptFiles.Source> controller = scripting.files().controller(opened);
    if (controller.isEmpty()) {
      report("open", "no_script", "");
      return Optional.empty();
    }
    try {
      Optional<ControllerProgram> ready =
          Optional.of(new ControllerProgram(scripting, opened, controller.get()));
      report("open", "ready", "");
      return ready;
    } catch (ScriptFailure failure) {
      fail("open", failure);
      return Optional.empty();
    }
  }

  private void swap(ScriptFiles.Source controller, BooleanSupplier stillWanted)
      throws ScriptFailure {
    var fresh = new ControllerProgram(scripting, activity.orElseThrow(), controller);
    Optional<ControllerProgram.Commit> loaded;
    try {
      loaded = fresh.call("on_load", state, now, Optional.empty());
      if (!stillWanted.getAsBoolean()) {
        throw new ScriptFailure("cancelled", "the reload was cancelled");
      }
    } catch (ScriptFailure failure) {
      fresh.close();
      throw failure;
    }
    close();
    program = Optional.of(fresh);
    fault = Optional.empty();
    report("load", "committed", "");
    loaded.ifPresent(this::commit);
  }

  private void deliver() {
    for (int count = 0; count < EVENTS_PER_STEP && !events.isEmpty(); count++) {
      dispatch(events.remove());
    }
  }

  private void dispatch(Event event) {
    run("event", "on_event_" + event.name(), Optional.of(event.toLua(++eventsRaised)));
  }

  /** Answers whether there is a program, and it did not fault. */
  private boolean run(String stage, String callback, Optional<Map<String, Object>> event) {
    if (program.isEmpty()) {
      return false;
    }
    try {
      program
          .get()
          .call(callback, state, now, event)
          .ifPresent(
              commit -> {
                report(stage, "committed", " callback=" + callback);
                commit(commit);
              });
      return true;
    } catch (ScriptFailure failure) {
      fail(stage, failure);
      return false;
    }
  }

  private void commit(ControllerProgram.Commit commit) {
    MissionState before = state;
    state = commit.state();
    state
        .variables()
        .forEach(
            (name, value) -> {
              if (!value.equals(before.variables().get(name))) {
                report("variable", "set", " " + name + "=" + value);
              }
            });
    if (state.phase() != before.phase()) {
      report("phase", "entered", " phase=" + state.phase());
      events.add(Event.phaseEntered(state, before.phase()));
    }
    for (ScriptRequest request : commit.requests()) {
      Optional<String> refusal = request.applyTo(world);
      report(
          refusal.isPresent() ? "intent_refused" : "intent",
          refusal.orElse(request.isSimulated() ? "applied" : "logged"),
          " " + request.text());
      events.add(Event.effectResult(request, refusal.isPresent()));
    }
  }

  private void fail(String stage, ScriptFailure failure) {
    fault = Optional.of(failure.text());
    events.clear();
    report(stage, failure);
  }

  private void report(String stage, ScriptFailure failure) {
    report(stage, failure.result(), " error=\"" + failure.text() + "\"");
  }

  private void report(String stage, String result, String details) {
    log.accept(
        "ev=mission_script stage="
            + stage
            + " result="
            + result
            + " session="
            + session
            + " activity_row="
            + activity.map(ScriptedActivity::index).orElse(0L)
            + details);
  }
}
