package org.dawnsmith.debug.ui.internal.model;

import org.dawnsmith.debug.internal.wire.ToGame.Stride;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.model.IDebugTarget;
import org.eclipse.debug.core.model.IStep;
import org.eclipse.debug.core.model.ISuspendResume;
import org.eclipse.debug.core.model.ITerminate;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** The game, its script or a frame. Whichever is selected, the commands act on the one script. */
@NonNullByDefault({})
abstract class SteppedElement extends ScriptElement implements IStep, ISuspendResume, ITerminate {
  SteppedElement(IDebugTarget target) {
    super(target);
  }

  abstract ScriptThread thread();

  @Override
  public boolean isSuspended() {
    return !thread().frames().isEmpty();
  }

  @Override
  public boolean isStepping() {
    return !isSuspended() && thread().stride() != Stride.RUN;
  }

  @Override
  public boolean canSuspend() {
    return !isTerminated() && !isSuspended();
  }

  @Override
  public void suspend() {
    thread().stopAtNextLine();
  }

  @Override
  public boolean canResume() {
    return isSuspended();
  }

  @Override
  public void resume() {
    thread().go(Stride.RUN);
  }

  @Override
  public boolean canStepInto() {
    return isSuspended();
  }

  @Override
  public void stepInto() {
    thread().go(Stride.INTO);
  }

  @Override
  public boolean canStepOver() {
    return isSuspended();
  }

  @Override
  public void stepOver() {
    thread().go(Stride.OVER);
  }

  @Override
  public boolean canStepReturn() {
    return isSuspended();
  }

  @Override
  public void stepReturn() {
    thread().go(Stride.OUT);
  }

  @Override
  public boolean isTerminated() {
    return ((ScriptTarget) getDebugTarget()).hasEnded();
  }

  @Override
  public boolean canTerminate() {
    return !isTerminated();
  }

  @Override
  public void terminate() throws DebugException {
    getDebugTarget().getProcess().terminate();
  }
}
