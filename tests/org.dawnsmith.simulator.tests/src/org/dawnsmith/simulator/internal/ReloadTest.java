package org.dawnsmith.simulator.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReloadTest {
  private static final String LIBRARY = "dev.example.library";
  private static final String HELPER = "mods/" + LIBRARY + "/scripts/helper.lua";
  private static final String TICKING =
      """
      local word = require('helper')
      return {
        on_start = function(context) context:set_phase(2) context:start_timer('tick', 100) end,
        on_load = function(context, state) context:set_variable('loaded', state.phase) %s end,
        on_event_timer_elapsed = function(context)
          context:set_variable('word', word .. '%s' .. context.mod_config.lives)
          context:start_timer('tick', 100)
        end,
      }
      """;

  private Rig rig;
  private Editor command;

  private record Answer(int status, int reloaded, String message) {}

  @BeforeEach
  void install(@TempDir Path folder) {
    rig =
        new Rig(folder)
            .mod(LIBRARY, "")
            .mod("dev.example.other", "")
            .mod(
                Rig.MOD,
                ",\"config\":[{\"key\":\"lives\",\"type\":\"int\",\"default\":3}],\"dependencies\":[{\"id\":\""
                    + LIBRARY
                    + "\",\"minVersion\":\"1.0.0\"}]")
            .script(TICKING.formatted("", " old "));
    rig.write(HELPER, "return 'first'");
    command = Editor.command(rig);
  }

  @AfterEach
  void stop() {
    rig.close();
  }

  @Test
  void aReloadKeepsStateAndTimersAndReachesDependents() {
    rig.start().script(TICKING.formatted("", " new "));
    assertEquals(List.of(1, 0), statusAndCount(send(1, "dev.example.other")));
    assertEquals(Map.of("word", "first old 3"), rig.variables());

    assertEquals(List.of(1, 1), statusAndCount(send(1, Rig.MOD)));
    assertEquals(Map.of("word", "first new 3", "loaded", 2L), rig.variables());

    rig.write(HELPER, "return 'second'");
    rig.write(
        "mod_config.json", "{\"version\": 1, \"mods\": {\"" + Rig.MOD + "\": {\"lives\": 9}}}");
    assertEquals(List.of(1, 1), statusAndCount(send(1, LIBRARY)));
    assertEquals("second new 9", rig.variables().get("word"));
  }

  @Test
  void everyFailureLeavesTheOldProgramRunning() throws IOException {
    rig.start().mod("dev.example.late", "");
    assertAnswer(2, "unknown command 7", send(7, Rig.MOD));
    assertAnswer(2, "empty", send(1, ""));
    assertAnswer(4, "dev.example.late", send(1, "dev.example.late"));
    rig.script("\n\nreturn {");
    assertAnswer(5, "']:3: ", send(1, Rig.MOD));
    rig.script("error('a \"top\"\\nlevel')");
    assertAnswer(6, "']:1: a 'top' level", send(1, Rig.MOD));
    rig.script("-- " + "x".repeat(128 << 10));
    assertAnswer(6, "128 KiB", send(1, Rig.MOD));
    rig.script(TICKING.formatted("error(('long '):rep(99))", " new "));
    assertEquals(191, send(1, Rig.MOD).message.length());
    rig.write(HELPER, "\nreturn return");
    assertAnswer(6, "scripts/helper.lua:2: ", send(1, Rig.MOD));
    Files.delete(rig.write("mods/" + Rig.MOD + "/" + Rig.CONTROLLER, ""));
    assertAnswer(6, "no controller", send(1, Rig.MOD));

    rig.write(
        "mod_config.json", "{\"version\": 1, \"mods\": {\"" + Rig.MOD + "\": {\"lives\": 4}}}");
    rig.run(200);
    assertEquals(Map.of("word", "first old 4"), rig.variables());
  }

  @Test
  void aReloadThatIsCancelledBeforeTheSwapChangesNothing() {
    rig.start().script(TICKING.formatted("", " new "));
    assertEquals(
        6, rig.game.mission().reload(Rig.MOD, () -> false).orElseThrow().status().ordinal() + 1);
    rig.run(200);
    assertEquals(Map.of("word", "first old 3"), rig.variables());
  }

  @Test
  void aReloadClearsAFaultButDoesNotStartAMission() {
    rig.write(HELPER, "return {}");
    rig.start().run(200);
    assertTrue(rig.game.mission().fault().orElseThrow().contains("concatenate"));
    rig.write(HELPER, "return 'mended'");
    rig.script(TICKING.formatted("context:start_timer('tick', 0)", " "));
    send(1, Rig.MOD);
    assertEquals("mended 3", rig.variables().get("word"));
    assertTrue(rig.game.mission().fault().isEmpty());
    assertTrue(rig.game.mission().lastFault().orElseThrow().message().contains("concatenate"));

    rig.script("return { on_start = function() error('no') end }").game.restart();
    rig.script("return {}");
    assertEquals(List.of(1, 0), statusAndCount(send(1, Rig.MOD)));
  }

  @Test
  void aReloadWaitsWhileEventsAreInFlight() {
    rig.script(
            """
        local left = 1000
        local function again(context) left = left - 1 return left > 0 and context:hold_spawn{ active = false } end
        return { on_start = again, on_event_effect_result = again }
        """)
        .write("settings.json", "{}");
    rig.start().script("return {}");
    command.bytes.putInt(32, 1).put(48, Rig.MOD.getBytes(StandardCharsets.US_ASCII)).putInt(24, 1);
    rig.run(100);
    assertEquals(0, command.u32(28));
    rig.run(1000);
    assertEquals(
        List.of(1, 1, 999),
        List.of(command.u32(28), command.u32(36), rig.lines("hold_spawn active=false").size()));
  }

  @Test
  void withScriptingOffNothingRuns() {
    rig.write("settings.json", "{\"server\": {\"activation\": {\"mission_scripting\": false}}}");
    rig.start();
    assertAnswer(3, "off", send(1, Rig.MOD));
    assertEquals(Map.of(), rig.variables());
  }

  private Answer send(int kind, String modId) {
    int id = command.u32(24) + 1;
    command
        .bytes
        .putInt(32, kind)
        .put(48, Arrays.copyOf(modId.getBytes(StandardCharsets.US_ASCII), 72))
        .putInt(24, id);
    rig.run(200);
    assertEquals(List.of(id, Editor.PID), List.of(command.u32(28), command.u32(40)));
    return new Answer(command.u32(36), command.u32(44), command.text(120, 192));
  }

  private static List<Integer> statusAndCount(Answer answer) {
    return List.of(answer.status, answer.reloaded);
  }

  private static void assertAnswer(int status, String part, Answer answer) {
    assertEquals(List.of(status, 0), statusAndCount(answer), answer.message);
    assertTrue(answer.message.contains(part), answer.message);
  }
}
