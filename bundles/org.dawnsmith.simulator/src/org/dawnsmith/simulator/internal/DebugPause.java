package org.dawnsmith.simulator.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.dawnsmith.debug.internal.game.Standstill;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.simulator.internal.link.GameTransport;

/**
 * The game while its script is paused in the debugger. That happens in the middle of a frame, so
 * the links and the window are served from here.
 */
public final class DebugPause {
  private final LongSupplier clock;
  private final List<GameTransport.Serving> links;
  private final GameLog log;
  private final Runnable serveLinks;
  private BooleanSupplier idleWork = () -> true;
  private Optional<ScriptPlace> place = Optional.empty();
  private long since;
  private long earlierMillis;

  DebugPause(
      LongSupplier clock, List<GameTransport.Serving> links, GameLog log, Runnable serveLinks) {
    this.clock = clock;
    this.links = links;
    this.log = log;
    this.serveLinks = serveLinks;
  }

  /** Where the script is paused, if it is. */
  public Optional<ScriptPlace> place() {
    return place;
  }

  /** How much real time all pauses have taken so far. */
  public long millis() {
    return earlierMillis + (place.isPresent() ? clock.getAsLong() - since : 0);
  }

  /**
   * @param work runs again and again during a pause, and answers false if the game is to end
   */
  public void setIdleWork(BooleanSupplier work) {
    idleWork = work;
  }

  Standstill begin(ScriptPlace at) {
    place = Optional.of(at);
    since = clock.getAsLong();
    List<Runnable> endings = announce();
    return new Standstill() {
      @Override
      public boolean idle() {
        serveLinks.run();
        return idleWork.getAsBoolean();
      }

      @Override
      public void close() {
        endings.forEach(Runnable::run);
        earlierMillis = millis();
        place = Optional.empty();
      }
    };
  }

  /** Answers what takes the announcements back. */
  private List<Runnable> announce() {
    var endings = new ArrayList<Runnable>();
    for (GameTransport.Serving link : links) {
      try {
        endings.add(link.announcePause());
      } catch (IOException e) {
        log.warn(
            "Editors cannot be told of this pause, so a reload may time out: " + e.getMessage());
      }
    }
    return endings;
  }
}
