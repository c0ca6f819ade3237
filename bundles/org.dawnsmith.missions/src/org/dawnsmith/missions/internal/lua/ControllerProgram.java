package org.dawnsmith.missions.internal.lua;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.missions.internal.MissionState;
import org.dawnsmith.missions.internal.trace.SourceLine;

/**
 * A controller in a Lua state of its own. It changes nothing outside itself; its callbacks only
 * answer with what to change.
 */
public final class ControllerProgram implements AutoCloseable {
  private final ScriptLoader loader;
  private final LuaState lua;
  private final LuaTableCopy opened;
  private final Map<String, Object> told = new HashMap<>();

  /**
   * Compiles the controller and runs its top-level code.
   *
   * @param services what the API asks of the host
   */
  public ControllerProgram(ScriptLoader loader, Map<String, Object> services, List<Probe> probes)
      throws ScriptFailure {
    this.loader = loader;
    loader.checkController();
    var host = new HashMap<>(services);
    host.putAll(loader.services());
    lua =
        new LuaState(
            host,
            Stream.of(
                    "sandbox",
                    "values",
                    "transaction",
                    "rows",
                    "sequences",
                    "slots",
                    "squads",
                    "world",
                    "context",
                    "events",
                    "graphs",
                    "program")
                .map(name -> LuaState.Chunk.resource(ControllerProgram.class, name))
                .toArray(LuaState.Chunk[]::new));
    try {
      probes.forEach(probe -> lua.call("add_probe", probe.chunk(), probe.host()));
      opened = ScriptFailure.valueOf(lua.call("open"), "runtime_error");
      if (opened.fields().get("invalid") instanceof String cause) {
        throw new ScriptFailure("invalid_program", cause, loader.controllerFile());
      }
    } catch (ScriptFailure failure) {
      lua.close();
      throw failure;
    }
  }

  /** The controller's {@code initial_state}: {@code region}, {@code spawn_set} and {@code omit}. */
  public LuaTableCopy start() {
    return opened.table("start");
  }

  public ScriptLoader loader() {
    return loader;
  }

  public boolean has(String callback) {
    return opened.table("callbacks").fields().containsKey(callback);
  }

  public Optional<SourceLine> placeOf(String callback) {
    return SourceLine.in(opened.table("callbacks").table(callback));
  }

  /** What the script has passed to the step libraries. */
  public LuaTableCopy graphs() {
    return lua.call("graphs");
  }

  /**
   * Runs a callback that the controller has, and answers its changes in their order.
   *
   * @param event nothing, or its fields and what its methods answer from
   */
  public List<LuaTableCopy> call(
      String callback, MissionState state, long now, List<Map<String, Object>> event)
      throws ScriptFailure {
    Object[] arguments =
        Stream.concat(Stream.of(callback, news(state, now)), event.stream()).toArray();
    return ScriptFailure.valueOf(lua.call("call", arguments), "script_error").list();
  }

  @Override
  public void close() {
    lua.close();
  }

  /** Only the script changes its variables, so they cross once; the rest cross when they differ. */
  private Map<String, Object> news(MissionState state, long now) {
    var news = new HashMap<String, Object>();
    if (told.isEmpty()) {
      news.put("variables", state.variables());
    }
    var deadlines = new HashMap<String, Long>();
    state.timers().forEach((name, timer) -> deadlines.put(name, timer.deadline()));
    Map.<String, Object>of(
            "attempt", state.attempt(),
            "complete", state.complete(),
            "revision", state.revision(),
            "now", now)
        .forEach(
            (name, value) -> {
              if (!value.equals(told.put(name, value))) {
                news.put(name, value);
              }
            });
    news.put("timers", deadlines);
    news.put("phase", state.phase());
    news.put("sequence", state.sequence());
    return news;
  }
}
