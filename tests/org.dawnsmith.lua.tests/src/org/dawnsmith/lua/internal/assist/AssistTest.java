package org.dawnsmith.lua.internal.assist;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.lua.internal.Harbour;
import org.dawnsmith.lua.internal.Script;
import org.dawnsmith.lua.internal.links.Target;
import org.dawnsmith.lua.internal.syntax.Chunk;
import org.dawnsmith.lua.internal.syntax.Lines;
import org.dawnsmith.lua.internal.syntax.Span;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.lua.internal.values.Location;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In each text, | is the caret. Most of them do not compile. */
class AssistTest {
  @TempDir Path folder;
  private Harbour harbour;
  private int caret;

  @BeforeEach
  void writeGame() {
    harbour = new Harbour(folder);
    harbour.write(
        "scripts/lib/doors.lua",
        """
        local M = {}
        -- Opens a door.
        -- Quietly.
        function M.open(context, id) end
        function M.both(context) M.open(context, 1) end
        return M
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
      local |cue = 1 => cue
      local e = {} return e.slot.|id => e.slot.id
      return |speed => speed
      local cue = 1 return { |cue = 3 } => ''
      local cue = {} cue:|cue() => ''
      local cue = 1 return f().|cue => ''
      """)
  void onlyAVariableAndItsFieldsAreLookedUpInAPause(String marked, String names) {
    Chunk chunk = at(marked).facts().chunk();
    assertEquals(names, String.join(".", Hover.namesEndingAt(chunk, caret)));
  }

  private Script at(String marked) {
    caret = marked.indexOf('|');
    return harbour.analyse(marked.replace("|", ""));
  }

  private List<String> completions(String marked) {
    Script script = at(marked);
    return Completion.at(script, caret).stream()
        .map(
            proposal ->
                new StringBuilder(proposal.text())
                    .insert(proposal.caret(), '|')
                    .toString()
                    .replaceFirst("\\|$", ""))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
      context:slot(Slot.PT_GATE):| => disarm_trigger{}, fire_trigger{}
      context:slot(Slot.D_DOOR):|\\nlocal x = 1 => applied{|}, set_channel{|}, transition{|}
      context:slot(Slot.d| => D_DOOR
      if = then context:set_p| => set_phase(|)
      context:slot(Slot.O_CRATE):set_interactable_object{ used = true, | => active = , track_owner = ~
      context:slot(Slot.D_DOOR):transition{ transition = pow| } => context.sdk.device_transitions.power_off, context.sdk.device_transitions.power_on
      context:slot(Slot.SQ_GUARD_BOSS):run_atoms{ atoms = { { sec| } } } => seconds = ~
      context.mod_config.| => waves
      require("lib.| => lib.doors
      require("lib.doors").o| => open(|)
      local stamp = 1 do local stale end sta| => stamp, state
      context.activity_id:up| => upper(|)
      -- context:| => ~
      local s = "context:|" => ~
      """)
  void completes(String body, String expected) {
    assertEquals(
        expected.replace("~", ""),
        String.join(", ", completions(Harbour.starting(body.replace("\\n", "\n")))));
  }

  @Test
  void completesCallbacksTheirEventsAndAMissionParameter() {
    assertEquals(
        List.of("on_event_timer_elapsed(context, state, event)"),
        completions("local M = {} function M.on_event_tim|"));
    assertEquals(List.of("on_start = function(context, state)"), completions("return { on_st| }"));
    assertEquals(
        List.of("timer_deadline_tick", "timer_name", "timer_sequence"),
        completions(
            "local M = {} function M.on_event_timer_elapsed(context, state, event) event.ti|"));
    String module = "return function(mission) return mission.Squad.";
    assertEquals(
        "SQ_GUARD",
        Completion.at(
                harbour.scripts.analyse(harbour.project.resolve("scripts/quay/part.lua"), module),
                module.length())
            .getFirst()
            .name());
  }

  @Test
  void completesWhatATestCanUseAndWarnsOnlyOfKeys() {
    String text = Harbour.PRELUDE + "print(os.time()) start():wai(Slot.NOPE) expect.equ(tes)";
    Script script = harbour.scripts.analyse(harbour.project.resolve("tests/quay.lua"), text);

    assertEquals(
        List.of("wait", "wait_until", "equal", "test"),
        Stream.of(":wai", ".equ", "(tes")
            .flatMap(typed -> Completion.at(script, text.indexOf(typed) + typed.length()).stream())
            .map(Proposal::name)
            .toList());
    assertEquals(
        List.of("the SDK has no key 'NOPE' here, so this is nil"),
        script.diagnostics().stream().map(warning -> warning.message()).toList());
    assertEquals(List.of(), completions("expec|"));
  }

  @Test
  void describesWhatIsUnderThePointer() {
    assertEquals(
        "fire_trigger{} → request_key",
        Hover.at(at(Harbour.starting("context:slot(Slot.PT_GATE):fire_|trigger( = ")), caret)
            .orElseThrow()
            .title());
    assertEquals(
        "D_DOOR: id of a slot: device (type 23)",
        Hover.at(at(Harbour.starting("x = Slot.D_|DOOR")), caret).orElseThrow().title());
    assertEquals(
        "Opens a door.\nQuietly.",
        Hover.at(at("require('lib.doors').op|en()"), caret).orElseThrow().text());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
      context:start_timer(tostring(1), | => delay_ms: integer
      context:slot(Slot.D_DOOR):transition{ snap = | } => snap: boolean = false
      require("lib.doors").open(context, { a, b| }) => id
      string.format("%d %d", 1, |) => ...?: any
      """)
  void marksTheArgumentAtTheCaret(String body, String active) {
    Signature signature = Signature.at(at(Harbour.starting(body)), caret).orElseThrow();

    assertEquals(
        active, signature.text().substring(signature.active().start(), signature.active().end()));
  }

  @Test
  void findsDefinitionsAndReferencesAcrossModules() {
    Script script = at("local doors = require('lib.doors')\nlocal open = 1\ndoors.op|en(");
    assertEquals(
        harbour.project.resolve("scripts/lib/doors.lua"),
        SymbolReferences.definition(script, caret).orElseThrow().file());
    assertEquals(
        List.of("quay.lua:3", "doors.lua:4", "doors.lua:5"),
        SymbolReferences.find(harbour.scripts, script, caret, new NullProgressMonitor()).stream()
            .map(mention -> mention.location().file().getFileName() + ":" + mention.line())
            .toList());

    Location key =
        SymbolReferences.definition(at(Harbour.starting("x = Slot.O_CR|ATE")), caret).orElseThrow();
    assertTrue(
        harbour
            .scripts
            .sources()
            .text(key.file())
            .startsWith("O_CRATE = \"slot", key.span().start()));
  }

  @Test
  void followsAModuleThatAFactoryMakesIntoAnotherModule() {
    Path tools =
        harbour.write(
            "scripts/quay/tools.lua",
            "return function(m) local T = {}\n-- Rings.\nfunction T.ring(c) end return T end");
    String text = "return function(m, t) return function(c) t.ring(c:slot(m.Slot.D_DOOR)) end end";
    Path part = harbour.write("scripts/quay/part.lua", text);
    harbour.write(
        "scripts/quay/route.lua", "require('quay.part')(..., require('quay.tools')(...))");
    harbour.write(Harbour.CONTROLLER, "require('quay.route') return {}");

    Script script = harbour.scripts.analyse(part);

    assertEquals("Rings.", Hover.at(script, text.indexOf("ring")).orElseThrow().text());
    assertEquals(
        tools, SymbolReferences.definition(script, text.indexOf("ring")).orElseThrow().file());
    assertEquals(
        "D_DOOR: id of a slot: device (type 23)",
        Hover.at(script, text.indexOf("D_DOOR")).orElseThrow().title());
    assertEquals(
        1,
        Target.uses(script).stream()
            .filter(use -> use.span().touches(text.indexOf("D_DOOR")))
            .count());
  }

  @Test
  void renamesOnlyTheLocalAndRefusesACapture() {
    Script script = at("local a, b = t.a do local a = a| end return a, g (");

    assertEquals(
        List.of(6, 30, 43),
        SymbolReferences.ofLocal(script, caret).stream().map(Span::start).toList());
    assertEquals(Optional.empty(), SymbolReferences.objection(script, caret, "t"));
    Stream.of("b", "g", "end", "1x", "")
        .forEach(
            name -> assertTrue(SymbolReferences.objection(script, caret, name).isPresent(), name));
    assertRefused(() -> SymbolReferences.ofLocal(script, 46), "Only local");
  }

  @Test
  void outlinesFoldsAndIndents() {
    String text =
        """
        -- One
        -- Two
        local M = { steps = { run = function(a) end }, n = 1 }
        function M:go(x)
          if x then
            call({
              [[
         kept]],
            })
          else
            local = 1
          end
        end
        """;
    Chunk chunk = Chunk.parse(text);
    var lines = new Lines(text);

    assertEquals(
        List.of("M", "steps", "run(a)", "M:go(x)"),
        Symbol.outline(chunk).stream()
            .flatMap(Symbol::withDescendants)
            .map(Symbol::label)
            .toList());
    assertEquals(
        List.of("1-2", "4-13", "5-9", "6-9", "10-12"),
        new MatchedBlocks(chunk.tokens())
            .folds().stream()
                .map(fold -> lines.at(fold.start()) + "-" + lines.at(fold.end()))
                .toList());
    String flat = text.replaceAll("(?m)^  +", "");
    assertEquals(text, new Indentation(Tokens.of(flat), "  ").correct(new Span(0, flat.length())));
  }

  @Test
  void everyAssistAndRepaintSurvivesRandomDamage() {
    var random = new Random(3);
    String whole =
        Harbour.starting(
            "for i = 1, 2 do context:slot(Slot.D_DOOR):transition{ snap = true, [1] = { 's' } } end --[[ c ]] function t.a:b(...) goto x end");
    for (int round = 0; round < 1500; round++) {
      int from = random.nextInt(whole.length());
      int to = Math.min(whole.length(), from + random.nextInt(round % 2 == 0 ? 6 : 200));
      String text = whole.substring(0, from) + whole.substring(to);
      Script script = harbour.analyse(text);
      int offset = round % 3 == 0 ? random.nextInt(text.length() + 1) : from;

      Completion.at(script, offset).forEach(proposal -> assertTrue(proposal.start() <= offset));
      Hover.at(script, offset).ifPresent(hover -> assertTrue(hover.span().touches(offset)));
      Signature.at(script, offset)
          .ifPresent(
              signature -> assertTrue(signature.active().end() <= signature.text().length()));
      Target.uses(script).forEach(use -> assertTrue(use.span().end() <= text.length()));
      Symbol.outline(script.facts().chunk())
          .forEach(symbol -> assertTrue(symbol.span().end() <= text.length()));
      List<Highlight> before = Highlight.of(Tokens.of(whole));
      List<Highlight> after = Highlight.of(script.tokens());
      Span damage = Highlight.damage(before, after, new Span(from, from), from - to);
      IntStream.range(0, text.length())
          .filter(i -> i < damage.start() || i >= damage.end())
          .forEach(
              i ->
                  assertEquals(
                      styleAt(before, i < from ? i : i + to - from), styleAt(after, i), text));
    }
  }

  private static Optional<Highlight.Style> styleAt(List<Highlight> highlights, int offset) {
    return highlights.stream()
        .filter(highlight -> highlight.start() <= offset && offset < highlight.end())
        .map(Highlight::style)
        .findFirst();
  }
}
