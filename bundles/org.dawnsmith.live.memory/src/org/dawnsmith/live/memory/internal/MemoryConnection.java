package org.dawnsmith.live.memory.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.Connection;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.GameView;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LinkStatus.State;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.memory.internal.platform.Processes;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.live.questions.Answerer;
import org.dawnsmith.live.questions.Questions;

/** Stays attached to the game of an installation: to the one that runs now, and to the next. */
final class MemoryConnection implements Connection, GameView, Answerer {
  private static final int SEARCH_MILLIS = 1000;
  private static final int LIVENESS_MILLIS = 250;

  private final SharedMemory memory;
  private final LinkTarget target;
  private final Questions questions = new Questions();
  private final List<Problem> problems = new ArrayList<>();

  /** Also the lock for itself. */
  private final Placements placements = new Placements();

  private volatile GameState state = GameState.NONE;
  private Optional<Attachment> attachment = Optional.empty();
  private LinkStatus unattached = LinkStatus.of(State.WAITING, "Waiting for the game");
  private LinkStatus attached = unattached;
  private long nextLook;
  private long lastHeard;

  MemoryConnection(SharedMemory memory, LinkTarget target) {
    this.memory = memory;
    this.target = target;
    if (!target.waitsForGame()) {
      attachment = Optional.of(new Attachment(memory, GameFinder.one(memory, target)));
    }
  }

  @Override
  public GameState state() {
    return state;
  }

  @Override
  public void readPlacements(Consumer<Placements> reader) {
    synchronized (placements) {
      reader.accept(placements);
    }
  }

  @Override
  public Questions questions() {
    return questions;
  }

  @Override
  public LinkStatus poll() {
    try {
      if (memory.now() >= nextLook) {
        look();
      }
      return attachment.isPresent() ? read(attachment.get()) : unattached;
    } catch (InternalError cutShort) {
      // How the JVM reports a mapped file that another program has truncated.
      return renew();
    }
  }

  @Override
  public void close() {
    Optional<Attachment> old = attachment;
    attachment = Optional.empty();
    state = GameState.NONE;
    attached = unattached;
    synchronized (placements) {
      placements.reset(false);
    }
    old.ifPresent(Attachment::close);
  }

  private void look() {
    if (attachment.isEmpty()) {
      attach();
    } else if (attachment.get().lastHeard() != lastHeard) {
      // A game that writes frames is running, and asking the system costs more than a poll.
      lastHeard = attachment.get().lastHeard();
    } else if (!Processes.isRunning(attachment.get().game().handle())) {
      close();
      unattached =
          target.processId().isPresent()
              ? exited()
              : LinkStatus.of(State.WAITING, "The game has exited; waiting for it to start again");
    }
    nextLook = memory.now() + (attachment.isPresent() ? LIVENESS_MILLIS : SEARCH_MILLIS);
  }

  private void attach() {
    try {
      Optional<GameProcess> game = GameFinder.atMostOne(memory, target);
      attachment = game.map(process -> new Attachment(memory, process));
      unattached =
          game.isEmpty() && target.processId().isPresent()
              ? exited()
              : LinkStatus.of(State.WAITING, "Waiting for the game");
    } catch (Refusal refusal) {
      unattached = new LinkStatus(State.WAITING, "Cannot attach yet", List.of(refusal.problem()));
    }
  }

  private LinkStatus exited() {
    return LinkStatus.of(
        State.ENDED, "The game (process " + target.processId().orElseThrow() + ") has exited");
  }

  private LinkStatus read(Attachment open) {
    problems.clear();
    state = open.poll(questions, placements, problems);
    boolean isLive = state.frame().isPresent();
    if (open.isBeyondRepair(isLive && problems.isEmpty())) {
      return renew();
    }
    if (!isLive) {
      return new LinkStatus(State.WAITING, "No camera data from " + open.game(), problems);
    }
    if (attached.state() != State.LIVE || !problems.isEmpty() || !attached.problems().isEmpty()) {
      attached = new LinkStatus(State.LIVE, "Attached to " + open.game(), problems);
    }
    return attached;
  }

  /** The pause lets the game see the heartbeats stop, and let go of the old mappings. */
  private LinkStatus renew() {
    close();
    nextLook = memory.now() + SEARCH_MILLIS;
    unattached =
        new LinkStatus(
            State.WAITING,
            "Attaching again",
            List.of(Problem.warning("The link's memory was damaged, and is being set up again")));
    return unattached;
  }
}
