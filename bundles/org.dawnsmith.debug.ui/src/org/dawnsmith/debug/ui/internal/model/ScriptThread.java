package org.dawnsmith.debug.ui.internal.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.debug.internal.wire.ToGame;
import org.dawnsmith.debug.internal.wire.ToGame.Stride;
import org.dawnsmith.debug.internal.wire.ToIde.Call;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.core.model.IThread;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** The mission's script, which has frames while it is paused. */
@NonNullByDefault({})
public final class ScriptThread extends SteppedElement implements IThread {
  private final GameQuestions game;
  private volatile List<ScriptFrame> frames = List.of();
  private volatile Stride stride = Stride.RUN;

  /** Those of the last pause. A frame that lives on stays the same object, as views expect. */
  private List<ScriptFrame> earlier = List.of();

  ScriptThread(ScriptTarget target, GameQuestions game) {
    super(target);
    this.game = game;
  }

  /** The innermost first; none while the script runs. */
  public List<ScriptFrame> frames() {
    return frames;
  }

  public synchronized void paused(int pause, boolean atBreakpoint, List<Call> calls) {
    var next = new ArrayList<ScriptFrame>();
    for (int index = 0; index < calls.size(); index++) {
      int before = index + earlier.size() - calls.size();
      ScriptFrame frame =
          before >= 0 && earlier.get(before).isIn(calls.get(index))
              ? earlier.get(before)
              : new ScriptFrame(this);
      frame.moveTo(calls.get(index), new FetchedVariables(this, pause, index + 1));
      next.add(frame);
    }
    frames = List.copyOf(next);
    earlier = frames;
    int step = stride == Stride.RUN ? DebugEvent.CLIENT_REQUEST : DebugEvent.STEP_END;
    fireSuspendEvent(atBreakpoint ? DebugEvent.BREAKPOINT : step);
  }

  /** Lets a paused script go on. */
  public synchronized void go(Stride wanted) {
    if (isSuspended()) {
      frames = List.of();
      stride = wanted;
      fireResumeEvent(
          switch (wanted) {
            case RUN -> DebugEvent.CLIENT_REQUEST;
            case INTO -> DebugEvent.STEP_INTO;
            case OVER -> DebugEvent.STEP_OVER;
            case OUT -> DebugEvent.STEP_RETURN;
          });
      game.tell(new ToGame.Resume(wanted));
    }
  }

  /** The value of a name in the innermost call that is in a script. It waits for the game. */
  public Optional<String> describe(Path script, List<String> names) {
    return frames.stream()
        .filter(frame -> frame.file().equals(script))
        .findFirst()
        .flatMap(
            frame ->
                frame.textOf(names).map(text -> text + "\nas " + frame.getName() + " sees it"));
  }

  GameQuestions game() {
    return game;
  }

  Stride stride() {
    return stride;
  }

  void stopAtNextLine() {
    game.tell(new ToGame.Suspend());
  }

  synchronized void end() {
    frames = List.of();
    stride = Stride.RUN;
    fireTerminateEvent();
  }

  @Override
  ScriptThread thread() {
    return this;
  }

  @Override
  public String getName() {
    return "Mission script";
  }

  @Override
  public IStackFrame[] getStackFrames() {
    return frames.toArray(IStackFrame[]::new);
  }

  @Override
  public boolean hasStackFrames() {
    return isSuspended();
  }

  @Override
  public IStackFrame getTopStackFrame() {
    return frames.stream().findFirst().orElse(null);
  }

  @Override
  public int getPriority() {
    return 0;
  }

  @Override
  public IBreakpoint[] getBreakpoints() {
    return new IBreakpoint[0];
  }
}
