package org.dawnsmith.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.lua.internal.Scripts;
import org.dawnsmith.lua.internal.Sources;
import org.dawnsmith.lua.internal.assist.Highlight;
import org.dawnsmith.lua.internal.syntax.Tokens;

/** The check of a changed script, beside {@code luac -p} on the same file. */
final class ScriptBench implements Benchmark {
  private static final int WARM_UP = 500;
  private static final int ROUNDS = 200;

  private int keystrokes;

  @Override
  public String name() {
    return "scripts";
  }

  @Override
  public List<Ratio> run(Worlds worlds) throws Exception {
    Path folder = worlds.scratch();
    LargeMission mission = LargeMission.write(folder);
    Path empty = Files.writeString(folder.resolve("empty.lua"), "");
    var scripts =
        new Scripts(
            mission.project(), Optional.of(mission.game()), Optional.empty(), new Sources());
    List<Amount> times =
        Timing.medians(
            WARM_UP,
            ROUNDS,
            Timing.whole(() -> check(scripts, mission, keystrokes++)),
            Timing.whole(() -> Highlight.of(Tokens.of(mission.text()))),
            Timing.whole(() -> compile(mission.controller())),
            Timing.whole(() -> compile(empty)));
    Amount check = times.get(0);
    Amount luac = times.get(2);
    Amount parsing = Amount.nanoseconds(luac.value() - times.get(3).value());
    return List.of(
        new Ratio("check after a change / `luac -p`", check, luac, Goal.none()),
        new Ratio("the same / `luac -p` less its process start", check, parsing, Goal.none()),
        new Ratio("colouring / `luac -p`", times.get(1), luac, Goal.none()));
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
}
