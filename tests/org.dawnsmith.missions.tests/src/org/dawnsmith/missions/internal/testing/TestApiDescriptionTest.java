package org.dawnsmith.missions.internal.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.dawnsmith.lua.internal.api.ApiMember;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.lua.internal.api.Receiver;
import org.dawnsmith.lua.internal.api.Type;
import org.dawnsmith.missions.internal.lua.LuaState;
import org.junit.jupiter.api.Test;

/** The editor completes a test from a description, which must be that of the runner. */
class TestApiDescriptionTest {
  @Test
  void theGameHasTheMethodsThatAreDescribed() {
    Set<String> methods = functionsIn("game", "Game:");
    methods.addAll(TestVerbs.names());
    assertEquals(methods, new TreeSet<>(described("game").members().keySet()));
  }

  @Test
  void theAssertionsAreThoseDescribed() {
    assertEquals(
        functionsIn("expect", "expect."), new TreeSet<>(described("expect").members().keySet()));
  }

  @Test
  void startTakesTheOptionsThatAreDescribed() {
    var start = (ApiMember.Method) described("_G").find("start").getFirst();
    assertEquals(
        StartOptions.NAMES,
        start.arguments().getLast().fields().stream().map(Type::name).sorted().toList());
  }

  private static Receiver described(String name) {
    return MissionApi.STANDARD.forTests().receivers().get(name);
  }

  private static Set<String> functionsIn(String file, String owner) {
    var source =
        new String(LuaState.Chunk.resource(TestVerbs.class, file).source(), StandardCharsets.UTF_8);
    return new TreeSet<>(
        Pattern.compile("function " + Pattern.quote(owner) + "(\\w+)")
            .matcher(source)
            .results()
            .map(match -> match.group(1))
            .toList());
  }
}
