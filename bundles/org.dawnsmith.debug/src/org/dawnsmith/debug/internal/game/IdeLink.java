package org.dawnsmith.debug.internal.game;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.debug.internal.wire.DebugPipe;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.debug.internal.wire.ToGame;
import org.dawnsmith.debug.internal.wire.ToIde;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionOptions;
import org.dawnsmith.missions.internal.MissionRun;
import org.dawnsmith.missions.internal.MissionState;
import org.dawnsmith.missions.internal.trace.TraceEntry;

/** Shows a mission to the IDE that launched the game. For the game's thread. */
public final class IdeLink {
  private final DebugPipe<ToGame, ToIde> pipe;
  private final IdeRequests requests;
  private Supplier<Optional<MissionRun>> mission = Optional::empty;
  private MissionState shown = MissionState.FRESH;
  private boolean hasSentForms;

  public IdeLink(InputStream fromIde, PrintWriter toIde) {
    pipe = DebugPipe.ofGame(fromIde, toIde);
    requests = new IdeRequests(pipe);
  }

  /**
   * Adds the debugger to the options of a mission that has yet to be made, once the IDE has named
   * its breakpoints.
   *
   * @param run gives that mission, if the level has one
   * @param stop is called when the script pauses at a line
   */
  public void watch(
      MissionOptions options,
      Supplier<Optional<MissionRun>> run,
      Function<ScriptPlace, Standstill> stop) {
    mission = run;
    Function<ScriptPlace, Standstill> showAndStop =
        place -> {
          showState();
          return stop.apply(place);
        };
    options
        .listen(this::show)
        .probe(new ScriptPauses(requests, pipe::send, showAndStop, this::answer));
    requests.awaitBreakpoints();
  }

  /** To be called before each start of the mission. */
  public void begin() {
    pipe.send(new ToIde.Began());
    shown = MissionState.FRESH;
  }

  /** One frame's work. */
  public void serve() {
    for (Optional<ToGame> next = requests.next(0); next.isPresent(); next = requests.next(0)) {
      answer(next.get());
    }
    showState();
  }

  private void showState() {
    mission
        .get()
        .ifPresent(
            run -> {
              if (!hasSentForms) {
                hasSentForms = true;
                pipe.send(new ToIde.Injectable(InjectedEvents.forms(run.facts().sdk())));
              }
              if (!run.state().equals(shown)) {
                shown = run.state();
                pipe.send(TraceRows.of(shown));
              }
            });
  }

  private void show(TraceEntry entry) {
    pipe.send(TraceRows.of(entry));
    if (entry.kind() == TraceEntry.Kind.FAULT && !"reload".equals(entry.values().get("stage"))) {
      mission.get().flatMap(MissionRun::fault).map(TraceRows::of).ifPresent(pipe::send);
    } else if (entry.kind() == TraceEntry.Kind.SCRIPT && entry.name().equals("on_load")) {
      pipe.send(new ToIde.Reloaded());
    }
  }

  private void answer(ToGame request) {
    if (request instanceof ToGame.Inject event) {
      pipe.send(new ToIde.Answer(event.question(), List.of(), refusalOf(event)));
    } else if (request instanceof ToGame.Expand late) {
      pipe.send(new ToIde.Answer(late.question(), List.of(), "The script is no longer paused"));
    }
  }

  /** Injects an event, and answers with no text if that worked. */
  private String refusalOf(ToGame.Inject event) {
    try {
      MissionRun run =
          mission
              .get()
              .filter(started -> started.isStarted() && started.fault().isEmpty())
              .orElseThrow(() -> new Refusal("No script is running"));
      String callback = EventType.named(event.event()).callback();
      if (!run.program().orElseThrow().has(callback)) {
        throw new Refusal("The script has no " + callback + ", so it would not hear the event");
      }
      run.inject(event.event(), InjectedEvents.read(event.event(), event.fields()));
      return "";
    } catch (Refusal refused) {
      return refused.getMessage();
    }
  }
}
