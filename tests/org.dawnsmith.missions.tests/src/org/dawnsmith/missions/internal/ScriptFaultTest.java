package org.dawnsmith.missions.internal;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.missions.internal.auto.AutoPlayer;
import org.dawnsmith.missions.internal.lua.LuaState;
import org.dawnsmith.missions.internal.lua.Probe;
import org.dawnsmith.missions.internal.trace.ScriptFault;
import org.dawnsmith.missions.internal.trace.SourceLine;
import org.dawnsmith.missions.internal.trace.TraceEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptFaultTest extends YardTestCase {
  @Test
  void aFaultHasItsLineAndATracebackThroughModules() {
    Path module =
        yard.write(
            "mod/scripts/lib/doors.lua",
            "\uFEFFreturn { open = function(context)\r\n\r\n context:slot('none')\r\n end }");
    ScriptFault fault =
        yard.launch(
                "local doors = require('lib.doors')\nreturn { on_start = function(context)\n doors.open(context)\n end }")
            .run
            .fault()
            .orElseThrow();
    assertEquals(Optional.of(new SourceLine(module, 3)), fault.at());
    assertEquals("unknown or ambiguous activity slot: none", fault.message());
    assertEquals(
        List.of(
            new ScriptFault.Frame(new SourceLine(module, 3), "open"),
            new ScriptFault.Frame(new SourceLine(controller(), 3), "on_start")),
        fault.traceback());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      local x = = 1 | compile_error | yard.lua:2
      require('broken') | runtime_error | broken.lua:3
      require('strict').new() | runtime_error | yard.lua:2
      require('late')(contxt) | runtime_error | yard.lua:2
      error({}) | runtime_error | yard.lua:2
      return { on_start = function() while true do end end } | instruction_budget | yard.lua:2
      return { on_start = function(_, state) while not state:variable('x') do end end } | instruction_budget | yard.lua:2
      return { on_start = function(context) return context:slot(1):place{} end } | script_error | yard.lua:2
      return { on_start = function(context) require('late')(context) end } | script_error | late.lua:3
      """)
  void theLineAtFault(String lua, String result, String place) {
    yard.write("mod/scripts/broken.lua", "\n\nreturn return");
    yard.write("mod/scripts/strict.lua", "return { new = function() error('no key', 2) end }");
    yard.write(
        "mod/scripts/late.lua",
        "return function(context)\n\n return context:squad(1):place{ mode = 1 }\n end");
    ScriptFault fault = yard.launch("\n" + lua).run.fault().orElseThrow();
    assertEquals(result, fault.result());
    assertTrue(fault.at().orElseThrow().toString().endsWith(place), fault::toString);
  }

  @Test
  void theApiCostsAScriptNextToNoInstructions() {
    yard.launch(
        "return { on_start = function(_, state) for i = 1, 400000 do state:variable('x') end end }");
    assertEquals(Optional.empty(), yard.run.fault());
  }

  @Test
  void theTraceNamesWhatEachLineDid() {
    yard.launch(
            YardMission.PRELUDE
                + """
        return { on_start = function(context)
          context:set_variable('name', 'caf\\u{E9} 50%')
          context:start_timer('t', 9000)
          context:slot(Slot.D_GATE):transition{ transition = context.sdk.device_transitions.lock }
        end }""")
        .after(20);
    assertEquals(
        List.of(
            "open  0",
            "on_start  1",
            "set name value=café 50% 2",
            "start t delay=9000 3",
            "transition D_GATE channel=lock snap=false transition=lock value=1.0 4",
            "transition D_GATE outcome=transport_staged 4"),
        yard.trace.stream()
            .map(
                entry ->
                    entry.name()
                        + " "
                        + entry.details()
                        + " "
                        + entry.at().map(SourceLine::line).orElse(0))
            .toList());
  }

  @Test
  void oneScriptAndSeedGiveOneTrace() {
    yard.on(
        "on_start",
        "show('chance', context.player_key, {}, slot) squad('SQ_RATS'):place{} squad('SQ_KING'):place{}");
    assertEquals(traceOf(5), traceOf(5));
    assertNotEquals(traceOf(5), traceOf(6));
  }

  @Test
  void aProbeSeesEachLineOfAScriptAndNoneOfOurs() {
    var lines = new ArrayList<Object>();
    LuaState.Service note = line -> line.filter(lines::add);
    yard.options.probe(
        new Probe() {
          @Override
          public LuaState.Chunk chunk() {
            String lua =
                "local host = ... return { line = function() host.note(debug.getinfo(3, 'l').currentline) end, fault = host.note }";
            return new LuaState.Chunk(lua.getBytes(StandardCharsets.UTF_8), "=probe");
          }

          @Override
          public Map<String, Object> host() {
            return Map.of("note", note);
          }
        });
    yard.launch(
        "return { on_start = function(context)\n context:set_phase(1)\n error('stop') end }");
    assertEquals(List.of(2L, 3L, "stop"), lines.subList(lines.size() - 3, lines.size()));
  }

  private List<String> traceOf(long seed) {
    yard.trace.clear();
    yard.options.seed(seed);
    new AutoPlayer(yard.launch().run).play(10_000, () -> false);
    return yard.trace.stream().map(TraceEntry::text).toList();
  }

  private Path controller() {
    return yard.folder.resolve("mod/scripts/yard/yard.lua");
  }
}
