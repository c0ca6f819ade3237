package org.dawnsmith.live.ui.internal;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LinkStatus.State;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.internal.link.LiveLink;
import org.dawnsmith.live.internal.link.WatchedGame;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.SessionLink;
import org.dawnsmith.ui.internal.UiEvent;
import org.dawnsmith.ui.internal.UserFocus;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;

/** The IDE's one link to a game, which views follow. For the UI thread. */
@Creatable
@Singleton
public final class Live implements SessionLink {

  private static final LinkStatus DETACHED = LinkStatus.of(State.ENDED, "Not attached to a game");

  private final UiEvent<Live> polled = new UiEvent<>();
  private final AtomicBoolean isDue = new AtomicBoolean();
  private final LiveWorld world;
  private Optional<LiveLink> link = Optional.empty();
  private Optional<BackgroundTask<LiveLink>> opening = Optional.empty();
  private Optional<ProjectSession> owner = Optional.empty();
  private Optional<Runnable> owed = Optional.empty();
  private Runnable stopFollowingOwner = () -> {};
  private LinkStatus status = DETACHED;

  @Inject
  Live(UserFocus focus) {
    world = new LiveWorld(focus);
    // The heartbeats must say goodbye, and the mappings' files go.
    PlatformUI.getWorkbench().getDisplay().disposeExec(() -> link.ifPresent(LiveLink::close));
  }

  /** The game of a project, which need not run yet. */
  static LinkTarget targetOf(ProjectState project) {
    return LinkTarget.NONE.withGameFolder(project.game().files().folder());
  }

  /** Fires after each poll of the link, and when it starts or ends. */
  public UiEvent<Live> polled() {
    return polled;
  }

  public LinkStatus status() {
    return status;
  }

  /** Those of the link, and those of showing what it brings. */
  public List<Problem> problems() {
    return Stream.concat(status.problems().stream(), world.mirror().problems().stream()).toList();
  }

  public boolean isAttached() {
    return link.isPresent() || opening.isPresent();
  }

  /** Empty without a link, or with one that cannot watch the game. */
  public Optional<WatchedGame> game() {
    return link.map(LiveLink::game).filter(WatchedGame::isMirrored);
  }

  /** The one that the IDE is attached through. */
  public Optional<Contribution> transport() {
    return link.map(LiveLink::transport);
  }

  public GameState state() {
    return game().map(WatchedGame::state).orElse(GameState.NONE);
  }

  public LiveWorld world() {
    return world;
  }

  /** Attaches to a project's game, now or whenever it starts, until that project closes. */
  public void attach(ProjectSession session, Contribution transport) {
    if (isAttached()) {
      return;
    }
    owner = Optional.of(session);
    session.addLink(this);
    stopFollowingOwner.run();
    stopFollowingOwner = session.closed().listen(closed -> detach());
    // Never abandoned, since a link that has opened must be closed again.
    BackgroundTask<LiveLink> work =
        session.read(
            "Attach to the Game",
            (project, monitor) -> LiveLink.open(transport, targetOf(project).waitingForGame()));
    opening = Optional.of(work);
    work.onDone(opened -> take(opened, opening.equals(Optional.of(work))))
        .onRefused(
            refusal ->
                status =
                    new LinkStatus(State.ENDED, DETACHED.summary(), List.of(refusal.problem())))
        .onEnd(
            () -> {
              opening = opening.filter(other -> other != work);
              follow();
            })
        .start();
    polled.fire(this);
  }

  @Override
  public boolean isFor(ProjectSession session) {
    return isAttached() && owner.equals(Optional.of(session));
  }

  /** Runs something now if the game answers, or else once it does. Only the last one waits. */
  void whenLive(Runnable work) {
    owed = Optional.of(work);
    payOwed();
  }

  public void detach() {
    link.ifPresent(LiveLink::detach);
    link = Optional.empty();
    opening = Optional.empty();
    owed = Optional.empty();
    status = DETACHED;
    follow();
  }

  private void take(LiveLink opened, boolean isWanted) {
    if (!isWanted) {
      opened.detach();
      return;
    }
    link = Optional.of(opened);
    opened.addListener(
        () -> {
          if (isDue.compareAndSet(false, true)) {
            BackgroundTask.onUi(this::follow);
          }
        });
  }

  private void follow() {
    isDue.set(false);
    link.ifPresent(
        open -> {
          open.setPace(pace());
          status = open.status();
        });
    link = link.filter(open -> status.state() != State.ENDED);
    world.follow(game());
    polled.fire(this);
    payOwed();
  }

  private void payOwed() {
    if (status.state() == State.LIVE && owed.orElse(null) instanceof Runnable work) {
      owed = Optional.empty();
      work.run();
    }
  }

  private static LiveLink.Pace pace() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    if (Stream.of(workbench.getWorkbenchWindows())
        .map(IWorkbenchWindow::getShell)
        .allMatch(shell -> shell == null || shell.getMinimized())) {
      return LiveLink.Pace.MINIMISED;
    }
    return workbench.getDisplay().getActiveShell() == null
        ? LiveLink.Pace.UNFOCUSED
        : LiveLink.Pace.FOCUSED;
  }
}
