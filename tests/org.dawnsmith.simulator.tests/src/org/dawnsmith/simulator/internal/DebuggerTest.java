package org.dawnsmith.simulator.internal;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.debug.internal.wire.ToGame;
import org.dawnsmith.debug.internal.wire.ToGame.Stride;
import org.dawnsmith.debug.internal.wire.ToIde;
import org.dawnsmith.live.memory.internal.platform.Simulations;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class DebuggerTest {
  private static final String CALLS =
      """
      local function double(n)
        local twice = n * 2
        return twice
      end
      local function forward(n)
        return double(n)
      end
      return {
        on_start = function(context)
          local a = forward(1)
          local b = double(a)
          context:start_timer("tick", 100)
        end,
        on_event_timer_elapsed = function(context)
          context:set_variable("ticked", true)
        end,
      }
      """;

  private Rig rig;
  private PlayedIde ide;
  private Path controller;

  @BeforeEach
  void prepare(@TempDir Path folder) throws IOException {
    rig = new Rig(folder).mod(Rig.MOD, "");
    ide = new PlayedIde();
  }

  @AfterEach
  void stop() {
    ide.close();
    rig.close();
  }

  @ParameterizedTest
  @CsvSource({
    "10, INTO INTO INTO INTO RUN, 10 6 2 3 11",
    "10, OVER OVER OVER OVER RUN, 10 11 12 13 15",
    "6, OVER RUN, 6 11",
    "2, OUT RUN RUN, 2 11 2",
    "12, OUT RUN, 12 15"
  })
  void stepsStopWhereTheyShould(int breakpoint, String strides, String lines) {
    var stops = new ArrayList<String>();
    var left = new ArrayList<>(List.of(strides.split(" ")));

    play(
        CALLS,
        breakpoint,
        pause -> {
          stops.add(Integer.toString(pause.calls().getFirst().place().line()));
          return Stride.valueOf(left.removeFirst());
        });

    assertEquals(lines, String.join(" ", stops));
    assertEquals(Map.of("ticked", true), rig.variables());
  }

  @Test
  void valuesAreShownWithoutRunningTheScriptsCode() {
    var shown = new ArrayList<String>();
    play(
        """
        local limit = 2.5
        local trap = function() error("looked at") end
        local function look(event, ...)
          local text, shadowed = "a\\n\\"é\\"", 1
          local shadowed, bytes = 2, "\\xFF"
          local loop = setmetatable({ 10, name = "x" }, { __index = trap, __tostring = trap, __pairs = trap })
          loop.self = loop
          return limit
        end
        return {
          on_start = function(context) context:start_timer("tick", 0) end,
          on_event_timer_elapsed = function(context, state, event) context:set_variable("v", (look(event, nil))) end,
        }
        """,
        8,
        pause -> {
          assertEquals(
              List.of("look", "on_event_timer_elapsed"),
              pause.calls().stream().map(ToIde.Call::function).toList());
          List<ToIde.Binding> locals = ide.expand(pause, 1);
          Stream.of(locals, ide.expand(pause, locals.get(4).reference()))
              .flatMap(List::stream)
              .filter(binding -> !binding.name().equals("_G"))
              .forEach(binding -> shown.add(binding.name() + " = " + binding.text()));
          assertTrue(
              ide.expand(pause, locals.getFirst().reference())
                  .contains(new ToIde.Binding("timer_name", "string", "\"tick\"", 0)));
          return Stride.RUN;
        });

    assertEquals(
        List.of(
            "event = event",
            "text = \"a\\n\\\"é\\\"\"",
            "shadowed = 2",
            "bytes = \"\\xFF\"",
            "loop = {10, name = \"x\", self = {...}}",
            "...[1] = nil",
            "trap = function at lamp_oil.lua:2",
            "limit = 2.5",
            "[1] = 10",
            "name = \"x\"",
            "self = {10, name = \"x\", self = {...}}"),
        shown);
    assertEquals(Map.of("v", 2.5), rig.variables());
  }

  @Test
  void aPausedGameKeepsItsLinkAliveAndItsTimeStillAndRestartsAfterwards() {
    Editor live = Editor.live(rig);
    var pauses = new ArrayList<Integer>();
    play(
        CALLS,
        15,
        pause -> {
          pauses.add(pause.number());
          return Stride.RUN;
        });
    ide.send(new ToGame.Breakpoints(List.of(ScriptPlace.of(controller, 11))));
    ide.onPause(
        pause -> {
          pauses.add(pause.number());
          if (pause.number() == 2) {
            long time = rig.game.clock().millis();
            byte[] before = live.copy(24, 64);
            rig.pass(3_600_000);
            ide.letTheGameIdle();
            assertFalse(Arrays.equals(before, live.copy(24, 64)));
            assertEquals(List.of(), rig.lines("result=dropped"));
            assertEquals(time, rig.game.clock().millis());
            assertEquals(3_600_000, rig.game.debugPause().millis());
            assertTrue(isAnnouncedAsPaused());
            rig.game.restart();
          }
          return Stride.RUN;
        });
    ide.sync();
    rig.game.restart();
    rig.run(400);

    assertEquals(List.of(1, 2, 3), pauses);
    assertFalse(isAnnouncedAsPaused());
    assertEquals(Map.of("ticked", true), rig.variables());
  }

  @Test
  void aScriptGoesOnWhenTheIdeGoesAway() {
    play(
        CALLS,
        2,
        pause -> {
          ide.close();
          return Stride.INTO;
        });

    assertEquals(Map.of("ticked", true), rig.variables());
  }

  @Test
  void anEndlessLoopStillRunsOutOfInstructions() {
    play("return { on_start = function()\n while true do end\n end }", 0, pause -> Stride.RUN);

    ToIde.Faulted fault = ide.heard(ToIde.Faulted.class).getFirst();
    assertEquals("instruction budget exceeded", fault.message());
    assertEquals(ScriptPlace.of(controller, 2), fault.place());
  }

  @Test
  void anInjectedEventHasTheGamesKindsOfValues() {
    play(
        """
        return { on_event_damage_state = function(context, state, event)
          context:set_variable("seen", table.concat({ event.slot.slot_type, event.health, event.shield, event.revision,
            tostring(event.from_entity) }, " "))
        end }
        """,
        0,
        pause -> Stride.RUN);
    String actor =
        ide.heard(ToIde.Injectable.class).getFirst().events().stream()
            .filter(form -> form.name().equals("damage_state"))
            .findFirst()
            .orElseThrow()
            .slots()
            .getLast();

    assertEquals(
        "revision must be an integer, not \"1.5\"",
        ide.inject("damage_state", Map.of("slot", actor, "revision", "1.5")));
    assertEquals(
        "The script has no on_event_phase_entered, so it would not hear the event",
        ide.inject("phase_entered", Map.of()));
    assertEquals(
        "", ide.inject("damage_state", Map.of("slot", actor, "health", " 1 ", "revision", "010")));
    rig.run(100);
    assertEquals(Map.of("seen", "2 1.0 0.0 10 nil"), rig.variables());
  }

  private void play(String script, int breakpoint, Function<ToIde.Paused, Stride> atPause) {
    controller = rig.write("mods/" + Rig.MOD + "/" + Rig.CONTROLLER, script);
    ide.send(new ToGame.Breakpoints(List.of(ScriptPlace.of(controller, breakpoint))));
    rig.start(Optional.of(ide.link()));
    ide.onPause(atPause);
    rig.run(400);
  }

  private boolean isAnnouncedAsPaused() {
    return assertDoesNotThrow(() -> Simulations.isPaused(rig, Editor.PID));
  }
}
