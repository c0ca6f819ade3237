package org.dawnsmith.lua.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptsTest {
  @TempDir Path folder;
  private Harbour harbour;

  @BeforeEach
  void writeGame() {
    harbour = new Harbour(folder);
  }

  @Test
  void judgesAScriptByTheBytesThatTheGameGets() {
    String text = "local a = 1\nreturn 'Café'\n";
    String mark = Character.toString(0xFEFF);

    assertEquals(List.of(), checkSavedAs(mark + text, "UTF-8"));
    assertEquals(List.of("ERROR 1 false"), checkSavedAs(mark + mark + text, "UTF-8"));
    assertEquals(List.of("WARNING 2 true"), checkSavedAs(text, "windows-1252"));
    assertEquals(List.of("ERROR 1 true"), checkSavedAs(mark + text, "UTF-16LE"));
    assertEquals(List.of("ERROR 1 true"), checkSavedAs(text, "UTF-16BE"));
  }

  /** Each problem's severity and line, and whether it says how to save the file. */
  private List<String> checkSavedAs(String text, String charset) {
    Path file = harbour.write("scripts/saved.lua", "");
    SafeFiles.LOCAL.replace(file, text.getBytes(Charset.forName(charset)));
    return harbour.scripts.check(List.of(file), new NullProgressMonitor()).stream()
        .map(it -> it.severity() + " " + it.line() + " " + it.message().endsWith("as UTF-8"))
        .toList();
  }

  @Test
  void findsModulesInTheGamesOrder() {
    harbour.install(
        "mods/a/mod.json", "{\"id\": \"a.late\", \"dependencies\": [{\"id\": \"z.early\"}]}");
    harbour.install("mods/z/mod.json", "{\"id\": \"z.early\"}");
    harbour.install("mods/own/mod.json", "{\"id\": \"test.quay\"}");
    harbour.install("mods/broken/mod.json", "{");
    harbour.install("mods/own/scripts/m.lua", "");
    harbour.install("mods/broken/scripts/m.lua", "");
    assertEquals(Optional.empty(), harbour.scripts.searchPath().find("m"));

    // The load order is test.quay, z.early, a.late; each file hides those before it.
    for (String path :
        List.of(
            "scripts",
            "project/scripts",
            "mods/z/scripts",
            "mods/a/scripts",
            "mods/a/sdk",
            "mods/z/sdk",
            "project/sdk",
            "sdk/lua")) {
      Path file =
          path.startsWith("project/")
              ? harbour.write(path.substring(8) + "/m.lua", "")
              : harbour.install(path + "/m.lua", "");
      assertEquals(Optional.of(file), harbour.scripts.searchPath().find("m"));
    }
  }

  @Test
  void noticesAChangeInAModuleOfAModule() {
    harbour.write("scripts/lib/a.lua", "return require('lib.b')");
    Path inner = harbour.write("scripts/lib/b.lua", "return 'slot/80a00020/000000/0001/001f'");
    String text = Harbour.starting("context:slot(require('lib.a')):fire_trigger()");
    assertEquals(List.of(), harbour.messages(text));

    harbour.scripts.sources().setUnsaved(inner, "return 'slot/80a00020/000000/0001/0004'");
    assertEquals(1, harbour.messages(text).size());

    harbour.scripts.sources().forgetUnsaved(inner);
    assertEquals(List.of(), harbour.messages(text));
  }

  @Test
  void survivesCyclesAndLongChainsOfModules() {
    harbour.write("scripts/self.lua", "return require('self')");
    IntStream.range(0, 300)
        .forEach(
            i ->
                harbour.write(
                    "scripts/m" + i + ".lua", "return require('m" + (i + 1) % 300 + "')"));

    assertEquals(List.of(), harbour.messages(Harbour.starting("require('self') require('m0')")));
  }

  @Test
  void prefersTheInstallationsDescription() {
    harbour.install(
        "sdk/lua/sunrise/mission_api.json",
        """
        {"schema": "sunrise-mission-lua-api-v1",
         "receivers": [{"name": "context", "complete": true}],
         "members": [{"receiver": "context", "name": "ring", "kind": "request", "call": "named", "colon": true, "refuses_unknown_keys": true,
                      "arguments": [{"name": "times", "kind": "integer", "minimum": 1, "maximum": 3}]}],
         "events": [{"kind": 50, "name": "bell", "callback": "on_event_bell", "fields": []}]}
        """);

    assertEquals(
        List.of("'times' must be 1 to 3", "context has no member 'set_phase'"),
        harbour.messages(
            "return { on_event_bell = function(c) c:ring{ times = 4 } c:set_phase(1) end }"));
  }

  @Test
  void readsTheShapesOfAGeneratedDescription() {
    harbour.install(
        "sdk/lua/sunrise/mission_api.json",
        """
        {"schema": "sunrise-mission-lua-api-v1",
         "receivers": [{"name": "context", "complete": true}, {"name": "sdk", "complete": false},
                       {"name": "squad_modes", "complete": true, "entries": "squad_modes"}, {"name": "squad_mode", "complete": true}],
         "members": [{"receiver": "context", "name": "sdk", "kind": "field", "type": {"kind": "handle", "ref": "sdk"}},
                     {"receiver": "context", "name": "anchors", "kind": "field", "type": {"kind": "handle", "ref": "squad_anchors"}},
                     {"receiver": "context", "name": "run", "kind": "request", "call": "named", "arguments": [
                       {"name": "near", "kind": "handle", "ref": "event", "optional": true},
                       {"name": "atoms", "kind": "list", "element": {"kind": "atom", "ref": "atom_kinds"}}]},
                     {"receiver": "context", "name": "pick", "kind": "request", "call": "positional", "arguments": [
                       {"name": "options", "kind": "table", "max_count": 1, "element": {"kind": "selector"}, "fields": [{"name": "retire", "kind": "boolean"}]}]},
                     {"receiver": "sdk", "name": "atom_kinds", "kind": "field", "type": {"kind": "table", "ref": "atom_kinds"}},
                     {"receiver": "sdk", "name": "squad_modes", "kind": "field", "type": {"kind": "handle", "ref": "squad_modes"}},
                     {"receiver": "squad_mode", "name": "value", "kind": "field", "type": {"kind": "integer"}}],
         "enums": [{"name": "atom_kinds", "entries": [{"name": "sleep"}]}, {"name": "squad_modes", "entries": [{"name": "replace"}]}],
         "events": [{"kind": 14, "name": "OPERATOR_REFUSED", "callback": "on_event_operator_refused"}]}
        """);

    assertEquals(
        List.of(
            "atom_kinds has no member 'slep'; did you mean 'sleep'?",
            "there is no kind of atom 'nap'",
            "'retire' must be true or false",
            "squad_mode has no member 'valeu'; did you mean 'value'?",
            "'at' needs the argument 'row'",
            "the game accepts 'on_event_operator_refused' but never calls it"),
        harbour.messages(
            """
            return { on_start = function(c)
              c:run{ near = {}, atoms = { { kind = c.sdk.atom_kinds.slep }, { kind = "nap" }, { kind = "sleep" } } }
              c:pick({ "id", retire = 1 })
              return c.anchors.count, c.sdk.squad_modes.replace.valeu, c.sdk.slots:at()
            end, on_event_operator_refused = error }"""));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "[",
        "{\"schema\": \"v2\"}",
        "{\"schema\": \"sunrise-mission-lua-api-v1\", \"members\": [1]}"
      })
  void fallsBackOnAnUnusableDescription(String json) {
    harbour.install("sdk/lua/sunrise/mission_api.json", json);
    Path file = harbour.write(Harbour.CONTROLLER, Harbour.starting("context:set_phase(1)"));

    List<Problem> problems = harbour.scripts.check(List.of(file), new NullProgressMonitor());

    assertEquals(1, problems.size());
    assertTrue(problems.getFirst().message().matches(".*mission_api.json.*built-in description"));
    assertFalse(problems.getFirst().isError());
  }

  @Test
  void checksWhatItCanWithoutAGame() {
    Path file =
        harbour.write(
            Harbour.CONTROLLER,
            Harbour.starting(
                "require('lib.flow') context:slot(Slot.ANY):fire_trigger()\ncontext.set_phase(1)"));

    List<Problem> problems =
        new Scripts(harbour.project, Optional.empty(), Optional.empty(), new Sources())
            .check(List.of(file), new NullProgressMonitor());

    assertEquals(List.of(6), problems.stream().map(Problem::line).toList());
  }

  @Test
  void readsActivitiesAndAnchorsFromTheSdk() {
    var scenario = new Tag(0x80A00010);

    assertEquals(
        List.of(new Activity("Quay", "The Quay", scenario, "QUAY")), harbour.scripts.activities());
    assertEquals(
        List.of(new SdkMission.Anchor("SQ_GUARD", Vec3.of(1.5, -2, 3))),
        harbour.scripts.mission(scenario).orElseThrow().anchors());
  }

  @ParameterizedTest
  @CsvSource({"Strike: Hymn 2!, strike_hymn_2", "_a__b_, a_b", "3 Ways, _3_ways", "日本, unnamed"})
  void makesStemsAsTheGameDoes(String name, String stem) {
    assertEquals(stem, ScriptPaths.stem(name));
  }
}
