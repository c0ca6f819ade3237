package org.dawnsmith.lua.internal.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
      require("lib/flow") => "lib/flow" => not a module name => -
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
      context:start_timer("hint", 1) context:cancel_timer("hnit") => "hnit" => no script starts a timer 'hnit' => context:start_timer("hint", 1) context:cancel_timer("hint")
      context:start_timer("hint", 1) local t = state:timer("reminder") => "reminder" => no script starts a timer => -
      context:start_timer("hint", 1) function g(context, state, event) return event.timer_name == "hints" end => "hints" => did you mean 'hint' => context:start_timer("hint", 1) function g(context, state, event) return event.timer_name == "hint" end
      context:set_variable("kills", 1) local n = state:variable("deaths") => "deaths" => no script sets a variable => -
      context:set_variable(context.activity_id, 1) context:set_variable("kills", 1) context:clear_variable("kils") => "kils" => did you mean 'kills' => context:set_variable(context.activity_id, 1) context:set_variable("kills", 1) context:clear_variable("kills")
      context:set_phase(-1) => -1 => 0 to 4294967295 => -
      context:set_variable("a", {}) => {} => a boolean, a number or a string => -
      context:select_state(mission.State.STATE_A) => mission.State.STATE_A => whole mission.states row => -
      state:set_variable("a", 1) => set_variable => state has no member => -
      local n = context.mod_config.wave => wave => no setting 'wave' => local n = context.mod_config.waves
      local function arm(c, id) c:slot(id):fire_trigger() end arm(context, Slot.D_DOOR) => fire_trigger => device => -
      context:slot(Slots.D_DOOR) => Slots => 'Slots' is not defined => context:slot(Slot.D_DOOR)
      local done = true if not doen then end => doen => did you mean 'done' => local done = true if not done then end
      local function a() b() end local function b() end => b => no local 'b' is in scope => -
      local M = {} function M.go() end go() => go => not defined => -
      local M = {} function M.ring() end M.rnig() => rnig => 'M' has no function 'rnig' => local M = {} function M.ring() end M.ring()
      local M, N = { go = function() end }, { stop = 1 } M.stop() => stop => no function 'stop' => -
      local M = { ring = function() end } local f = M.rign => rign => no field 'rign' => local M = { ring = function() end } local f = M.ring
      function g(x) x:set_object_active{ on = true } end => on => no argument 'on' => -
      local G = {} function G:go(context) end G.go(context) => .go => with a colon => local G = {} function G:go(context) end G:go(context)
      local M = {} function M.go(context) end M:go(context) => :go => with a dot => local M = {} function M.go(context) end M.go(context)
      function g(x) return x:match("a") end => match => no 'string.match' => -
      function g(c) c.set_phase(1) end => .set_phase => must be called with a colon => function g(c) c:set_phase(1) end
      function g(context) context:variable("a") end => variable => context has no member => -
      function g(context) return context.mision_complete end => mision_complete => has no member => function g(context) return context.mission_complete end
      function g(context, state, event) return event.alive_cuont end => alive_cuont => no event has => function g(context, state, event) return event.alive_count end
      function g(m) return m.Slot.D_DOR end => D_DOR => no key => function g(m) return m.Slot.D_DOOR end
      local function door() return context:slot(Slot.D_DOOR) end door():fire_trigger() => fire_trigger => device (type 23) => -
      context:slot(Slot.D_DOOR):transition{ transition = "open" } => "open" => an entry of context.sdk.device_transitions => context:slot(Slot.D_DOOR):transition{ transition = context.sdk.device_transitions.open }
      context:slot(Slot.D_DOOR):applied{ channel = context.sdk.device_transitions.lock } => context.sdk.device_transitions.lock => context.sdk.device_channels => -
      context.lifetime:set{ state = 6 } => 6 => context.sdk.lifetime_states => -
      local x = context.sdk.squad_modes.replace.nmae => nmae => squad_mode has no member => local x = context.sdk.squad_modes.replace.name
      context:slot(Slot.SQ_GUARD_BOSS):run_atoms{ atoms = { { kind = "slep" } } } => "slep" => no kind of atom => context:slot(Slot.SQ_GUARD_BOSS):run_atoms{ atoms = { { kind = "sleep" } } }
      context:restart_checkpoint{ region = 3.0, spawn_set_hash = 1 } => 3.0 => an integer => -
      context:squad(Slot.D_DOOR) => Slot.D_DOOR => an id from mission.Squad => -
      local x = context.activity_role == "pubilc" => "pubilc" => is never => local x = context.activity_role == "public"
      function g(c, s, e) return e.effect == "squad.plcae" end => "squad.plcae" => is never => function g(c, s, e) return e.effect == "squad.place" end
      function g(context, state, event) return event.kind == "squad_state" end => "squad_state" => is a number => -
      local x = context.attempt_generation == 1 => 1 => string of digits => -
      function g(context, state, event) return event.slot == Slot.D_DOOR end => event.slot => compare its 'id' => -
      local p = { on_event_squad_stat = error } => on_event_squad_stat => no callback => local p = { on_event_squad_state = error }
      local p = {} p.inital_state = 1 => inital_state => no program field => local p = {} p.initial_state = 1
      local p = { initial_state = mission.State.STATE_A } => initial_state => whole row => -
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
        "if OPTIONAL then end rawset(_G, 'made', 1) local x = made",
        "local M = {} function M.a() M.b() end function M.b() end",
        "local M = { a = error } local function add(t) t.b = error end add(M) M.b()",
        "local M = { a = error } if M.hook then M.hook() end",
        "local M = {} for i = 1, 2 do M['step' .. i] = error end M.step1()",
        "local M = {} function M.same(x) return x end M.same(context) function g() return M.same({ y = 1 }).y end",
        "function g(context, state, event) return event.kind == 'tick' end",
        "context.sdk.world.volumes:find('a'):slots() context.sdk.newer:places()",
        "context:set_variable('wave_a', 1) context:set_variable('wave_' .. state.phase, 1) state:variable('wave_b')",
        "context:set_variable('wave_a', 1) context:set_variable(('wave_%s'):format(state.phase), 1) state:variable('wave_b')",
        "local function put(k) context:set_variable('a' .. '.' .. k, 1) end put('y') context:set_variable('a.x', 1) state:variable('a.y')",
        "local NAME = 'hints' context:start_timer(NAME, 1) context:start_timer('hint', 1) context:cancel_timer('hints')",
        "context:set_variable('a', 1) local own = { variable = function(self, k) end } own:variable('b')",
        "local t = { on_lead = error } t.on_lead()",
        "local box = { place = function(self, x) end } function g(thing) thing:place(5) end",
        "context:slot(Slot.SQ_GUARD_BOSS):run_atoms{ atoms = { { kind = 'move_to', enabled = 1 }, { kind = 'sleep', seconds = '2' } } }",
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
        function M.on_event_timer_elapsed(c, s, e) M.on_arrival(e.timer_name, e.timer) end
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
  void aCallbackOfOneEventHasOnlyItsFields() {
    String callback = "function M.on_event_squad_state(_, _, e) return e.alive or e.slot end ";
    List<String> warning =
        List.of(
            "the event of on_event_squad_state has no 'alive', so this is nil; did you mean 'alive_count'?");

    assertEquals(warning, harbour.messages("local M = {} " + callback + "return M"));
    assertEquals(
        warning,
        harbour.messages(
            "return { on_event_squad_state = function(context, state, event) if event.alive == 0 then end end }"));
    assertEquals(
        List.of(),
        harbour.messages(
            "local M = {} "
                + callback
                + "M.on_event_object_state = M.on_event_squad_state return M"));
    assertEquals(
        List.of(),
        harbour.messages(
            "local function any(_, _, e) return e.alive end return { on_event_squad_state = any, on_event_object_state = any }"));
  }

  @Test
  void aVariableMayBeSetInAnotherFile() {
    String text = Harbour.starting("context:set_variable('a', state:variable('gate'))");
    assertEquals(List.of("no script sets a variable 'gate'"), harbour.messages(text));

    harbour.write("scripts/quay/gate.lua", "return function(c) c:set_variable('gate', 1) end");
    assertEquals(List.of(), harbour.messages(text));
  }

  @Test
  void followsTheMissionIntoAModuleThatTheControllerPassesItTo() {
    Path module =
        harbour.write("scripts/quay/gate.lua", "return function(x) return x.Slot.PT_GAT end");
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
  void holdsTheInitialStateToARowOrARegion() {
    assertEquals(
        List.of("the game has no program field 'inital_state'; did you mean 'initial_state'?"),
        harbour.messages("return { inital_state = { region_index = 0 } }"));
    assertEquals(
        List.of("'initial_state' has no field 'omitt'; did you mean 'omit'?"),
        harbour.messages("return { initial_state = { region_index = 0, omitt = {} } }"));
    for (String value : List.of("mission.State.STATE_A", "8", "{ omit = {} }")) {
      assertEquals(
          List.of(
              "'initial_state' must be a whole row of mission.states, or a table with a region_index"),
          harbour.messages(Harbour.PRELUDE + "return { initial_state = " + value + " }"));
    }
  }

  @Test
  void warnsInEachModuleOfACycleAndNotOfALazyOne() {
    Path first = harbour.write("scripts/quay/a.lua", "local b = require('quay.b') return {}");
    Path second = harbour.write("scripts/quay/b.lua", "\nrequire('quay.a')");

    assertEquals(
        List.of("1 quay.a > quay.b > quay.a", "2 quay.b > quay.a > quay.b"),
        Stream.of(first, second)
            .flatMap(file -> harbour.scripts.analyse(file).diagnostics().stream())
            .map(it -> it.line() + it.message().substring(it.message().indexOf(':') + 1))
            .toList());

    harbour.write("scripts/quay/b.lua", "return function() return require('quay.a') end");
    assertEquals(List.of(), harbour.scripts.analyse(first).diagnostics());
  }

  @Test
  void knowsWhatAnotherFileAddsToAModuleOrTheGlobals() {
    harbour.write("scripts/lib/tools.lua", "return { saw = function() end }");
    harbour.write("scripts/lib/other.lua", "local M = {} function M.drill() end return M");
    String text = Harbour.starting("require('lib.tools').drill(SPEED)");
    assertEquals(
        List.of("this table has no function 'drill'", "'SPEED' is not defined, so this is nil"),
        harbour.messages(text));

    harbour.write("scripts/lib/other.lua", "SPEED = 1 require('lib.tools').drill = error");
    assertEquals(List.of(), harbour.messages(text));
  }

  @Test
  void allowsForHooksThatAnotherFileReplaces() {
    Path module =
        harbour.write(
            "scripts/lib/bell.lua",
            "local M = { hooks = { rung = function() end } } function M.stop() M.hooks.stopped() end return M");
    harbour.write(Harbour.CONTROLLER, "require('lib.bell').hooks = { stopped = error } return {}");

    assertEquals(List.of(), harbour.scripts.analyse(module).diagnostics());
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
