package org.dawnsmith.cli.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Folders;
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
