package org.dawnsmith.simulator.internal.script;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.dawnsmith.simulator.internal.world.Slot;

/**
 * A controller in a Lua state of its own. It changes nothing outside itself; its callbacks only
 * answer with what to change.
 */
final class ControllerProgram implements AutoCloseable {
  private final Set<String> modsUsed = new HashSet<>();
  private final LuaState lua;
  private final RunningLevel.Start start;

  /** What a callback that returned wants. */
  record Commit(MissionState state, List<ScriptRequest> requests) {}

  /** Compiles the controller and runs its top-level code. */
  ControllerProgram(Scripting scripting, ScriptedActivity activity, ScriptFiles.Source controller)
      throws ScriptFailure {
    var chunk =
        new LuaState.Chunk(ScriptFiles.readController(controller), activity.row().text("id"));
    LuaState.Service compileController = nothing -> Optional.of(chunk);
    LuaState.Service setting =
        key ->
            controller
                .modId()
                .flatMap(mod -> scripting.settings().value(mod, key.orElse("").toString()));
    LuaState.Service registryKey =
        tag ->
            tag.filter(Long.class::isInstance)
                .flatMap(
                    value ->
                        Slot.registryKeyOf(scripting.catalog(), new Tag(((Long) value).intValue())))
                .map(Integer::toUnsignedLong);
    controller.modId().ifPresent(modsUsed::add);
    lua =
        new LuaState(
            Map.of(
                "activity",
                activity.row(),
                "sdk_build_id",
                scripting.files().sdkBuildId(),
                "compile_controller",
                compileController,
                "compile_module",
                scripting.files().compiler(module -> module.modId().ifPresent(modsUsed::add)),
                "setting",
                setting,
                "registry_key",
                registryKey),
            "sandbox",
            "values",
            "transaction",
            "slots",
            "context",
            "program");
    try {
      start = startOf(lua.call("open", "runtime_error").orElse(LuaTableCopy.EMPTY));
    } catch (ScriptFailure failure) {
      lua.close();
      throw failure;
    }
  }

  RunningLevel.Start start() {
    return start;
  }

  /** Whether its controller, or a module that it has loaded, is of one of these mods. */
  boolean uses(Set<String> modIds) {
    return !Collections.disjoint(modsUsed, modIds);
  }

  /** Empty if the controller lacks the callback. */
  Optional<Commit> call(
      String callback, MissionState state, long now, Optional<Map<String, Object>> event)
      throws ScriptFailure {
    Object[] arguments =
        Stream.concat(Stream.of(callback, state.toLua(), now), event.stream()).toArray();
    return lua.call("call", "script_error", arguments)
        .map(
            answer ->
                new Commit(
                    MissionState.committed(answer.table("state")),
                    answer.table("requests").list().stream().map(ScriptRequest::new).toList()));
  }

  @Override
  public void close() {
    lua.close();
  }

  private static RunningLevel.Start startOf(LuaTableCopy opened) throws ScriptFailure {
    if (!opened.text("invalid").isEmpty()) {
      throw new ScriptFailure("invalid_program", opened.text("invalid"));
    }
    return new RunningLevel.Start(
        opened.find("region", Long.class).map(Long::intValue).orElse(-1),
        opened
            .find("spawn_set", Long.class)
            .map(Long::intValue)
            .orElse(RunningLevel.Start.UNSCRIPTED.spawnSet()),
        false);
  }
}
