package org.dawnsmith.live.ui.internal.edit;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UiEvent;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.e4.core.di.annotations.Creatable;

/** Runs and stops the game, of which the IDE has one at a time. The work is done in jobs. */
@Creatable
@Singleton
public final class GameRuns {
  /** The projects whose run has yet to begin, so that a burst of changes restarts the game once. */
  private final Set<ProjectSession> due = ConcurrentHashMap.newKeySet();

  private final UiEvent<GameRuns> changed = new UiEvent<>();
  private final GameConsole console;

  @Inject
  GameRuns(GameConsole console) {
    this.console = console;
    DebugPlugin.getDefault()
        .addDebugEventListener(
            events -> {
              if (Stream.of(events)
                  .mapToInt(DebugEvent::getKind)
                  .anyMatch(kind -> kind == DebugEvent.CREATE || kind == DebugEvent.TERMINATE)) {
                BackgroundTask.onUi(() -> changed.fire(this));
              }
            });
  }

  /** Fires when the game starts and when it ends. */
  public UiEvent<GameRuns> changed() {
    return changed;
  }

  /** Stops the game if it runs, then builds, installs and launches. */
  public void run(ProjectSession session) {
    if (due.add(session)) {
      console.show();
      session
          .read(
              "Run " + session.resource().getName(),
              (project, monitor) -> relaunch(session, monitor))
          .onEnd(() -> due.remove(session))
          .start();
    }
  }

  public void stop() {
    new BackgroundTask<>("Stop the Game", monitor -> terminate()).start();
  }

  public boolean isRunning() {
    return launches().anyMatch(launch -> !launch.isTerminated());
  }

  /** Whether a process is the game that {@link #run} started. */
  public static boolean hasLaunched(ProcessHandle process) {
    return launches()
        .flatMap(launch -> Stream.of(launch.getProcesses()))
        .anyMatch(launched -> launched instanceof LaunchedGame game && game.is(process));
  }

  /**
   * A project's launch configuration, which is made for the simulated game when it is first asked
   * for.
   */
  public static ILaunchConfiguration configuration(ProjectSession session) throws CoreException {
    String name = session.resource().getName();
    ILaunchConfigurationType type = manager().getLaunchConfigurationType(GameLaunch.TYPE);
    for (ILaunchConfiguration known : manager().getLaunchConfigurations(type)) {
      if (name.equals(known.getAttribute(GameLaunch.PROJECT, ""))) {
        return known;
      }
    }
    ILaunchConfigurationWorkingCopy made =
        type.newInstance(null, manager().generateLaunchConfigurationName(name));
    made.setAttribute(GameLaunch.PROJECT, name);
    made.setAttribute(DebugPlugin.ATTR_CONSOLE_ENCODING, "UTF-8");
    return made.doSave();
  }

  static Refusal refusal(CoreException cause) {
    return new Refusal(Problem.error(cause.getStatus().getMessage()), cause);
  }

  private synchronized ILaunch relaunch(ProjectSession session, IProgressMonitor monitor) {
    terminate();
    due.remove(session);
    try {
      // As a private one, it is not offered for Eclipse's own launch dialog and favourites.
      ILaunchConfigurationWorkingCopy hidden = configuration(session).getWorkingCopy();
      hidden.setAttribute(ILaunchManager.ATTR_PRIVATE, true);
      return hidden.launch(ILaunchManager.RUN_MODE, monitor);
    } catch (CoreException e) {
      throw refusal(e);
    }
  }

  private synchronized List<ILaunch> terminate() {
    List<ILaunch> all = launches().toList();
    try {
      for (ILaunch launch : all) {
        launch.terminate();
        manager().removeLaunch(launch);
      }
    } catch (CoreException e) {
      throw refusal(e);
    }
    return all;
  }

  private static Stream<ILaunch> launches() {
    return Stream.of(manager().getLaunches()).filter(launch -> launch.getProcesses().length > 0);
  }

  private static ILaunchManager manager() {
    return DebugPlugin.getDefault().getLaunchManager();
  }
}
