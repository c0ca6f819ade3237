package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.sample.internal.Sample;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
  private static Sample sample;
  private static Path scripts;

  @TempDir Path home;

  @BeforeAll
  static void writeSample(@TempDir Path folder) {
    sample = Sample.write(folder, Progress.none());
    scripts = sample.game().resolve("bin/x64/Sunrise/scripts");
    Folders.copy(sample.project().resolve("scripts"), scripts);
  }

  @Test
  void theSampleIsPlayedToItsEnd() {
    Shell.Result result =
        play(Folders.text(controller(sample.project().resolve("scripts"))), "--auto");

    assertEquals(0, result.code(), result::toString);
    assertTrue(result.out().contains("stage=mission result=complete"), result::out);
    assertEquals(
        List.of(),
        result
            .out()
            .lines()
            .filter(line -> line.matches(".*stage=(warning|intent_refused).*"))
            .toList());
  }

  @Test
  void aStallNamesItsStepAndTheRefusalBehindIt() {
    Shell.Result result =
        play(
            """
            local mission = require(require("missions").LAMP_OIL)
            return { on_start = function(context)
              context:set_variable("flow.tour.step.mill", 1)
              context:slot(mission.Slot.PT_MILL):fire_trigger()
            end }
            """,
            "--auto");

    assertEquals(1, result.code());
    assertTrue(
        result
            .err()
            .matches("(?s).*stalls at step mill.*fire_trigger PT_MILL .region_not_loaded.*"),
        result::err);
  }

  @Test
  void aFaultEndsInExit1WithItsLine() {
    Shell.Result result =
        play(
            "return { on_event_region_changed = function()\n error('boom') end }",
            "--game-seconds",
            1,
            "--speed",
            100);

    assertEquals(1, result.code());
    assertTrue(result.out().contains("stage=traceback"), result::out);
    assertTrue(
        result.err().contains(controller(scripts) + ":2: The mission script stopped: boom"),
        result::err);
  }

  @Test
  void nothingRunsAfterTheGameSecondsAtAnySpeed() {
    Shell.Result result =
        play(
            """
            return { on_start = function(context) context:start_timer("late", 200) end,
              on_event_timer_elapsed = function() error("too late") end }""",
            "--game-seconds",
            0.1,
            "--speed",
            100);

    assertEquals(0, result.code(), result::toString);
    assertTrue(result.out().contains("t=0.10 ev=stop"), result::out);
  }

  @Test
  void aMissionIsChosenByNameAndPlayedEvenIfTheGameLacksItsScenario() {
    Path sdk = scripts.resolveSibling("sdk/lua");
    Path index = sdk.resolve("activities.lua");
    Folders.write(
        index, Folders.text(index).replace("return {", "return { FAR = 'activities.far',"));
    Folders.write(
        sdk.resolve("activities/far.lua"),
        "return { name = 'far_away', id = 'act/0fff/00000001', index = 4095, scenario_tag = 0x81234567, mission = require('missions.far') }");
    Folders.write(
        sdk.resolve("missions/far.lua"),
        """
        return { states = { A = { region_index = 408 }, B = { region_index = 120 } },
          Slot = { PT_END = 'slot/81234568/000000/0001/001f' } }""");
    Folders.write(
        scripts.resolve("far_away/far_away.lua"),
        """
        local mission = require('missions.far')
        return { initial_state = mission.states.A,
          on_event_region_changed = function(context, _, event)
            if event.region_index == 120 then context:slot(mission.Slot.PT_END):fire_trigger() end
          end,
          on_event_player_trigger = function(context) context:complete_mission{} end }""");

    Shell.Result played = play("error('not this one')", "--auto", "--mission", "far_away");
    assertEquals(0, played.code(), played::toString);
    assertTrue(played.out().contains("The scenario of far_away"), played::out);

    Shell.Result misspelt = play("return {}", "--auto", "--mission", "far_awy");
    assertEquals(1, misspelt.code());
    assertTrue(misspelt.err().contains("did you mean far_away?"), misspelt::err);
  }

  @Test
  void aProjectGetsNoPassForScriptsThatDidNotRun() {
    Path game = home.resolve("game");
    Path project = home.resolve("project");
    Folders.copy(sample.game(), game);
    Folders.copy(sample.project(), project);
    Path own = controller(project.resolve("scripts"));
    Path story = own.resolveSibling("story.lua");
    var shell = new Shell(home);
    Function<String, String> refusal =
        mode -> {
          Shell.Result result = shell.run("play", mode, "--game", game, "--project", project);
          assertEquals(1, result.code(), result::toString);
          return result.err() + result.out();
        };
    assertTrue(refusal.apply("--auto").contains("The project's mod is not installed"));

    Folders.write(own, "return { on_start = function()\r\n error('boom') end }");
    assertEquals(0, shell.run("install", "--game", game, "--project", project).code());
    String fault = refusal.apply("--auto");
    assertTrue(fault.contains(own + ":2: The mission script stopped: boom"), fault);
    assertTrue(fault.contains("stage=traceback"), fault);
    assertFalse(fault.contains(Path.of("mods", "dawnsmith.harbour_tour").toString()), fault);

    Folders.write(story, "return {}");
    assertTrue(refusal.apply("--auto").contains("scripts/lamp_oil/story.lua has changed"));
    assertTrue(story.toFile().delete());
    assertTrue(refusal.apply("--headless").contains("scripts/lamp_oil/story.lua is gone"));
    Folders.write(own.resolveSibling("more.lua"), "return {}");
    assertTrue(refusal.apply("--auto").contains("more.lua is new, with 1 more difference"));
  }

  @Test
  void aProjectGetsNoPassForEditsOrSettingsThatAreNotInstalled() {
    Path game = home.resolve("game");
    Path project = home.resolve("project");
    Folders.copy(sample.game(), game);
    Folders.copy(sample.project(), project);
    Function<List<?>, Shell.Result> run =
        words ->
            new Shell(home)
                .run(
                    Stream.concat(words.stream(), Stream.of("--game", game, "--project", project))
                        .toArray());
    Consumer<String> expect =
        cause -> {
          Shell.Result result = run.apply(List.of("play", "--headless", "--auto"));
          assertEquals(cause.isEmpty() ? 0 : 1, result.code(), result::toString);
          assertTrue(result.err().contains(cause), result::err);
        };
    RowKey crate = sample.landmarks().crate();
    assertEquals(0, run.apply(List.of("install")).code());

    assertEquals(0, run.apply(List.of("set", crate, "--position", 1, 2, 3)).code());
    expect.accept("tag " + crate.source() + " has changed");
    assertEquals(0, run.apply(List.of("undo")).code());
    assertEquals(0, run.apply(List.of("name", crate, "only_a_name")).code());
    expect.accept("");

    Path mod = game.resolve("bin/x64/Sunrise/mods/dawnsmith.harbour_tour");
    String details = Folders.text(mod.resolve("mod.json"));
    Folders.write(mod.resolve("mod.json"), details.replace("0.25", "0.5"));
    expect.accept("mod.json has changed");
    Folders.write(mod.resolve("mod.json"), details);
    SafeFiles.LOCAL.discard(mod.resolve("patches"));
    expect.accept("The installed mod is out of date");
  }

  @Test
  void aProjectGetsNoPassIfTheLoaderRefusesItsMod() {
    Path game = home.resolve("game");
    Path project = home.resolve("project");
    Folders.copy(sample.game(), game);
    Folders.copy(sample.project(), project);
    var shell = new Shell(home);
    assertEquals(
        0,
        shell
            .run("mod", "--requires", "dev.absent:1.0.0", "--project", project, "--game", game)
            .code());
    assertEquals(0, shell.run("install", "--project", project, "--game", game).code());

    // The game's own copy of the script would complete.
    Folders.write(
        controller(game.resolve("bin/x64/Sunrise/scripts")),
        "return { on_start = function(context) context:complete_mission{} end }");
    Shell.Result result = shell.run("play", "--auto", "--project", project, "--game", game);

    assertEquals(1, result.code(), result::toString);
    assertTrue(result.err().contains("The game has not loaded the project's mod"), result::err);
    assertTrue(result.out().contains("dev.absent"), result::out);
  }

  @Test
  void aTriggerThatIsNeverDisarmedCompletesOnceAndReportsAgainIfStrict() {
    String script =
        """
        local mission = require(require("missions").LAMP_OIL)
        return { on_start = function(context) context:slot(mission.Slot.PT_PIER):fire_trigger() end,
          on_event_player_trigger = function(context) context:complete_mission{} end }""";

    Shell.Result usual = play(script, "--auto", "--seed=2");
    assertEquals(0, usual.code(), usual::toString);
    Shell.Result strict = play(script, "--auto", "--strict-triggers");
    assertEquals(1, strict.code());
    assertTrue(strict.err().contains("the mission is already complete"), strict::err);
  }

  @Test
  void aHeadingNeedsAPlace() {
    Shell.Result result = play("return {}", "--heading=90", "--seconds=0");

    assertEquals(2, result.code());
    assertTrue(result.err().contains("--heading needs --at"), result::err);
  }

  private Shell.Result play(String lua, Object... options) {
    Folders.write(controller(scripts), lua);
    return new Shell(home)
        .run(
            Stream.concat(
                    Stream.of("play", "--headless", "--game", sample.game()), Stream.of(options))
                .toArray());
  }

  private static Path controller(Path folder) {
    return folder.resolve("lamp_oil/lamp_oil.lua");
  }
}
