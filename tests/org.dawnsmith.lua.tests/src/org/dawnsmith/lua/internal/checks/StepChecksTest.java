package org.dawnsmith.lua.internal.checks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.lua.internal.Harbour;
import org.dawnsmith.lua.internal.assist.Completion;
import org.dawnsmith.lua.internal.assist.Proposal;
import org.dawnsmith.lua.internal.steps.StepGraph;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StepChecksTest {
  private static final String PRELUDE =
      Harbour.PRELUDE
          + """
          local flow, campaign = require("lib.flow"), require("lib.campaign")
          local Kind, f = require("sunrise.activity_sdk").EventKind, function() end
          local seen = { { id = "seen", observe = f } }
          local legs = { { id = "pier", state = mission.states.STATE_A, arm = { Slot.PT_GATE } } }
          """;

  private static Harbour harbour;

  @BeforeAll
  static void writeGame(@TempDir Path folder) {
    harbour = new Harbour(folder);
    harbour.unpack("wharf-game.txt");
  }

  /** FLOW and CAMPAIGN open a call with the fields that are always needed. */
  private static String script(String body) {
    return PRELUDE
        + body.replace("FLOW", "flow.new{ key = 'k', facts = seen,")
            .replace(
                "CAMPAIGN",
                "campaign.new{ key = 'k', directive_sensor = Slot.M_GOALS, legs = legs,")
            .replace("LONG", "x".repeat(53))
        + (body.contains("return { on_") ? "" : "\nreturn {}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      FLOW steps = { { id = 'a' }, { id = 'a' } } } => ERROR 'a' => the id 'a' twice
      FLOW steps = {} } => ERROR { => no step
      FLOW steps = { { id = 'a' }, { id = 'b', after = 'a' } } } => ERROR 'a' => must be a list
      FLOW steps = { { id = 'arm' }, { id = 'b', after = { 'arn' } } } } => ERROR 'arn' => no step 'arn' (did you mean 'arm'?)
      local steps = { { id = 'b', after = { 'a' } } } for _ in ipairs(steps) do f(#steps) end FLOW steps = steps } => ERROR 'a' => no step 'a'
      FLOW steps = { { id = 'a', after = { 'a' } } } } => ERROR 'a' => after itself
      FLOW steps = { { id = 'a' }, { id = 'b', after = { 'a', "a" } } } } => ERROR "a" => twice
      local b = { id = 'b', after = { 'a' } } FLOW steps = { { id = 'a', after = { 'c' } }, b, { id = 'c', after = { 'b' } } } } => ERROR 'a' => b after a after c after b
      FLOW steps = { { id = 'a', when = 'seen' } } } => ERROR 'seen' => a condition must be
      FLOW steps = { { id = 'a', await = { 'seen' } } } } => ERROR { => a condition must be
      FLOW steps = { { id = 'a', await = flow.all(f, flow.any(flow.fact('gone'))) } } } => ERROR 'gone' => no fact 'gone'
      FLOW steps = { { id = 'a', await = { fact = 'gone' } } } } => ERROR 'gone' => no fact
      FLOW steps = { { id = 'a', await = flow.any() } } } => ERROR flow.any() => 1 to 64
      FLOW steps = { { id = 'a', checkpoint = true, reset_facts = { 'gone' } } } } => ERROR 'gone' => no fact
      FLOW steps = { { id = 'a', reset_facts = { 'seen' } } } } => ERROR { => needs checkpoint
      FLOW steps = { { id = 'a', run = 'f' } } } => ERROR 'f' => must be a function
      FLOW steps = { { id = 'a', checkpoint = 1 } } } => ERROR 1 => true or false
      local id = 'LONG' FLOW steps = { { id = id } } } => ERROR id => more than 63 bytes
      local k = 'LONG' flow.new{ key = k, steps = { f() } } => ERROR k => state.checkpoint
      flow.new{ key = '', steps = { { id = 'a' } } } => ERROR '' => has no 'key'
      FLOW steps = { { id = '' } } } => ERROR '' => has no 'id'
      flow.new{ key = 'k', facts = { { id = 'x' } }, steps = { { id = 'a' } } } => ERROR { => no 'observe'
      FLOW steps = { { id = 'a b' } } } => WARNING 'a b' => letters, digits
      require('lib.flow').new{ key = 'k', steps = { { id = 'a', awiat = f } } } => WARNING awiat => did you mean 'await'
      FLOW facts = { { id = 'x', observe = function(_, _, e) return e.kind == Kind.SCENE_OUTPUT end } }, steps = { { id = 'a' } } } => WARNING SCENE_OUTPUT => no on_event_scene_output
      FLOW facts = { { id = 'x', observe = function(_, _, e) return e.kind == Kind.SQUAD_STATE end } }, steps = { { id = 'a' } } } return { on_event_squad_state = function(c, s, e) f(e.kind) end } => WARNING SQUAD_STATE => 'handle'
      FLOW steps = { { id = 'a', run = function(c) c:scene(mission.Scene.SC_TALK):send_event{ key = 21 } end } } } => WARNING 21 => belongs to SC_CRANE
      campaign.new{ directive_sensor = Slot.M_GOALS, legs = legs, steps = { { id = 'a' } } } => WARNING { => no 'key', so lib.campaign fails to open
      campaign.new{ key = 'k', legs = legs, steps = { { id = 'a' } } } => WARNING { => no 'directive_sensor'
      CAMPAIGN legs = {}, steps = { { id = 'a' } } } => WARNING { => no 'legs'
      CAMPAIGN } => WARNING { => no 'steps'
      CAMPAIGN legs = { { id = 'l' } }, steps = { { id = 'a' } } } => WARNING { => no 'state'
      CAMPAIGN legs = { { id = 'l', state = mission.State.STATE_A } }, steps = { { id = 'a' } } } => WARNING mission.State.STATE_A => whole mission.states row
      CAMPAIGN intro = { { state = mission.states.STATE_B } }, steps = { { id = 'a' } } } => WARNING { => cutscene
      CAMPAIGN steps = { { id = 'a', lines = { campaign.line(1) } } } } => WARNING { => no 'dialogue_sensor'
      CAMPAIGN steps = { { id = 'a' }, { id = 'a' } } } => ERROR 'a' => twice
      CAMPAIGN steps = { { id = 'done' } } } => WARNING 'done' => built-in step
      CAMPAIGN outro = f(), steps = { { id = 'outro' } } } => WARNING 'outro' => built-in step
      CAMPAIGN steps = { { id = 'a', ends = { trigger = { Slot.PT_GATE, Slot.PT_YARD } } } } } => WARNING Slot.PT_YARD => no leg arms
      CAMPAIGN steps = { { id = 'a' } }, encounters = { { id = 'e', monitor = Slot.PM_LIFT } } } => WARNING Slot.PM_LIFT => no leg watches
      CAMPAIGN steps = { { id = 'a' } }, encounters = { { id = 'e', after = 'b' } } } => WARNING 'b' => no step 'b'
      CAMPAIGN steps = { { id = 'a', ends = { region = 'mill' } } } } => WARNING 'mill' => no leg 'mill'
      CAMPAIGN steps = { { id = 'a', ends = { clear = { 'e' } } } } } => WARNING 'e' => no encounter 'e'
      CAMPAIGN steps = { { id = 'a', ends = { health = { slot = Slot.SQ_GUARD_BOSS, at = 50 } } } } } => WARNING 50 => 0 to 1
      CAMPAIGN steps = { { id = 'a', ends = { triger = Slot.PT_GATE } } } } => WARNING triger => did you mean 'trigger'
      CAMPAIGN steps = { { id = 'a', trigger = Slot.PT_GATE } } } => WARNING Slot.PT_GATE => belongs in its 'ends'
      CAMPAIGN steps = { { id = 'a', ends = { trigger = Slot.PM_LIFT } } } } => WARNING Slot.PM_LIFT => player trigger (type 31), not
      CAMPAIGN steps = { { id = 'a', ends = { destroyed = { Slot.O_CRATE, Slot.D_DOOR } } } } } => WARNING Slot.D_DOOR => object (type 4)
      CAMPAIGN steps = { { id = 'a', inputs = { 11 } } } } => WARNING { => without a 'scene'
      CAMPAIGN steps = { { id = 'a', scene = Slot.SC_TALK } } } => WARNING Slot.SC_TALK => mission.Scene
      CAMPAIGN steps = { { id = 'a', scene = mission.Scene.SC_TALK, inputs = { 99 } } } } => WARNING 99 => not in mission.SceneInput.SC_TALK
      CAMPAIGN steps = { { id = 'a', ends = { output = { slot = Slot.SC_TALK, key = 22 } } } } } => WARNING 22 => belongs to SC_CRANE
      """)
  void findsAFault(String body, String marked, String message) {
    String text = script(body);

    List<Diagnostic> found = harbour.analyse(text).diagnostics();

    assertEquals(1, found.size(), found::toString);
    Diagnostic fault = found.getFirst();
    assertEquals(
        marked, fault.severity() + " " + text.substring(fault.span().start(), fault.span().end()));
    assertTrue(fault.message().contains(message), fault.message());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "local steps = {} for i = 1, 2 do steps[i] = { id = 's' .. i } end FLOW steps = steps }",
        "local steps = { { id = 'b', after = { 'a' } } } table.insert(steps, { id = 'a' }) FLOW steps = steps }",
        "local steps = { { id = 'b', after = { 'a' } } } steps[2] = { id = 'a' } FLOW steps = steps }",
        "local function step(id) return { id = id } end FLOW steps = { step('a'), step('b'), { id = 'c', after = { 'a' } } } }",
        "seen[#seen + 1] = { id = 'late', observe = f } FLOW steps = { { id = 'a', await = flow.fact('late') } } }",
        "local d = { key = 'k' } d.steps = { { id = 'a' } } flow.new(d)",
        "local d = { key = 'k', steps = {} } d.steps = { { id = 'a' } } flow.new(d)",
        "local d = { key = 'k', steps = {} } table.insert(d.steps, { id = 'a' }) flow.new(d)",
        "local d = { key = 'k', steps = { { id = 'b', after = { 'a' } } } } d.steps[2] = { id = 'a' } flow.new(d)",
        "local s = { id = 'a', run = false } s.run = f FLOW steps = { s } }",
        "local x = { id = 'x' } x.observe = f FLOW facts = { x }, steps = { { id = 'a' } } }",
        "local parts = { f } FLOW steps = { { id = 'a', when = flow.all(table.unpack(parts)), after = nil } } }",
        "local d = { key = 'k', steps = {} } f().add_steps(d) flow.new(d)",
        "local steps = {} f().add_steps{ into = steps } FLOW steps = steps }",
        "local steps = { { id = 'b', after = { 'a' } } } f().steps = steps FLOW steps = steps }",
        "local facts = { { id = 'x' } } f().add_observers(facts) FLOW facts = facts, steps = { { id = 'a' } } }",
        "flow.new{ states = {} }",
        "local flow = { new = f } flow.new{ steps = {} }",
        "for _, leg in ipairs(legs) do table.insert(leg.arm, Slot.PT_YARD) end CAMPAIGN steps = { { id = 'a', ends = { trigger = Slot.PT_YARD } } } }",
        "table.insert(legs[1].arm, Slot.PT_YARD) CAMPAIGN steps = { { id = 'a', ends = { trigger = Slot.PT_YARD } } } }",
        "CAMPAIGN steps = { { id = 'outro', music = 1, remark = 'mine' } } } f(f().remark)"
      })
  void saysNothingOfWhatIsComputedOrRight(String body) {
    assertEquals(List.of(), harbour.messages(script(body)));
  }

  @Test
  void holdsListsAndDepthToTheirLimits() {
    assertEquals(List.of(), harbour.messages(script("FLOW steps = {" + steps(64, "") + "} }")));
    assertEquals(
        List.of("'steps' has 65 entries, and may have 64"),
        harbour.messages(script("FLOW steps = {" + steps(65, "") + "} }")));
    assertEquals(
        List.of("'steps' has 63 entries, and may have 62"),
        harbour.messages(script("CAMPAIGN steps = {" + steps(63, "") + "} }")));
    assertEquals(
        List.of(
            "the legs and ends need about 66 facts, and a flow can have only 64, so lib.campaign fails to open"),
        harbour.messages(
            script(
                "CAMPAIGN steps = {"
                    + steps(32, "ends = { interact = f(#), ghost_link = f(-#) }")
                    + "} }")));
    assertEquals(
        List.of("'reset_facts' has 65 entries, and may have 64"),
        harbour.messages(
            script(
                "FLOW steps = { { id = 'a', checkpoint = true, reset_facts = {"
                    + "f(), ".repeat(64)
                    + "'seen' } } } }")));
    assertEquals(List.of(), harbour.messages(nested(15)));
    assertEquals(List.of("conditions nest more than 16 deep"), harbour.messages(nested(17)));
  }

  private static String steps(int count, String fields) {
    return IntStream.range(0, count)
        .mapToObj(i -> "{ id = 's" + i + "', " + fields.replace("#", "" + i) + " }")
        .collect(Collectors.joining(", "));
  }

  private static String nested(int depth) {
    String condition = "flow.all(".repeat(depth) + "f" + ")".repeat(depth);
    return script("FLOW steps = { { id = 'a', when = " + condition + " } } }");
  }

  @Test
  void knowsThatAnEarlierCampaignIgnoresLaterEnds(@TempDir Path folder) {
    var older = new Harbour(folder);
    older.unpack("wharf-game.txt");
    older.install(
        "scripts/lib/campaign.lua",
        "return { new = function(c) return c.steps[1].ends.trigger end }");

    assertEquals(
        List.of("this version of lib.campaign ignores 'health'"),
        older.messages(script("CAMPAIGN steps = { { id = 'a', ends = { health = f() } } } }")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      flow.new{ key = 'k', | } => facts steps
      FLOW steps = { { id = 'a', r| } } } => reset_facts run
      local step = { id = 'a', aw| } FLOW steps = { step } } => await
      CAMPAIGN steps = { { id = 'a', ends = { tr| } } } } => trigger
      CAMPAIGN steps = { { id = 'a', ends = { health = { | } } } } } => at slot
      FLOW steps = { { id = 'a' }, { id = 'b' }, { id = f(), after = { 'a', '|' } } } } => a b
      FLOW steps = { { id = 'a', await = flow.fact('|') } } } => seen
      CAMPAIGN steps = { { id = 'a', ends = { region = '|' } } } } => pier
      local graph = FLOW steps = {} } graph:f| => fact finished
      FLOW steps = { { id = 'a', run = function(c, s) s:has| end } } } => has_variable
      FLOW steps = { { id = 'a', run = function(game) game:slot(Slot.PT_GATE):| end } } } => disarm_trigger fire_trigger
      local function g(c, s) require('lib.mission_lib').scope(c, s, 't'):on| end => once
      local function g(c) c:slot(Slot.SQ_GUARD_BOSS):run_atoms{ atoms = { { kind = 'sl|' } } } end => sleep
      """)
  void completes(String body, String expected) {
    String text = script(body);

    List<Proposal> found = Completion.at(harbour.analyse(text.replace("|", "")), text.indexOf('|'));

    assertEquals(expected, found.stream().map(Proposal::name).collect(Collectors.joining(" ")));
  }

  @Test
  void readsTheGraphsOfAScript() {
    List<StepGraph> graphs =
        StepGraph.in(
            harbour
                .analyse(
                    script(
                        """
                        FLOW steps = { { id = 'a' },
                          { id = 'b', after = { 'a' }, await = flow.fact('seen') }, f() } }
                        CAMPAIGN steps = {
                          { id = 'land', ends = { clear = 'e' } } },
                          encounters = { { id = 'e', after = 'land', trigger = Slot.PT_GATE } } }"""))
                .facts());

    assertFalse(graphs.getFirst().complete());
    assertTrue(graphs.getLast().complete());
    assertEquals(
        List.of(
            "8 flow.k.step.a [] ",
            "9 flow.k.step.b [a] flow.fact('seen')",
            "10 flow.k.step.arrival [] ",
            "11 flow.k.step.land [arrival] { clear = 'e' }",
            "10 flow.k.step.done [land] ",
            "12 flow.k.enc.step.e [land] Slot.PT_GATE"),
        graphs.stream()
            .flatMap(graph -> graph.steps().stream())
            .map(it -> it.line() + " " + it.variable() + " " + it.after() + " " + it.awaits())
            .toList());
  }
}
