package org.dawnsmith.simulator.script;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.simulator.world.Slot;
import org.dawnsmith.simulator.world.World;

/**
 * A controller in a Lua state of its own. It changes nothing outside itself; its callbacks only
 * answer with what to change.
 */
final class Program implements AutoCloseable {
  private final Set<String> modsUsed = new HashSet<>();
  private final LuaState lua;
  private final World.Start start;

  /** What a callback that returned wants. */
  record Commit(MissionState state, List<Request> requests) {}

  /** Compiles the controller and runs its top-level code. */
  Program(Scripting scripting, Activity activity, ScriptFiles.Source controller)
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
      start = startOf(lua.call("open", "runtime_error").orElse(Table.EMPTY));
    } catch (ScriptFailure failure) {
      lua.close();
      throw failure;
    }
  }

  World.Start start() {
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
                    answer.table("requests").list().stream().map(Request::new).toList()));
  }

  @Override
  public void close() {
    lua.close();
  }

  private static World.Start startOf(Table opened) throws ScriptFailure {
    if (!opened.text("invalid").isEmpty()) {
      throw new ScriptFailure("invalid_program", opened.text("invalid"));
    }
    return new World.Start(
        opened.find("region", Long.class).map(Long::intValue).orElse(-1),
        opened
            .find("spawn_set", Long.class)
            .map(Long::intValue)
            .orElse(World.Start.UNSCRIPTED.spawnSet()),
        false);
  }
}
