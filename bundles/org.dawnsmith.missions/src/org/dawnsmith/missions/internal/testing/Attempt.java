package org.dawnsmith.missions.internal.testing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.testing.TestResult.CodePlace;
import org.eclipse.core.runtime.IProgressMonitor;

/** One test while it runs: its games, its output and its time. */
final class Attempt implements AutoCloseable {
  private static final int MOST_GAMES = 100;
  private static final int MOST_OUTPUT = 1 << 20;

  private final TestedMissions missions;
  private final ReachedLines coverage;
  private final IProgressMonitor monitor;
  private final long began = System.nanoTime();
  private final List<TestedGame> games = new ArrayList<>();
  private final List<String> output = new ArrayList<>();
  private Optional<TestedGame> lastUsed = Optional.empty();
  private long printed;

  /** A test cannot use the number of a game that an earlier one kept. */
  private final long firstNumber;

  Attempt(TestedMissions missions, ReachedLines coverage, IProgressMonitor monitor, int ordinal) {
    this.missions = missions;
    this.coverage = coverage;
    this.monitor = monitor;
    firstNumber = (long) ordinal * MOST_GAMES;
  }

  /** Answers the number of the new game. */
  long start(LuaTableCopy request) {
    requireTimeLeft();
    if (games.size() == MOST_GAMES) {
      throw new Refusal("a test can start at most " + MOST_GAMES + " games");
    }
    var arguments = new TestArguments("start", request);
    MissionSdk sdk = missions.sdkOf(arguments.optionalText("name"));
    var options =
        new StartOptions(
            arguments.has("options")
                ? arguments.table("options")
                : new TestArguments("options", LuaTableCopy.EMPTY),
            missions.setup());
    var game =
        new TestedGame(
            missions,
            sdk,
            options.forMission().probe(coverage).probe(new TimeProbe(this::requireTimeLeft)),
            this::requireTimeLeft);
    games.add(game);
    lastUsed = Optional.of(game);
    game.launch(options.arrives());
    requireOnlyShippedCode();
    return firstNumber + games.size() - 1;
  }

  Optional<?> perform(LuaTableCopy request) {
    requireTimeLeft();
    TestedGame game = gameOf(request);
    lastUsed = Optional.of(game);
    String verb = request.text("verb");
    Optional<?> answer =
        TestVerbs.perform(game, new TestArguments(verb, request.table("arguments")));
    requireOnlyShippedCode();
    return answer;
  }

  /** Refuses a request that a test describes, and that no script could make. */
  void requirePossible(LuaTableCopy request) {
    MissionSdk sdk = gameOf(request).run().facts().sdk();
    String call = request.text("call");
    request
        .find("subject", String.class)
        .ifPresent(subject -> RequestNames.requireFits(call, sdk.slot(subject)));
    request
        .table("arguments")
        .named()
        .forEach((name, value) -> RequestNames.requireKnownValue(call, name, value, sdk));
  }

  /** A test that meant to see a request fail has seen nothing, if that request never came. */
  Optional<TestResult.Failure> unusedRefusal(CodePlace test) {
    return games.stream()
        .flatMap(
            game ->
                game
                    .unusedRefusal()
                    .map(
                        request ->
                            game.failure(
                                "the test refuses "
                                    + request
                                    + ", but the script made no such request after that",
                                List.of(test)))
                    .stream())
        .findFirst();
  }

  boolean print(String line) {
    printed += line.length() + 1;
    if (printed > MOST_OUTPUT) {
      throw new Refusal("the test has printed more than 1 MiB");
    }
    return output.add(line);
  }

  void requireTimeLeft() {
    Duration limit = missions.setup().timeLimit();
    if (monitor.isCanceled()) {
      throw new Refusal("the tests were stopped");
    } else if (elapsed().compareTo(limit) > 0) {
      throw new Refusal(
          "the test did not end within "
              + Numbers.count(limit.toSeconds(), "second")
              + " of real time");
    }
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - began);
  }

  List<String> output() {
    return List.copyOf(output);
  }

  /** With the trace of the game that the test used last. */
  TestResult.Failure failure(String message, List<CodePlace> stack) {
    return lastUsed
        .map(game -> game.failure(message, stack))
        .orElse(new TestResult.Failure(message, stack, List.of(), List.of(), 0));
  }

  @Override
  public void close() {
    games.forEach(TestedGame::close);
    games.clear();
    coverage.takeUnshipped();
  }

  private TestedGame gameOf(LuaTableCopy request) {
    long index = request.integer("game") - firstNumber;
    if (index < 0 || index >= games.size()) {
      throw new Refusal(
          "this game is over, since each test starts its own; call start inside the test");
    }
    return games.get((int) index);
  }

  private void requireOnlyShippedCode() {
    coverage
        .takeUnshipped()
        .ifPresent(
            file -> {
              throw new Refusal(
                  "the mission requires %s, which is no part of the mod"
                      .formatted(TestReport.pathOf(file, missions.setup().project())));
            });
  }
}
