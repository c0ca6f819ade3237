package org.dawnsmith.live.ui.internal.edit;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.live.internal.link.Transports;
import org.dawnsmith.live.ui.internal.Live;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UiEvent;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.e4.core.di.annotations.Creatable;

/**
 * Runs and stops the game, of which the IDE has one at a time, and keeps the live link attached to
 * it. For the UI thread; the work is done in jobs.
 */
@Creatable
@Singleton
public final class GameRuns {
  /** The projects whose run has yet to begin, so that a burst of changes restarts the game once. */
  private final Set<ProjectSession> due = ConcurrentHashMap.newKeySet();

  private final UiEvent<GameRuns> changed = new UiEvent<>();
  private final GameConsole console;
  private final Live live;

  /** Empty once the game has ended. */
  private Optional<ProjectSession> played = Optional.empty();

  private volatile Optional<StartPlace> start = Optional.empty();

  /** Another program than the simulated game may only be a launcher, so the link waits on. */
  private volatile boolean mayOutliveItsProcess;

  /** The runs that are building and installing, or are about to. */
  private final Set<Job> starting = new HashSet<>();

  @Inject
  GameRuns(GameConsole console, Live live) {
    this.live = live;
    this.console = console;
    DebugPlugin.getDefault()
        .addDebugEventListener(
            events -> {
              if (Stream.of(events)
                  .mapToInt(DebugEvent::getKind)
                  .anyMatch(kind -> kind == DebugEvent.CREATE || kind == DebugEvent.TERMINATE)) {
                BackgroundTask.onUi(this::follow);
              }
            });
  }

  /** Fires when a run begins, when its game starts, and when that ends. */
  public UiEvent<GameRuns> changed() {
    return changed;
  }

  /** Stops the game if it runs, then builds, installs and launches. */
  public void run(ProjectSession session, Optional<StartPlace> place) {
    start = place;
    restart(session);
  }

  /** As {@link #run}, from the place of the last run. */
  public void restart(ProjectSession session) {
    if (due.add(session)) {
      BackgroundTask<ILaunch> task =
          session.read(
              "Run " + session.resource().getName(),
              (project, monitor) -> relaunch(session, monitor));
      starting.add(task.job());
      played = Optional.of(session);
      Contribution transport = live.transport().orElseGet(Transports::first);
      live.detach();
      changed.fire(this);
      console.show();
      task.onDone(launch -> live.attach(session, transport))
          .onEnd(
              () -> {
                due.remove(session);
                starting.remove(task.job());
                follow();
              })
          .start();
    }
  }

  /** Ends the game, and any run that has not launched one yet. */
  public void stop() {
    List.copyOf(starting).forEach(Job::cancel);
    new BackgroundTask<>("Stop the Game", monitor -> terminate()).start();
  }

  /** Whether a run is building and installing. */
  public boolean isStarting() {
    return !starting.isEmpty();
  }

  /** Whether the game that is starting or running is a project's. */
  public boolean isOf(ProjectSession session) {
    return played.equals(Optional.of(session));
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

  /** Whether a project's Run Settings name no other program. */
  static boolean isSimulated(ProjectSession session) {
    try {
      return configuration(session).getAttribute(GameLaunch.PROGRAM, "").isBlank();
    } catch (CoreException e) {
      throw refusal(e);
    }
  }

  static Refusal refusal(CoreException cause) {
    return new Refusal(Problem.error(cause.getStatus().getMessage()), cause);
  }

  private void follow() {
    if (!isStarting() && !isRunning()) {
      if (played.filter(live::isFor).isPresent() && !mayOutliveItsProcess) {
        live.detach();
      }
      played = Optional.empty();
    }
    changed.fire(this);
  }

  private synchronized ILaunch relaunch(ProjectSession session, IProgressMonitor monitor) {
    terminate();
    due.remove(session);
    try {
      // As a private one, it is not offered for Eclipse's own launch dialog and favourites.
      ILaunchConfigurationWorkingCopy hidden = configuration(session).getWorkingCopy();
      hidden.setAttribute(ILaunchManager.ATTR_PRIVATE, true);
      mayOutliveItsProcess = !isSimulated(session);
      hidden.setAttribute(GameLaunch.START, start.map(StartPlace::options).orElse(List.of()));
      ILaunch launch = hidden.launch(ILaunchManager.RUN_MODE, monitor);
      if (monitor.isCanceled()) {
        // Eclipse forgets a cancelled launch, so Stop would not find a game that has just started.
        launch.terminate();
        throw new OperationCanceledException();
      }
      return launch;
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
