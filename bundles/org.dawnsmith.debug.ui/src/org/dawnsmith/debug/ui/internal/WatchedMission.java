package org.dawnsmith.debug.ui.internal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.dawnsmith.debug.internal.wire.DebugPipe;
import org.dawnsmith.debug.internal.wire.ToGame;
import org.dawnsmith.debug.internal.wire.ToIde;
import org.dawnsmith.debug.internal.wire.ToIde.EventForm;
import org.dawnsmith.debug.ui.internal.model.GameQuestions;
import org.dawnsmith.debug.ui.internal.model.ScriptTarget;
import org.dawnsmith.debug.ui.internal.model.ScriptThread;
import org.dawnsmith.ui.internal.ProjectSession;
import org.eclipse.debug.core.model.IProcess;

/** The mission of one launched game. What it has recorded stays after the game has ended. */
public final class WatchedMission {
  private final DebugPipe<ToIde, ToGame> pipe;
  private final ScriptCopies scripts;
  private final GameQuestions questions;
  private final ScriptTarget target;
  private final MissionRecord record = new MissionRecord();
  private volatile List<EventForm> injectable = List.of();

  WatchedMission(IProcess process, DebugPipe<ToIde, ToGame> pipe, ScriptCopies scripts) {
    this.pipe = pipe;
    this.scripts = scripts;
    questions = new GameQuestions(pipe::send);
    target = new ScriptTarget(process, questions, scripts);
  }

  public ProjectSession project() {
    return scripts.project();
  }

  public MissionRecord record() {
    return record;
  }

  public ScriptThread thread() {
    return target.thread();
  }

  public List<EventForm> injectable() {
    return injectable;
  }

  /** Completes with the reason for a refusal, if there is one. */
  public CompletableFuture<Optional<String>> inject(String event, Map<String, String> fields) {
    return questions
        .ask(number -> new ToGame.Inject(number, event, fields))
        .thenApply(answer -> Optional.of(answer.refusal()).filter(text -> !text.isEmpty()));
  }

  /**
   * Reads on this thread until the game has ended.
   *
   * @param heard gets each message, once it has had its effect
   */
  void follow(Consumer<String> console, Consumer<ToIde> heard) {
    FaultMarker.clear(project().resource());
    target.begin();
    try {
      pipe.receive(
          message -> {
            take(message);
            heard.accept(message);
          },
          console);
    } finally {
      questions.end();
      target.end();
    }
  }

  private void take(ToIde message) {
    switch (message) {
      case ToIde.Began began -> {
        record.reset();
        FaultMarker.clear(project().resource());
      }
      case ToIde.Injectable forms -> injectable = forms.events();
      case ToIde.Traced row ->
          record.add(
              new ToIde.Traced(
                  row.millis(),
                  row.topic(),
                  row.name(),
                  row.subject(),
                  row.details(),
                  scripts.original(row.place())));
      case ToIde.Kept kept -> record.keep(kept);
      case ToIde.Faulted fault ->
          fail(
              new ToIde.Faulted(
                  fault.message(),
                  scripts.original(fault.place()),
                  scripts.originals(fault.traceback())));
      case ToIde.Reloaded reloaded -> {
        record.setFault(Optional.empty());
        FaultMarker.clear(project().resource());
      }
      case ToIde.Paused pause ->
          thread().paused(pause.number(), pause.atBreakpoint(), scripts.originals(pause.calls()));
      case ToIde.Answer answer -> questions.answered(answer);
    }
  }

  private void fail(ToIde.Faulted fault) {
    record.setFault(Optional.of(fault));
    FaultMarker.put(scripts, fault);
  }
}
