package org.dawnsmith.missions.internal;

import static org.junit.jupiter.api.Assertions.*;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.missions.internal.client.PlayerActions;
import org.dawnsmith.missions.internal.lua.LuaState;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.sdk.ScriptFiles;
import org.dawnsmith.missions.internal.sdk.ScriptedActivity;
import org.dawnsmith.missions.internal.trace.ScriptFault;
import org.dawnsmith.missions.internal.trace.TraceEntry;

/** A run of the mission in yard.lua, whose script has a callback for every event. */
final class YardMission implements AutoCloseable {
  static final String PRELUDE =
      "local mission = require('missions.yard') local Slot, Squad, Scene = mission.Slot, mission.Squad, mission.Scene ";

  /** They come with almost everything, so a test sees them only if it expects one. */
  private static final Set<String> ROUTINE =
      Set.of(
          "effect_result",
          "sensor_sense_updated",
          "incident_received",
          "scriptable_override_transport_staged",
          "auth_state_transport_staged",
          "client_message_received",
          "entity_slots_requested");

  final MissionOptions options = new MissionOptions().defaultCounts("SQ_RATS", List.of(2, 1));
  final List<TraceEntry> trace = new ArrayList<>();
  final Path folder;
  MissionRun run;
  private final Map<String, String> bodies = new TreeMap<>();
  private String start = "mission.states.YARD";
  private int seen;

  YardMission(Path folder) {
    this.folder = folder;
    write("sdk/activities.lua", "return { YARD = 'activities.yard' }");
    write(
        "sdk/activities/yard.lua",
        "return { name = 'yard', id = 'act/0001/0000000a', index = 1, mission = require('missions.yard') }");
    write("sdk/missions/yard.lua", resource("yard"));
    Stream.of(EventType.values()).forEach(type -> bodies.put(type.callback(), ""));
  }

  static String resource(String name) {
    return new String(
        LuaState.Chunk.resource(YardMission.class, name).source(), StandardCharsets.UTF_8);
  }

  Path write(String file, String text) {
    return Folders.write(folder.resolve(file), text);
  }

  YardMission on(String callback, String body) {
    bodies.put(callback.startsWith("on_") ? callback : "on_event_" + callback, body);
    return this;
  }

  YardMission initialState(String lua) {
    start = lua;
    return this;
  }

  /** Launches a controller that is given whole. */
  YardMission launch(String controller) {
    write("mod/scripts/yard/yard.lua", controller);
    var files =
        new ScriptFiles(
            folder.resolve("sdk"),
            List.of(new ScriptFiles.Source(folder.resolve("mod"), Optional.of("a.b"))),
            Optional.empty());
    close();
    run =
        new MissionRun(
            files,
            MissionSdk.read(files, ScriptedActivity.in(files).getFirst()),
            options,
            Scenery.NONE);
    run.listen(trace::add);
    run.launch();
    return this;
  }

  YardMission launch() {
    return launch(controller());
  }

  /** Launches, and forgets the events of the start. */
  YardMission arrive() {
    launch().run.arrive();
    return forget();
  }

  /** Runs Lua as a callback, by way of a reload, and answers its error. */
  Optional<ScriptFault> attempt(String lua) {
    write("mod/scripts/yard/yard.lua", on("on_load", lua).controller());
    return run.reload();
  }

  YardMission call(String lua) {
    assertEquals(Optional.empty(), attempt(lua));
    run.settle();
    return this;
  }

  YardMission after(long millis) {
    run.advance(millis);
    run.settle();
    return this;
  }

  /** The values of a list of Lua expressions, with spaces between them. */
  String eval(String expressions) {
    return call("show('eval', " + expressions + ")").variable("eval");
  }

  String variable(String name) {
    return String.valueOf(run.state().variables().get(name));
  }

  PlayerActions player() {
    return run.player();
  }

  Object world(String slot, String field) {
    return run.world().describe(slot).get(field);
  }

  List<TraceEntry> entries(TraceEntry.Kind kind) {
    return trace.stream().filter(entry -> entry.kind() == kind).toList();
  }

  /** The reason why the last request was refused, or else its outcome. */
  Object lastResult() {
    Map<String, Object> values = entries(TraceEntry.Kind.RESULT).getLast().values();
    return values.getOrDefault("reason", values.get("outcome"));
  }

  void assertWarned(String part) {
    assertTrue(
        entries(TraceEntry.Kind.WARNING).stream().anyMatch(entry -> entry.name().contains(part)),
        trace::toString);
  }

  YardMission forget() {
    run.settle();
    seen = trace.size();
    return this;
  }

  /**
   * Exactly these events have come since the last look. Each is its name, then perhaps its slot and
   * some of its fields; a field that must be absent is {@code name=null}.
   */
  YardMission expect(String... events) {
    run.settle();
    assertEquals(Optional.empty(), run.fault());
    Set<String> named =
        Stream.of(events).map(event -> event.split(" ")[0]).collect(Collectors.toSet());
    List<TraceEntry> got =
        trace.subList(seen, trace.size()).stream()
            .filter(entry -> entry.kind() == TraceEntry.Kind.EVENT)
            .filter(entry -> named.contains(entry.name()) || !ROUTINE.contains(entry.name()))
            .toList();
    assertEquals(
        List.of(events),
        IntStream.range(0, got.size())
            .mapToObj(index -> like(got.get(index), index < events.length ? events[index] : "- -"))
            .toList());
    return forget();
  }

  @Override
  public void close() {
    entries(TraceEntry.Kind.EVENT).forEach(YardMission::assertFieldsAreDeclared);
    if (run != null) {
      run.close();
    }
  }

  private static void assertFieldsAreDeclared(TraceEntry event) {
    event
        .values()
        .forEach(
            (field, value) -> {
              Class<?> declared =
                  switch (FieldKind.of(field)) {
                    case BOOLEAN -> Boolean.class;
                    case INTEGER -> Long.class;
                    case NUMBER -> Double.class;
                    case STRING, DECIMAL -> String.class;
                    case LIST -> List.class;
                  };
              assertTrue(
                  EventType.named(event.name()).fields().contains(field)
                      && declared.isInstance(value),
                  () -> field + " of " + event);
            });
  }

  private static String like(TraceEntry event, String pattern) {
    return Stream.concat(
            Stream.of(event.name()),
            Stream.of(pattern.split(" "))
                .skip(1)
                .map(word -> word.split("="))
                .map(
                    word ->
                        word.length == 1
                            ? event.subject()
                            : word[0]
                                + "="
                                + String.valueOf(event.values().get(word[0])).replace(" ", "")))
        .collect(Collectors.joining(" "));
  }

  private String controller() {
    return PRELUDE
        + """
        local context, sdk
        local function slot(key) return context:slot(Slot[key]) end
        local function squad(key) return context:squad(Squad[key]) end
        local function scene(key) return context:scene(Scene[key]) end
        local function cohort(key) local it = context:cohort{ squads = { Squad[key] } } return it.alive_count, it.observed_full, it.cleared end
        local function show(name, ...)
          local texts = {}
          for index = 1, select('#', ...) do texts[index] = tostring((select(index, ...))) end
          context:set_variable(name, table.concat(texts, ' '))
        end
        """
        + bodies.entrySet().stream()
            .map(
                body ->
                    "%s = function(given, state, event) context, sdk = given, given.sdk; %s end,\n"
                        .formatted(body.getKey(), body.getValue()))
            .collect(Collectors.joining("", "return { initial_state = " + start + ",\n", "}"));
  }
}
