package org.dawnsmith.debug.ui.internal;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.dawnsmith.debug.internal.wire.DebugPipe;
import org.dawnsmith.debug.internal.wire.ToIde;
import org.dawnsmith.debug.ui.internal.model.ScriptThread;
import org.dawnsmith.debug.ui.internal.trace.TraceView;
import org.dawnsmith.lua.ui.internal.ScriptWorkspace;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.UiEvent;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.swt.widgets.Display;

/** Follows the simulated game that the IDE launched last, and tells the views. */
@Creatable
@Singleton
public final class ScriptDebugger {
  /** A busy script says far more than an eye can follow. */
  private static final int REFRESH_MILLIS = 100;

  private final UiEvent<ScriptDebugger> changed = new UiEvent<>();
  private final AtomicBoolean isRefreshDue = new AtomicBoolean();
  private volatile Optional<WatchedMission> mission = Optional.empty();

  /** Takes the stepping commands away again, which are there from a game's first pause on. */
  private Optional<Runnable> stepping = Optional.empty();

  @Inject
  ScriptDebugger(ScriptWorkspace workspace) {
    workspace.setPausedValues(
        (script, names) -> thread().flatMap(thread -> thread.describe(script, names)));
    DebugPlugin.getDefault().addDebugEventListener(events -> refreshSoon());
  }

  public Optional<WatchedMission> mission() {
    return mission;
  }

  /** The script of a game that has not ended. */
  public Optional<ScriptThread> thread() {
    return mission.map(WatchedMission::thread).filter(thread -> !thread.isTerminated());
  }

  public UiEvent<ScriptDebugger> changed() {
    return changed;
  }

  /**
   * Takes over the standard input and output of a game that was asked for the debugger's pipe.
   *
   * @param console gets each line of the game's log
   */
  public void attach(
      IProcess launched, Process game, ScriptCopies scripts, Consumer<String> console) {
    var watched =
        new WatchedMission(
            launched, DebugPipe.ofIde(game.getInputStream(), game.getOutputStream()), scripts);
    mission = Optional.of(watched);
    BackgroundTask.onUi(() -> UserFocus.page().ifPresent(DebugViewMenu::trimIn));
    Thread.ofPlatform()
        .name("Script debugger")
        .daemon()
        .start(() -> watched.follow(console, this::heard));
  }

  private void heard(ToIde message) {
    if (message instanceof ToIde.Paused pause) {
      BackgroundTask.onUi(() -> showPause(pause.atBreakpoint()));
    } else if (message instanceof ToIde.Faulted) {
      BackgroundTask.onUi(() -> Navigation.revealView(TraceView.ID));
    }
    refreshSoon();
  }

  private void showPause(boolean atBreakpoint) {
    if (atBreakpoint || stepping.isEmpty()) {
      Navigation.revealView(IDebugUIConstants.ID_DEBUG_VIEW);
      Navigation.revealView(IDebugUIConstants.ID_VARIABLE_VIEW);
      UserFocus.page().orElseThrow().getWorkbenchWindow().getShell().forceActive();
    }
    if (stepping.isEmpty()) {
      stepping = Optional.of(StepHandler.offer(this));
    }
  }

  private void refreshSoon() {
    if (!isRefreshDue.getAndSet(true)) {
      BackgroundTask.onUi(() -> Display.getCurrent().timerExec(REFRESH_MILLIS, this::refresh));
    }
  }

  private void refresh() {
    isRefreshDue.set(false);
    if (thread().isEmpty()) {
      stepping.ifPresent(Runnable::run);
      stepping = Optional.empty();
    }
    changed.fire(this);
  }
}
