package org.dawnsmith.debug.internal.game;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.debug.internal.wire.ToGame;
import org.dawnsmith.debug.internal.wire.ToGame.Stride;
import org.dawnsmith.debug.internal.wire.ToIde;
import org.dawnsmith.missions.internal.lua.LuaState;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.lua.Probe;

/**
 * The host of {@code pauses.lua}. A pause holds the game's thread inside Lua's line hook. Only Lua
 * can read the frames, so each question about them goes back to it as the result of a call.
 */
final class ScriptPauses implements Probe {
  private static final int IDLE_MILLIS = 16;

  private final IdeRequests requests;
  private final Consumer<ToIde> ide;
  private final Function<ScriptPlace, Standstill> stop;
  private final Consumer<ToGame> otherwise;
  private Optional<Standstill> standstill = Optional.empty();
  private int pauses;
  private int question;

  /**
   * @param otherwise gets the requests that are not about the present pause
   */
  ScriptPauses(
      IdeRequests requests,
      Consumer<ToIde> ide,
      Function<ScriptPlace, Standstill> stop,
      Consumer<ToGame> otherwise) {
    this.requests = requests;
    this.ide = ide;
    this.stop = stop;
    this.otherwise = otherwise;
  }

  @Override
  public LuaState.Chunk chunk() {
    return LuaState.Chunk.resource(ScriptPauses.class, "pauses");
  }

  @Override
  public Map<String, Object> host() {
    LuaState.Service breakpoints =
        file -> Optional.of(requests.breakpointsIn(Path.of((String) file.orElseThrow())));
    LuaState.Service suspend = nothing -> Optional.of(requests.takesSuspend());
    LuaState.Service pause = table -> Optional.of(pause((LuaTableCopy) table.orElseThrow()));
    LuaState.Service answer = list -> Optional.of(answer((LuaTableCopy) list.orElseThrow()));
    return Map.of(
        "breakpoints", breakpoints, "takes_suspend", suspend, "pause", pause, "answer", answer);
  }

  private Map<String, Object> pause(LuaTableCopy state) {
    List<ToIde.Call> calls =
        state.table("calls").list().stream()
            .map(
                call ->
                    new ToIde.Call(
                        call.text("name"),
                        new ScriptPlace(call.text("file"), (int) call.integer("line"))))
            .toList();
    requests.takesSuspend(); // This pause answers it.
    standstill = Optional.of(stop.apply(calls.getFirst().place()));
    ide.accept(new ToIde.Paused(++pauses, state.is("at_breakpoint"), calls));
    return nextWish();
  }

  private Map<String, Object> answer(LuaTableCopy bindings) {
    ide.accept(
        new ToIde.Answer(
            question,
            bindings.list().stream()
                .map(
                    binding ->
                        new ToIde.Binding(
                            binding.text("name"),
                            binding.text("type"),
                            binding.text("text"),
                            (int) binding.integer("reference")))
                .toList(),
            ""));
    return nextWish();
  }

  private Map<String, Object> nextWish() {
    while (!requests.hasEnded()) {
      Optional<ToGame> request = requests.next(IDLE_MILLIS);
      if (request.orElse(null) instanceof ToGame.Resume resume) {
        return goOn(resume.stride());
      } else if (request.orElse(null) instanceof ToGame.Expand expand && expand.pause() == pauses) {
        question = expand.question();
        return Map.of("reference", expand.reference());
      }
      request.ifPresent(otherwise);
      if (!standstill.orElseThrow().idle()) {
        requests.end();
      }
    }
    return goOn(Stride.RUN);
  }

  private Map<String, Object> goOn(Stride stride) {
    standstill.ifPresent(Standstill::close);
    standstill = Optional.empty();
    return Map.of("stride", stride.name());
  }
}
