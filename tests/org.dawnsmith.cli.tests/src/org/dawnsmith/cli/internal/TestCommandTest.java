package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.sample.internal.Sample;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

/** Every run has a copy of the sample's {@code sdk/lua}, and no game. */
class TestCommandTest {
  private static final String CONTROLLER = "scripts/lamp_oil/lamp_oil.lua";
  private static final String PRELUDE =
      "local mission = require(require('missions').LAMP_OIL) local Slot, Squad = mission.Slot, mission.Squad\n";

  private static Sample sample;
  private static Path sdk;

  @TempDir Path temp;
  private Path project;

  @BeforeAll
  static void writeSample(@TempDir Path folder) {
    sample = Sample.write(folder.resolve("sample"), Progress.none());
    sdk = folder.resolve("copy");
    Folders.copy(sample.game().resolve("bin/x64/Sunrise/sdk/lua"), sdk);
  }

  @BeforeEach
  void copyProject() {
    project = temp.resolve("a project with a name so long that Lua shortens it in its messages");
    Folders.copy(sample.project(), project);
  }

  @Test
  void theSamplePassesItsOwnTestsWhichReachEveryLine() {
    String out = test(0);

    assertHas(out, "8 passed, 0 failed");
    assertFalse(out.contains("Not reached"), out);
  }

  @Test
  void aFailureNamesItsLineAndCause() {
    List<String[]> cases =
        """
      expect.equal(game:phase(), 2) | expected 2, but got 1
      expect.equal({ 1, a = {} }, { 1, a = { 2 } }, 'note') | note: expected { 1, a = { 2 } }, but got { 1, a = {} }
      expect.equal({ 1, 2 }, { 1 }) | expected { 1 }, but got { 1, 2 }
      expect.equal(game:variable('none')) | expect.equal takes the actual value and the expected one
      expect.that(game:is_complete()) | expected a true value, but got false
      expect.near(0/0, 1, 5) | expected 1 within 5
      expect.has(game:goal(), { title = 'Swim' }) | expected a table with { title = "Swim" }
      expect.fails(function() end, 'x') | expected an error with "x", but got none
      expect.requested(game, 'place') | expected a request place, but got none
      expect.requested(game, 'play_dialogue_cue', Slot.M_VOICE, { cue = 1 }) | expected a request play_dialogue_cue with { cue = 1 }
      expect.not_requested(game, 'fire_trigger', Slot.PT_PIER) | expected no request fire_trigger
      expect.not_requested(game, 'fire_triger') | there is no request 'fire_triger'; did you mean 'fire_trigger'?
      expect.not_requested(game, 'fire_trigger', Slot.PT_PEIR) | there is no key of mission.Slot 'PT_PEIR'; did you mean 'PT_PIER'?
      expect.not_requested(game, 'fire_trigger', nil) | argument 2 of requests is nil
      expect.requested(game, 'play_dialogue_cue', { cue = mission.DialogueCue.M_VOICE.CUE_9 }) | 'CUE_9'
      expect.not_requested(game, 'transition', Slot.PT_PIER) | PT_PIER is a player trigger (type 31), which has no request transition
      expect.not_requested(game, 'transition', { transition = 'opne' }) | did you mean 'open'?
      expect.not_requested(game, 'set_directive', { directive = 'GO_ASHOR' }) | there is no directive 'GO_ASHOR'
      expect.not_requested(game, 'select_state', { state = 1 }) | select_state has no argument "state"
      expect.not_requested(game, 'set_directive', { navpoint = 'AP_MARKT' }) | did you mean 'AP_MARKET'?
      expect.equal(game:events('entity_spawned'), {}) | it has no on_event_entity_spawned
      expect.equal(game:cutscene(), wanted) | there is no global 'wanted'
      expect.that(not game:look(Slot.O_SUPPLIES).presnt) | did you mean 'present'?
      expect.that(game.is_complete) | got a function; call it
      game:wait_until(function() return game.is_complete end) | returns a function; call it
      expect.near(1, 5) | and a tolerance
      expect.not_requested(game, 'fire_trigger', 'PT_PEIR') | PT_PEIR
      expect.not_requested(game, 'transition', { transiton = 'open' }) | transition has no argument "transiton"
      expect.not_requested(game, 'set_directive', { directive = mission.Directive.GO_ASHORE }) | write the argument directive as in { directive = "GO_ASHORE"
      expect.not_requested(game, 'activate_objects') expect.not_requested(game, 'lifetime.set') error('both are known') | both are known
      game:events('player_triger') | did you mean player_trigger?
      game:wait_until(function() return false end, 2) | it did not happen within 2 seconds
      game:wait(-1) | argument 1 of wait must be a number from 0
      game.wait(1) | call wait with a colon
      game:kill(Squad.SQ_GULLS) | SQ_GULLS
      start('lamp_oyl') | did you mean 'lamp_oil'?
      start{ strict_trigers = true } | did you mean 'strict_triggers'?
      start{ config = { objective_x = 'far' } } | objective_x
      test('inner', print) | a test cannot be declared inside another
      local text = 'x' while true do text = text .. text end | more than 128 MiB
      while true do print(('x'):rep(999)) end | more than 1 MiB
      io.open('x') | there is no global 'io'
      """
            .lines()
            .map(line -> line.split(" \\| "))
            .toList();
    String tests =
        cases.stream()
            .map(pair -> "test('it', function() local game = start()\n" + pair[0] + "\nend)\n")
            .collect(Collectors.joining());
    Path file = write("tests/it.lua", PRELUDE + tests);

    List<JsonObject> results = results(1, file);

    for (int index = 0; index < cases.size(); index++) {
      JsonObject failure = results.get(index).getAsJsonObject("failure");
      assertHas(failure.get("message").getAsString(), cases.get(index)[1]);
      assertEquals(3 + 3 * index, failure.get("line").getAsInt(), failure::toString);
      assertEquals(file.toString(), failure.get("file").getAsString());
      assertHas(failure.get("trace").toString(), "fire_trigger");
    }
  }

  @Test
  void aRefusalThatNoRequestMeetsFailsTheTest() {
    Path file =
        write(
            "tests/it.lua",
            PRELUDE + "test('it', function() start():refuse('fire_trigger', Slot.PT_PIER) end)");

    assertHas(
        test(1, file),
        "tests/it.lua:2: the test refuses fire_trigger on PT_PIER, but the script made no such request");
  }

  @Test
  void aTestThatReturnsFalseFails() {
    Path file = write("tests/it.lua", "\ntest('it', function() return 1 == 2 end)");

    assertHas(test(1, file), "tests/it.lua:2: the test returns false");
  }

  @Test
  void aScriptThatATestCallsMayAskForWhatIsMissing() {
    write("scripts/lib/asks.lua", PRELUDE + "return { Slot.PT_EXTRA, undefined }");
    Path file =
        write(
            "tests/it.lua",
            PRELUDE
                + "test('it', function() expect.equal({ require('lib.asks'), mission.Directive.GO_ASHORE.counter }, { {} }) end)");

    assertHas(test(0, file), "1 passed");
  }

  @Test
  void theTimeLimitEndsASlowCallback() {
    write(
        CONTROLLER,
        "return { on_start = function()\nlocal list = {} while true do pcall(table.insert, list, 1, 0) end end }");
    Path file = write("tests/it.lua", "test('it', function() start() end)");

    assertHas(test(1, file, "--timeout", 1), "the test did not end within 1 second");
  }

  @Test
  void everyOtherVerbReachesTheScript() {
    write(
        CONTROLLER,
        PRELUDE
            + """
        local program = { initial_state = { region_index = 0 } }
        for _, name in ipairs{ "trigger_entered", "trigger_exited", "damage_state", "object_state", "ghost_link_state", "scene_output",
            "scene_finished", "session_joined", "session_left", "fireteam_state", "region_changed", "timer_elapsed" } do
          program["on_event_" .. name] = function() end
        end
        function program.on_event_client_state_changed(context, state, event)
          if event.entered then
            context:set_variable("x", context.mod_config.objective_x)
            context:start_timer("later", 90000)
            context:slot(Slot.PM_MARKET):set_occupancy_condition{ value = 1 }
            context:slot(Slot.DM_SUPPLIES):watch_damage{ target = context:slot(Slot.O_SUPPLIES) }
            context:slot(Slot.GHOST_CRATE):set_ghost_link{}
            context:activate_objects{ slots = { Slot.O_SUPPLIES, Slot.O_LAMP_OIL } }
            context:scene(mission.Scene.SC_KEEPER_GREETS):activate{}
            context:squad(Squad.SQ_GULLS):place{}
          end
        end
        function program.on_load(context) context:set_variable("loaded", true) end
        return program
        """);
    Path file =
        write(
            "tests/verbs.lua",
            PRELUDE
                + """
        test("verbs", function()
          local game = start{ config = { objective_x = 0.5 }, counts = { [Squad.SQ_GULLS] = { 4, 1 } } }
          local function last(name) local all = game:events(name) return all[#all].fields end
          expect.equal(game:variable("x"), 0.5)
          game:wait_until(function() return game:alive(Squad.SQ_GULLS) == 5 end)
          expect.near(game:timer("later") + game:time(), 90, 0.3)
          game:enter(Slot.PM_MARKET) game:leave("PM_MARKET")
          expect.equal({ #game:events("trigger_entered", Slot.PM_MARKET), #game:events("trigger_exited") }, { 1, 1 })
          expect.requested(game, "watch_damage", Slot.DM_SUPPLIES, { target = Slot.O_SUPPLIES })
          expect.requested(game, "activate_objects", Slot.O_LAMP_OIL, { active = true })
          expect.not_requested(game, "activate_objects", Slot.O_DELIVERED_OIL)
          game:hurt(Slot.O_SUPPLIES, 0.5)
          expect.near(last("damage_state").health, 0.5, 0.02)
          game:destroy(Slot.O_SUPPLIES)
          expect.equal(last("object_state").present, false)
          game:scan(Slot.GHOST_CRATE)
          expect.equal(last("ghost_link_state").active, true)
          game:scene_output(mission.Scene.SC_KEEPER_GREETS, "WAVED") game:finish_scene(Slot.SC_KEEPER_GREETS)
          expect.equal(last("scene_output").key, mission.SceneOutput.SC_KEEPER_GREETS.WAVED)
          expect.equal(#game:events("scene_finished"), 1)
          game:join() game:quit()
          expect.equal({ #game:events("session_joined"), #game:events("session_left") }, { 1, 1 })
          game:inject("timer_elapsed", { timer_name = "made_up" })
          expect.equal(last("timer_elapsed").timer_name, "made_up")
          game:walk_to(8) game:wait(1)
          expect.equal({ game:region(), last("region_changed").region_index }, { 8, 8 })
          game:reconnect()
          expect.that(game:variable("loaded"))
          game:wipe()
          expect.equal({ last("fireteam_state").alive_count, game:attempt(), game:cutscene() }, { 0, 1 })
          expect.equal(game:warnings(), {})
        end)
        test("outcomes", function()
          local game = start{ arrive = false }
          game:refuse("place", Squad.SQ_GULLS, "expired")
          game:wait(61)
          expect.has(game:requests("place")[1], { subject = "SQ_GULLS", outcome = "expired" })
          expect.has(game:requests("set_ghost_link")[1], { outcome = "transport_staged" })
          expect.equal({ game:variable("x"), game:alive(Squad.SQ_GULLS) }, { 0.25, 0 })
        end)
        """);

    assertHas(test(0, file), "2 passed");
  }

  @Test
  void theSamplesSdkHasWhatEveryFamilyOfRequestsNeeds() throws IOException {
    try (InputStream checks = TestCommandTest.class.getResourceAsStream("sample_sdk.lua")) {
      Path file = write("tests/sdk.lua", new String(checks.readAllBytes(), StandardCharsets.UTF_8));
      assertHas(test(0, file), "10 passed");
    }
  }

  @Test
  void aFaultOfTheScriptFailsTheTestAndNamesBothLines() {
    write(
        CONTROLLER,
        "return { on_start = function(context) context:start_timer('t', 5000) end,\n\non_event_timer_elapsed = function() error('no wick') end }");
    Path file =
        write("tests/it.lua", "test('it', function() local game = start()\ngame:wait(9) end)");

    assertHas(
        test(1, file),
        "tests/it.lua:2: ",
        CONTROLLER + ":3: no wick",
        "in the script at " + CONTROLLER + ":3",
        "Trace:");
    write(CONTROLLER, "\nreturn {");
    assertHas(test(1, file), "tests/it.lua:1: ", CONTROLLER + ":2: ");
    write("scripts/lamp_oil/tests/fake.lua", "return {}");
    write(CONTROLLER, "return require('lamp_oil.tests.fake')");
    assertHas(test(1, file), "scripts/lamp_oil/tests/fake.lua, which is no part of the mod");
  }

  @Test
  void noFilePassesWithoutATestAndNoLoopHangs() {
    SafeFiles.LOCAL.delete(project.resolve("tests/lamp_oil_test.lua"));
    assertHas(test(1), "has no mission tests");
    assertHas(test(1, project.resolve("tests/route.lua")), "it runs no test");
    assertHas(test(1, project.resolve("tests/none.lua")), "there is no such file");

    write("tests/a.LUA", "assert(true)");
    write("tests/b_test.lua", "return {}");
    write("tests/b_spec.lua", "return { test_gate = function() end }");
    write("tests/c.lua", "\n\ntest('open', function(");
    write(
        "tests/d.lua",
        "test('loop', function() while true do pcall(function() while true do end end) end end) test('after', function() end)");

    assertHas(
        test(1, "--timeout", 1),
        "tests/a.LUA:1: it runs no test",
        "tests/b_test.lua:1: it runs no test",
        "tests/b_spec.lua:1: it runs no test",
        "tests/c.lua:3: ",
        "tests/d.lua:1: the test did not end within 1 second",
        "1 passed, 5 failed");
  }

  @Test
  void coverageListsTheLinesWithCodeThatDidNotRun() {
    SafeFiles.LOCAL.delete(project.resolve("scripts"));
    write(
        "scripts/lib/sum.lua",
        """
        local M = {}
        function M.sign(n)
          if n < 0 then
            -- A comment.
            local sign = -1

            return sign
          end
          return math.max(
            n,
            1
          )
        end
        function M.unused()
        %s  return 0
        end
        return M
        """
            .formatted("\n".repeat(300)));
    write("scripts/lib/never.lua", "\nreturn 1");
    Path file =
        write(
            "tests/it.lua",
            "test('it', function() expect.equal(require('lib.sum').sign(1), 1) end)");

    assertHas(
        test(0, file),
        "Not reached in scripts/lib/never.lua: 2\n",
        "Not reached in scripts/lib/sum.lua: 5-7, 315\n");
  }

  @Test
  void junitXmlHoldsAnyTextAndAFileInUtf16Runs() throws Exception {
    Path file = project.resolve("tests/it.lua");
    Files.writeString(
        file,
        "\uFEFFtest('é <&\"]]>', function() print('a\\0\\255b')\r\nerror('<\\27>') end)\r\ntest('fine', function() end)",
        StandardCharsets.UTF_16LE);
    Path report = temp.resolve("out/report.xml");

    test(1, file, "--junit", report);

    Element suites =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(report.toFile())
            .getDocumentElement();
    assertEquals(
        List.of("2", "1"), List.of(suites.getAttribute("tests"), suites.getAttribute("failures")));
    assertEquals(
        "é <&\"]]>",
        ((Element) suites.getElementsByTagName("testcase").item(0)).getAttribute("name"));
    assertEquals(
        "tests/it.lua:2: <?>", suites.getElementsByTagName("failure").item(0).getTextContent());
    assertHas(test(2, "--junit", file), "is a script");
    assertHas(test(1, file, "--junit", project.resolve("scripts/a.xml")), "a project's own files");
  }

  @Test
  void aLinkAmongTheTestsFailsAndIsNotPassedOver() throws Exception {
    assumeTrue(File.separatorChar == '/');
    SafeFiles.LOCAL.delete(project.resolve("tests/lamp_oil_test.lua"));
    write("tests/fine.lua", "test('fine', function() end)");
    Files.createSymbolicLink(project.resolve("tests/more"), temp);

    assertHas(test(1), "tests/more:1: ", "it is a link", "1 passed, 1 failed");
  }

  private Path write(String path, String text) {
    return Folders.write(project.resolve(path), text);
  }

  private List<JsonObject> results(int code, Path file) {
    Shell.Result result = run(code, file, "--json");
    return JsonParser.parseString(result.out())
        .getAsJsonObject()
        .getAsJsonArray("tests")
        .asList()
        .stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  private String test(int code, Object... arguments) {
    Shell.Result result = run(code, arguments);
    return (result.out() + result.err()).replace("\r\n", "\n");
  }

  private Shell.Result run(int code, Object... arguments) {
    Shell.Result result =
        new Shell(temp)
            .run(
                Stream.concat(
                        Stream.of("test", "--project", project, "--sdk", sdk), Stream.of(arguments))
                    .toArray());
    assertEquals(code, result.code(), () -> result.out() + result.err());
    return result;
  }
}
