package org.dawnsmith.missions.internal.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.missions.internal.MissionOptions;
import org.dawnsmith.missions.internal.MissionRun;
import org.dawnsmith.missions.internal.RequestOutcome;
import org.dawnsmith.missions.internal.Scenery;
import org.dawnsmith.missions.internal.auto.AutoPlayer;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.testing.TestResult.CodePlace;
import org.dawnsmith.missions.internal.trace.ScriptFault;
import org.dawnsmith.missions.internal.trace.TraceEntry;

/** A mission that a test drives. Whatever lets time pass is refused once the script has faulted. */
final class TestedGame implements AutoCloseable {
  /** Longer than a request takes to expire. */
  private static final long LONGEST_SETTLING = 120_000;

  private final Path project;
  private final MissionRun run;
  private final GameHistory history = new GameHistory();
  private final Runnable limits;
  private final List<Forced> forced = new ArrayList<>();

  /**
   * @param finished how many such requests had ended before
   */
  private record Forced(String call, Optional<String> subject, long finished) {}

  /**
   * @param limits throws a refusal when the test must end
   */
  TestedGame(TestedMissions missions, MissionSdk sdk, MissionOptions options, Runnable limits) {
    project = missions.setup().project();
    run = new MissionRun(missions.files(), sdk, options.listen(history::add), Scenery.NONE);
    this.limits = limits;
  }

  MissionRun run() {
    return run;
  }

  GameHistory history() {
    return history;
  }

  TestResult.Failure failure(String message, List<CodePlace> stack) {
    List<CodePlace> script =
        run.fault().stream()
            .flatMap(
                fault ->
                    Stream.concat(
                        fault.at().stream(), fault.traceback().stream().map(ScriptFault.Frame::at)))
            .map(at -> new CodePlace(at.file(), at.line()))
            .distinct()
            .toList();
    return history.failure(message, stack, script);
  }

  void force(String call, Optional<String> subject, RequestOutcome outcome) {
    run.force(call, subject, outcome);
    forced.add(new Forced(call, subject, history.count(TraceEntry.Kind.RESULT, call, subject)));
  }

  /** The first request that the test has decided an outcome for, and that never came. */
  Optional<String> unusedRefusal() {
    return forced.stream()
        .filter(
            wanted ->
                history.count(TraceEntry.Kind.REQUEST, wanted.call, wanted.subject)
                    == wanted.finished)
        .map(wanted -> wanted.call + wanted.subject.map(key -> " on " + key).orElse(""))
        .findFirst();
  }

  void launch(boolean arrives) {
    run.launch();
    requireNoFault();
    if (arrives) {
      settleUntil(() -> run.isQuiet() && !run.world().isTravelling());
    }
  }

  /** Does something, and lets the script answer it. */
  void act(Runnable action) {
    requireNoFault();
    action.run();
    frame();
    settleUntil(run::isQuiet);
  }

  void advance(long millis) {
    requireNoFault();
    for (long end = run.now() + millis; run.now() < end; ) {
      frame();
    }
  }

  /** This alone can end a fault, as in the game. */
  void reload() {
    if (run.fault().isEmpty()) {
      settleUntil(run::isQuiet);
    }
    refuse(run.reload(), "the reload fails");
    settleUntil(run::isQuiet);
  }

  void autoplay(long millis) {
    Optional<String> stall =
        new AutoPlayer(run)
            .play(
                millis,
                () -> {
                  requireLimits();
                  return false;
                });
    requireNoFault();
    if (stall.isPresent()) {
      throw new Refusal(stall.get());
    }
  }

  @Override
  public void close() {
    run.close();
  }

  private void settleUntil(BooleanSupplier done) {
    for (long end = run.now() + LONGEST_SETTLING; !done.getAsBoolean(); frame()) {
      if (run.now() >= end) {
        throw new Refusal("the script is still making requests after two minutes of game time");
      }
    }
  }

  private void frame() {
    requireLimits();
    run.frame();
    requireNoFault();
  }

  private void requireLimits() {
    limits.run();
    history.requireRoom();
  }

  private void requireNoFault() {
    refuse(run.fault(), "the script stops with an error");
  }

  private void refuse(Optional<ScriptFault> found, String what) {
    if (found.orElse(null) instanceof ScriptFault fault) {
      String place =
          fault
              .at()
              .map(at -> " at " + TestReport.pathOf(at.file(), project) + ":" + at.line())
              .orElse("");
      throw new Refusal(what + place + ": " + fault.message());
    }
  }
}
