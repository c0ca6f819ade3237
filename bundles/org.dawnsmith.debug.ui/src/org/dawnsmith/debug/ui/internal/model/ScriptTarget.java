package org.dawnsmith.debug.ui.internal.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.debug.internal.wire.ToGame;
import org.dawnsmith.debug.ui.internal.DebugUi;
import org.dawnsmith.debug.ui.internal.ScriptCopies;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IMarkerDelta;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.IBreakpointManagerListener;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.debug.core.model.IDebugTarget;
import org.eclipse.debug.core.model.IMemoryBlock;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.IThread;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A simulated game, which is told of every change to the breakpoints. */
@NonNullByDefault({})
public final class ScriptTarget extends SteppedElement
    implements IDebugTarget, IBreakpointManagerListener {
  private final IBreakpointManager breakpoints = DebugPlugin.getDefault().getBreakpointManager();
  private final IProcess process;
  private final GameQuestions game;
  private final ScriptCopies scripts;
  private final ScriptThread thread;
  private volatile boolean hasEnded;

  public ScriptTarget(IProcess process, GameQuestions game, ScriptCopies scripts) {
    super(null);
    this.process = process;
    this.game = game;
    this.scripts = scripts;
    thread = new ScriptThread(this, game);
  }

  /** Joins the launch, and lets the game start its script. */
  public void begin() {
    getLaunch().setSourceLocator(frame -> frame instanceof ScriptFrame ours ? ours.file() : null);
    getLaunch().addDebugTarget(this);
    breakpoints.addBreakpointListener(this);
    breakpoints.addBreakpointManagerListener(this);
    fireCreationEvent();
    sendBreakpoints();
  }

  public void end() {
    hasEnded = true;
    breakpoints.removeBreakpointListener(this);
    breakpoints.removeBreakpointManagerListener(this);
    thread.end();
    fireTerminateEvent();
  }

  @Override
  public ScriptThread thread() {
    return thread;
  }

  boolean hasEnded() {
    return hasEnded;
  }

  @Override
  public IDebugTarget getDebugTarget() {
    return this;
  }

  @Override
  public ILaunch getLaunch() {
    return process.getLaunch();
  }

  @Override
  public IProcess getProcess() {
    return process;
  }

  @Override
  public String getName() {
    return "Simulated game";
  }

  @Override
  public IThread[] getThreads() {
    return hasEnded ? new IThread[0] : new IThread[] {thread};
  }

  @Override
  public boolean hasThreads() {
    return !hasEnded;
  }

  @Override
  public boolean supportsBreakpoint(IBreakpoint breakpoint) {
    return breakpoint instanceof ScriptBreakpoint;
  }

  @Override
  public void breakpointAdded(IBreakpoint breakpoint) {
    sendBreakpoints();
  }

  @Override
  public void breakpointRemoved(IBreakpoint breakpoint, IMarkerDelta delta) {
    sendBreakpoints();
  }

  @Override
  public void breakpointChanged(IBreakpoint breakpoint, IMarkerDelta delta) {
    sendBreakpoints();
  }

  @Override
  public void breakpointManagerEnablementChanged(boolean enabled) {
    sendBreakpoints();
  }

  @Override
  public boolean canDisconnect() {
    return false;
  }

  @Override
  public void disconnect() throws DebugException {
    notSupported(
        "The debugger cannot disconnect from a game that the IDE launched; stop the game instead",
        null);
  }

  @Override
  public boolean isDisconnected() {
    return false;
  }

  @Override
  public boolean supportsStorageRetrieval() {
    return false;
  }

  @Override
  public IMemoryBlock getMemoryBlock(long start, long length) throws DebugException {
    notSupported("A script has no memory to show", null);
    return null;
  }

  private void sendBreakpoints() {
    IBreakpoint[] all = breakpoints.getBreakpoints(DebugUi.BUNDLE);
    List<ScriptPlace> places =
        Stream.of(all)
            .filter(any -> breakpoints.isEnabled())
            .flatMap(breakpoint -> installed(breakpoint.getMarker()).stream())
            .toList();
    game.tell(new ToGame.Breakpoints(places));
  }

  private Optional<ScriptPlace> installed(IMarker marker) {
    return marker.getAttribute(IBreakpoint.ENABLED, false)
        ? scripts.installed(marker.getResource(), marker.getAttribute(IMarker.LINE_NUMBER, 0))
        : Optional.empty();
  }
}
