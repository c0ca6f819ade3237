package org.dawnsmith.simulator.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One game, restarted with each script. */
class ScriptTest {
  private static final String PRELUDE =
      "local mission = require(require('missions').LAMP_OIL) local Slot = mission.Slot\n";
  private static Rig rig;

  @BeforeAll
  static void start(@TempDir Path folder) {
    rig =
        new Rig(folder)
            .mod(Rig.MOD, ",\"config\":[{\"key\":\"lives\",\"type\":\"int\",\"default\":3}]")
            .script("return {}");
    rig.write("mods/" + Rig.MOD + "/scripts/lib/own.lua", "return ... ");
    rig.write("mods/" + Rig.MOD + "/scripts/lib/loop.lua", "return require('lib.loop')");
    rig.write("mods/" + Rig.MOD + "/scripts/missions.lua", "error('the SDK comes first')");
    rig.write("scripts/lib/own.lua", "error('a mod comes before the base scripts')");
    rig.write("scripts/lamp_oil/lamp_oil.lua", "error('a mod has the controller')");
    rig.start();
  }

  @AfterAll
  static void stop() {
    rig.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "collectgarbage",
        "dofile",
        "getmetatable",
        "load",
        "loadfile",
        "next",
        "pairs",
        "print",
        "rawequal",
        "rawlen",
        "warn",
        "xpcall",
        "coroutine",
        "debug",
        "io",
        "os",
        "package",
        "utf8",
        "java",
        "string.dump",
        "string.find",
        "string.gmatch",
        "string.gsub",
        "('').match",
        "math.random",
        "math.randomseed"
      })
  void theSandboxLacks(String name) {
    launchWithStart("context:set_variable('type', type(" + name + "))");
    assertEquals(Map.of("type", "nil"), rig.variables());
  }

  @Test
  void whatRemainsIsLua54() {
    launchWithStart(
        """
        local meta = { __index = { x = 1 } }
        local copied = setmetatable({}, meta)
        meta.__index = nil
        local ok, fault = pcall(error, 'caught')
        context:set_variable('all', table.concat({ _G._VERSION, 7 // 2, math.type(1.0), ('ab'):rep(2, '-'):upper(), copied.x, fault, require('lib.own'), context.mod_config.lives, tostring(context.mod_config.none) }, ' '))
        """);
    assertEquals(Map.of("all", "Lua 5.4 3 float AB-AB 1 caught lib.own 3 nil"), rig.variables());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      while true do pcall(function() while true do end end) end | instruction_budget | instruction budget
      local s = 'x' while true do pcall(function() s = s .. s end) end | out_of_memory | memory
      local s = ('x'):rep(1 << 40) | out_of_memory | memory
      local s, t = ('x'):rep(1 << 20), {} for i = 1, 9999 do t[i] = s end table.concat(t) | out_of_memory | memory
      setmetatable({}, { __gc = true }) | script_error | __gc
      require('../mod') | script_error | module '../mod' not found
      context:set_variable('a b', 1) | script_error | variable name
      context:set_variable('a', 0/0) | script_error | finite
      context:set_variable('a', ('x'):rep(128)) | script_error | 127 bytes
      context:set_variable('a', {}) | script_error | a variable holds
      for i = 1, 513 do context:set_variable('v' .. i, i) end | script_error | 512 variables
      for i = 1, 33 do context:start_timer('t' .. i, 1) end | script_error | 32 timers
      context:start_timer('t', -1) | script_error | 0 to 4294967295
      context.set_phase(1) | script_error | with a colon
      state.phase = 2 | script_error | read-only
      context:slot(Slot.TYPO) | script_error | activity slot: nil
      context:slot(Slot.O_SUPPLIES):fire_trigger() | script_error | has type 4
      context:slot(Slot.O_SUPPLIES):set_object_active{ on = true } | script_error | 'on': effect argument is not declared
      context:hold_spawn{} | script_error | active must be a boolean
      context:complete_mission{} context:complete_mission{} | script_error | already complete
      """)
  void aFaultNamesItsLineAndDiscardsTheCallback(String code, String result, String text) {
    launchWithStart("context:set_phase(5) " + code);
    String line = rig.lines("stage=start result=" + result).getFirst();
    assertTrue(
        line.matches(
            ".* error=\"\\[string 'act/0001/\\p{XDigit}{8}']:2: .*" + Pattern.quote(text) + ".*"),
        line);
    assertEquals(0, rig.game.mission().state().phase());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      `` | source_too_large
      return { | compile_error
      \033Lua | compile_error
      error({}) | runtime_error
      require('lib.loop') | runtime_error
      local function f() return 1 + f() end f() | out_of_memory
      return 1 | invalid_program
      return { on_start = 1 } | invalid_program
      return { on_event = function() end } | invalid_program
      return { initial_state = { region_index = -1 } } | invalid_program
      \uFEFFreturn {} | ready
      for i = 1, 6000000 do end return {} | ready
      """)
  void opening(String code, String result) {
    launch(code);
    assertEquals(1, rig.lines("stage=open result=" + result).size(), rig.log::toString);
    assertEquals(result.equals("ready"), rig.game.mission().isStarted());
  }

  @Test
  void variablesKeepTheirTypesAndBytesAndTimersFireInOrder() {
    launch(
        """
        local TEXT = '\\0\\255%41\\u{1F600}'
        return {
          on_start = function(context, state)
            context:set_variable('text', TEXT)
            context:set_variable('big', math.maxinteger)
            context:set_variable('float', 2.0)
            context:set_variable('flag', false)
            context:set_variable('order', '')
            for _, name in ipairs{ 'late', 'dropped', 'early' } do context:start_timer(name, 100) end
            context:start_timer('late', 500)
            assert(context:cancel_timer('dropped') and not context:clear_variable('none') and state:has_variable('flag'))
          end,
          on_event_timer_elapsed = function(context, state, event)
            assert(state:variable('text') == TEXT and state:variable('flag') == false and state:timer(event.timer_name) == nil)
            context:set_variable('order', state:variable('order') .. event.timer_name .. ' ')
          end,
        }
        """);
    rig.run(400);
    assertEquals("early ", rig.variables().get("order"));
    rig.run(200);
    assertEquals(
        List.of("early late ", Long.MAX_VALUE, 2.0),
        Stream.of("order", "big", "float").map(rig.variables()::get).toList());
  }

  @Test
  void eachRequestEndsInAResultAndARefusalIsNoFault() {
    launch(
        PRELUDE
            + """
        local first
        return {
          on_start = function(context)
            first = context:slot(Slot.PT_LIGHTHOUSE):fire_trigger()
            context:hold_spawn{ active = false }
          end,
          on_event_effect_result = function(context, state, event)
            context:set_variable(event.effect, event.outcome .. ' ' .. tostring(event.request_key:matches(first)))
          end,
        }
        """);
    rig.run(100);
    assertEquals(
        Map.of("slot.fire_trigger", "refused true", "mission.hold_spawn", "transport_staged false"),
        rig.variables());
    assertTrue(
        rig.lines("stage=intent_refused result=region_not_loaded")
            .getFirst()
            .endsWith("fire_trigger PT_LIGHTHOUSE"));
  }

  @Test
  void aTriggerReportsWhereItsBoundsAreNowAndNotOnceDisarmed() {
    launch(
        PRELUDE
            + """
        return {
          on_event_region_changed = function(context)
            context:slot(Slot.PT_PIER):fire_trigger()
            context:slot(Slot.PT_MARKET):fire_trigger()
            context:slot(Slot.PT_MARKET):disarm_trigger()
          end,
          on_event_player_trigger = function(context, state, event) context:set_variable(event.slot.name, event.slot_type) end,
        }
        """);
    rig.run(300);
    assertEquals(Map.of(), rig.variables());
    rig.game
        .world()
        .resize(Rig.SAMPLE.landmarks().trigger(), new Box(Vec3.ZERO, Vec3.ZERO).grownBy(99));
    rig.run(40);
    assertEquals(Map.of("pt_pier", 31L), rig.variables());
    assertEquals(0, rig.game.world().triggers().awaited().count());
  }

  @Test
  void aSquadHasAFigureForEachLivingMemberAndZeroCountsRemoveThem() {
    launch(
        PRELUDE
            + """
        return {
          on_start = function(context) context:squad(mission.Squad.SQ_GULLS):place{} end,
          on_event_entity_died = function(context)
            local gulls = context:squad(mission.Squad.SQ_GULLS)
            local none = gulls:counts()
            for member = 1, none.count do none:set(member, 0) end
            gulls:place{ counts = none }
          end,
        }
        """);
    rig.run(200);
    int others = rig.game.world().spawned().size();
    rig.run(500);
    assertEquals(others + 2, rig.game.world().spawned().size());
    rig.game.mission().run().orElseThrow().player().kill("SQ_GULLS", 1);
    assertEquals(others + 1, rig.game.world().spawned().size());
    rig.run(100);
    assertEquals(others, rig.game.world().spawned().size());
  }

  @Test
  void aHeldPlayerStandsStillAndAStateOfAnotherBubbleBringsItThere() {
    launch(
        """
        return {
          on_start = function(context) context:hold_spawn{ active = true } context:start_timer('go', 1000) end,
          on_event_timer_elapsed = function(context) context:select_state{ region_index = 8 } end,
        }
        """);
    Vec3 start = rig.game.world().player().position();
    rig.run(1400);
    assertEquals(start, rig.game.world().player().position());
    rig.run(400);
    assertEquals(8, rig.game.world().regions().current());
  }

  private static void launchWithStart(String body) {
    launch(PRELUDE + "return { on_start = function(context, state) " + body + " end }");
  }

  private static void launch(String lua) {
    rig.log.clear();
    rig.script(lua).game.restart();
  }
}
