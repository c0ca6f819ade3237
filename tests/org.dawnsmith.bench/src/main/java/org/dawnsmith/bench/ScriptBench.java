package org.dawnsmith.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.dawnsmith.lua.Scripts;
import org.dawnsmith.lua.Sources;
import org.dawnsmith.lua.assist.Highlight;
import org.dawnsmith.lua.syntax.Tokens;

/**
 * Times the check of a changed script against {@code luac -p}, by turns, so that both meet the same
 * load.
 */
public final class ScriptBench {
  private static final int WARM_UP = 500;
  private static final int ROUNDS = 200;

  private ScriptBench() {}

  private interface Task {
    void run() throws IOException, InterruptedException;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Path.of(arguments[0]).toAbsolutePath();
    LargeMission mission = LargeMission.write(folder);
    Path empty = Files.writeString(folder.resolve("empty.lua"), "");
    var scripts =
        new Scripts(
            mission.project(), Optional.of(mission.game()), Optional.empty(), new Sources());
    double first = millis(() -> check(scripts, mission, 0));
    var checks = new ArrayList<Double>();
    var colours = new ArrayList<Double>();
    var compiles = new ArrayList<Double>();
    var starts = new ArrayList<Double>();
    for (int round = -WARM_UP; round < ROUNDS; round++) {
      int keystroke = round + WARM_UP;
      checks.add(millis(() -> check(scripts, mission, keystroke)));
      colours.add(millis(() -> Highlight.of(Tokens.of(mission.text()))));
      if (round >= 0) {
        compiles.add(millis(() -> compile(mission.controller())));
        starts.add(millis(() -> compile(empty)));
      }
    }
    double check = median(checks);
    System.out.printf(
        Locale.ROOT,
        """
        A controller of %d KB over a generated module of %d KB; medians of %d runs
          first check, reading the SDK      %7.2f ms
          check after a change (in a job)   %7.2f ms
          colouring (on the UI thread)      %7.2f ms
          luac -p                           %7.2f ms, of which %.2f ms start the process
          check / luac -p                   %7.2f    (%.2f without that start)
        """,
        mission.text().length() >> 10,
        Files.size(scripts.searchPath().find("missions.large_80a00001").orElseThrow()) >> 10,
        ROUNDS,
        first,
        check,
        median(colours),
        median(compiles),
        median(starts),
        check / median(compiles),
        check / (median(compiles) - median(starts)));
  }

  /** Each text is new, and has one wrong key that only a whole check finds. */
  private static void check(Scripts scripts, LargeMission mission, int keystroke) {
    String text =
        mission
            .text()
            .replace(
                "return { on_event",
                "local typed = Slot.SLOT_X" + keystroke + "\nreturn { on_event");
    var found = scripts.analyse(mission.controller(), text).diagnostics();
    if (found.size() != 1) {
      throw new IllegalStateException("Expected one warning, but got " + found);
    }
  }

  private static void compile(Path file) throws IOException, InterruptedException {
    if (new ProcessBuilder("luac5.4", "-p", file.toString()).inheritIO().start().waitFor() != 0) {
      throw new IllegalStateException("luac refuses " + file);
    }
  }

  private static double millis(Task task) throws IOException, InterruptedException {
    long start = System.nanoTime();
    task.run();
    return (System.nanoTime() - start) / 1e6;
  }

  /** Of the last rounds, which are the warm ones. */
  private static double median(List<Double> times) {
    return times.stream().skip(times.size() - ROUNDS).sorted().toList().get(ROUNDS / 2);
  }
}
