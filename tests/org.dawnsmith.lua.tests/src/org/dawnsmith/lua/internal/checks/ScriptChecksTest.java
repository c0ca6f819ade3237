package org.dawnsmith.lua.internal.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.lua.internal.Harbour;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptChecksTest {
  @TempDir Path folder;
  private Harbour harbour;

  @BeforeEach
  void writeGame() {
    harbour = new Harbour(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      for k in pairs({}) do end => pairs => no 'pairs' => for k in ipairs({}) do end
      print("a]]") => print => no 'print' => --[=[ print("a]]") ]=]
      local f = print => print => no 'print' => -
      local t = os.time() => os => no 'os' => -
      local s = string; s.find("a", "b") => find => no 'string.find' => -
      context.activity_id:gsub("a", "b") => gsub => no 'string.gsub' => -
      math.random(2) => random => no 'math.random' => -
      unpack({}) => unpack => table.unpack => table.unpack({})
      require("lib.absent") => "lib.absent" => no module 'lib.absent' => -
      require("mision" .. "s") => "mision" .. "s" => did you mean 'missions' => -
      require("lib/flow") => "lib/flow" => no module name => -
      require(missions.QUAI) => QUAI => no key 'QUAI' => require(missions.QUAY)
      context:slot(Slot.PT_GAET) => PT_GAET => did you mean 'PT_GATE' => context:slot(Slot.PT_GATE)
      context:slot(Slot["pt_gate"]) => "pt_gate" => no key 'pt_gate' => context:slot(Slot["PT_GATE"])
      local x = mission.slot => slot => no key 'slot' => local x = mission.Slot
      context:slot(Slot.D_DOOR):fire_trigger() => fire_trigger => device (type 23) => -
      local door = context:slot(mission.Auth.door.D_DOOR) door:disarm_trigger() => disarm_trigger => player trigger (type 31) => -
      context:slot(Slot.O_CRATE):set_object_active{ activ = true } => activ => no argument 'activ' => context:slot(Slot.O_CRATE):set_object_active{ active = true }
      context:slot(Slot.O_CRATE):set_object_active(true) => true => named arguments => -
      context:slot(Slot.O_CRATE):set_object_active{ active = 1 } => 1 => true or false => -
      context:slot(Slot.SQ_GUARD_BOSS):play_sequence{} => play_sequence => needs the argument 'sequence' => -
      context:slot(Slot.SQ_GUARD_BOSS):play_actor_path{ path = context:slot(Slot.PATH_FAR) } => context:slot(Slot.PATH_FAR) => same object => -
      context:slot(Slot.SQ_GUARD_BOSS):play_actor_path{ path = Slot.PATH_FAR } => Slot.PATH_FAR => from context:slot => -
      context:activate_objects{ slots = { Slot.O_CRATE, Slot.D_DOOR } } => Slot.D_DOOR => object (type 4) => -
      context:slot(context:slot(Slot.O_CRATE)) => context:slot(Slot.O_CRATE) => not a handle => -
      context.set_phase(1) => .set_phase => with a colon => context:set_phase(1)
      context.slot(Slot.PT_GATE) => .slot => with a colon => context:slot(Slot.PT_GATE)
      context.sdk:unit(1) => :unit => with a dot => context.sdk.unit(1)
      context:start_timer("a") => start_timer => needs the argument 'delay_ms' => -
      context:start_timer("a b", 1) => "a b" => letters, digits => -
      context:set_phase(-1) => -1 => 0 to 4294967295 => -
      context:set_variable("a", {}) => {} => a boolean, a number or a string => -
      context:select_state(mission.State.STATE_A) => mission.State.STATE_A => whole mission.states row => -
      state:set_variable("a", 1) => set_variable => state has no member => -
      local n = context.mod_config.wave => wave => no setting 'wave' => local n = context.mod_config.waves
      local function arm(c, id) c:slot(id):fire_trigger() end arm(context, Slot.D_DOOR) => fire_trigger => device => -
      """)
  void warnsOfAMistakeAndMendsIt(String body, String marked, String message, String mended) {
    String text = Harbour.starting(body);

    List<Diagnostic> found = harbour.analyse(text).diagnostics();

    assertEquals(1, found.size(), found::toString);
    Diagnostic warning = found.getFirst();
    assertFalse(warning.isError());
    assertEquals(5, warning.line());
    assertEquals(marked, text.substring(warning.span().start(), warning.span().end()));
    assertTrue(warning.message().contains(message), warning.message());
    Optional<String> fixed =
        warning
            .fix()
            .map(
                fix ->
                    text.substring(0, fix.span().start())
                        + fix.text()
                        + text.substring(fix.span().end()));
    assertEquals(
        mended.equals("-") ? Optional.empty() : Optional.of(Harbour.starting(mended)), fixed);
    fixed.ifPresent(better -> assertEquals(List.of(), harbour.messages(better)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local pairs = ipairs for k in pairs({}) do end",
        "function print() end print(1)",
        "local log = print or function() end if type(os) == 'table' then os.time() end",
        "local _ENV = { print = error } print(1)",
        "function string.find() end ('a'):find('b')",
        "if Slot.PT_OPTIONAL ~= nil then context:slot(Slot.PT_OPTIONAL):fire_trigger() end",
        "Slot.MINE = 1 local x = Slot.MINE",
        "local x = mission.slots.PT_GATE.auth_type",
        "local id = Slot.D_DOOR id = Slot.PT_GATE context:slot(id):fire_trigger()",
        "local t = { id = Slot.D_DOOR } t.id = Slot.PT_GATE context:slot(t.id):fire_trigger()",
        "local t = { Slot.D_DOOR } t[#t] = Slot.PT_GATE context:slot(t[1]):fire_trigger()",
        "local t = { Slot.D_DOOR } table.insert(t, 1, Slot.PT_GATE) context:slot(t[1]):fire_trigger()",
        "local t = { id = Slot.D_DOOR } local function f(x) x.id = Slot.PT_GATE end f(t) context:slot(t.id):fire_trigger()",
        "context:slot(state.phase == 1 and Slot.PT_GATE or Slot.D_DOOR):fire_trigger()",
        "local function use(s) if s.slot_type == 31 then s:fire_trigger() end end use(context:slot(Slot.D_DOOR)) use(context:slot(Slot.PT_GATE))",
        "local function tally(state, context, event) context.add(state.count, event.amount) end tally({}, {}, {})",
        "function helper(state, context) context.add(state.count) end",
        "context.set_phase(context, 1) local set = context.set_phase set(context, 2)",
        "local args = {} args.active = true context:hold_spawn(args) context:start_timer(table.unpack(args))",
        "context:slot(Slot.SEQ_BELL):play_sequence() context:slot(Slot.PT_GATE):fire_trigger{}",
        "context:slot(Slot.D_DOOR):set_channel{ channel = context.sdk.device_channels.power, value = context.sdk.unit(1) }",
        "local x = context.sdk.something_newer pcall(require, 'optional') require(state:variable('name'))",
        "context:select_state(mission.states.STATE_A, { Slot.O_CRATE, retire_placed_props = true })",
        "context:cohort{ squads = { mission.Squad.SQ_GUARD, context:squad(1) } }"
      })
  void saysNothingOfACorrectScript(String body) {
    assertEquals(List.of(), harbour.messages(Harbour.starting(body)));
  }

  @Test
  void knowsWhichCallbacksTheGameCalls() {
    List<String> messages =
        harbour.messages(
            """
        local M = { on_event = 1, on_load = true }
        function M.on_event_player_triger() end
        function M.on_event_incident_queued() end
        function M.on_arrival() end
        function M.on_event_timer_elapsed(c, s, e) M.on_arrival(e.timer_name, e.alive_count, e.timer) end
        return M
        """);

    assertEquals(5, messages.size(), messages::toString);
    List<String> expected =
        List.of(
            "the key 'on_event'",
            "not a function",
            "did you mean 'on_event_player_trigger'",
            "never calls it",
            "no event has a field 'timer'");
    IntStream.range(0, 5)
        .forEach(i -> assertTrue(messages.get(i).contains(expected.get(i)), messages.get(i)));
    assertEquals(List.of("a controller must return a table"), harbour.messages("local M = {}"));
    assertEquals(List.of(), harbour.messages("return (function() return {} end)()"));
  }

  @Test
  void followsTheMissionIntoAModuleThatTheControllerPassesItTo() {
    Path module =
        harbour.write("scripts/quay/gate.lua", "return function(m) return m.Slot.PT_GAT end");
    assertEquals(List.of(), harbour.scripts.analyse(module).diagnostics());

    harbour.write(Harbour.CONTROLLER, Harbour.PRELUDE + "return require('quay.gate')(mission)");

    assertTrue(
        harbour
            .scripts
            .analyse(module)
            .diagnostics()
            .getFirst()
            .message()
            .contains("no key 'PT_GAT'"));
  }

  @Test
  void keepsWarningBeyondASyntaxError() {
    List<Diagnostic> found =
        harbour.analyse(Harbour.starting("local = 1\ncontext:slot(Slot.NOPE)")).diagnostics();

    assertEquals(
        List.of("5 ERROR", "6 WARNING"),
        found.stream().map(problem -> problem.line() + " " + problem.severity()).toList());
  }
}
