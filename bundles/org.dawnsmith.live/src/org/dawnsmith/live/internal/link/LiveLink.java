package org.dawnsmith.live.internal.link;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.live.Connection;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LinkStatus.State;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.Transport;
import org.eclipse.core.runtime.OperationCanceledException;

/**
 * One connection and the thread that polls it, so that its heartbeat never depends on how busy the
 * caller is. Any thread may use it.
 */
public final class LiveLink implements AutoCloseable {
  private static final LinkStatus DETACHED = LinkStatus.of(State.ENDED, "Detached");
  private static final Duration CLOSE_LIMIT = Duration.ofSeconds(5);

  /** How closely the user is watching. */
  public enum Pace {
    FOCUSED(33),
    UNFOCUSED(100),
    /** A transport that pauses gets no polls, so the game stops serving it. */
    MINIMISED(100);

    private final long nanos;

    Pace(int millis) {
      nanos = TimeUnit.MILLISECONDS.toNanos(millis);
    }
  }

  private final Contribution transport;
  private final Connection connection;
  private final WatchedGame game;
  private final boolean pauses;
  private final Thread thread = Thread.ofPlatform().name("Live link").daemon().unstarted(this::run);
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private volatile LinkStatus status = LinkStatus.of(State.WAITING, "Connecting");
  private volatile Pace pace = Pace.FOCUSED;
  private volatile boolean closing;

  private LiveLink(Contribution transport, Connection connection) {
    this.transport = transport;
    this.connection = connection;
    game = new WatchedGame(transport, connection);
    pauses = transport.attribute("pauses").filter("true"::equals).isPresent();
  }

  /**
   * Connects through an installed transport. Not for the UI thread.
   *
   * @throws Refusal if the transport refuses or fails
   */
  public static LiveLink open(Contribution transport, LinkTarget target) {
    return over(transport, transport.call(() -> transport.create(Transport.class).connect(target)));
  }

  static LiveLink over(Contribution transport, Connection connection) {
    var link = new LiveLink(transport, connection);
    link.thread.start();
    return link;
  }

  public LinkStatus status() {
    return status;
  }

  public Contribution transport() {
    return transport;
  }

  public WatchedGame game() {
    return game;
  }

  /** The listener runs on the link's thread after each poll and at the end, and must be quick. */
  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  public void setPace(Pace next) {
    pace = next;
  }

  /** Asks the link to end, and returns at once. */
  public void detach() {
    closing = true;
    LockSupport.unpark(thread);
  }

  /** Ends the link, and waits until the connection is closed. */
  @Override
  public void close() {
    detach();
    try {
      thread.join(CLOSE_LIMIT);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    LinkStatus last;
    try {
      last = transport.call(this::pollAndClose);
    } catch (Refusal refusal) {
      if (!(refusal.getCause() instanceof Refusal) && refusal.getCause() instanceof Throwable bug) {
        System.getLogger(LiveLink.class.getName())
            .log(System.Logger.Level.ERROR, "The live link failed", bug);
      }
      last = new LinkStatus(State.ENDED, "The link failed", List.of(refusal.problem()));
    }
    publish(last);
  }

  private LinkStatus pollAndClose() {
    try (connection) {
      return pollToTheEnd();
    } catch (OperationCanceledException canceled) {
      return DETACHED;
    }
  }

  private LinkStatus pollToTheEnd() {
    while (!closing) {
      game.beforePoll();
      LinkStatus next =
          pauses && pace == Pace.MINIMISED
              ? LinkStatus.of(State.PAUSED, "Paused while the window is minimised")
              : connection.poll();
      if (next.state() == State.ENDED) {
        return next;
      }
      publish(next);
      LockSupport.parkNanos(pace.nanos);
    }
    return DETACHED;
  }

  private void publish(LinkStatus next) {
    status = next;
    listeners.forEach(Runnable::run);
  }
}
