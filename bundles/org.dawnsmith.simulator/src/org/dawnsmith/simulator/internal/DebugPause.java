package org.dawnsmith.simulator.internal;

import java.io.IOException;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.dawnsmith.debug.internal.game.Standstill;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.live.memory.internal.platform.Simulations;

/**
 * The game while its script is paused in the debugger. That happens in the middle of a frame, so
 * the links and the window are served from here.
 */
public final class DebugPause {
  private final SharedMemory memory;
  private final GameLog log;
  private final Runnable serveLinks;
  private BooleanSupplier idleWork = () -> true;
  private Optional<ScriptPlace> place = Optional.empty();
  private long since;
  private long earlierMillis;

  DebugPause(SharedMemory memory, GameLog log, Runnable serveLinks) {
    this.memory = memory;
    this.log = log;
    this.serveLinks = serveLinks;
  }

  /** Where the script is paused, if it is. */
  public Optional<ScriptPlace> place() {
    return place;
  }

  /** How much real time all pauses have taken so far. */
  public long millis() {
    return earlierMillis + (place.isPresent() ? memory.now() - since : 0);
  }

  /**
   * @param work runs again and again during a pause, and answers false if the game is to end
   */
  public void setIdleWork(BooleanSupplier work) {
    idleWork = work;
  }

  Standstill begin(ScriptPlace at) {
    place = Optional.of(at);
    since = memory.now();
    Optional<Mapping> announcement = announce();
    return new Standstill() {
      @Override
      public boolean idle() {
        serveLinks.run();
        return idleWork.getAsBoolean();
      }

      @Override
      public void close() {
        announcement.ifPresent(Mapping::close);
        earlierMillis = millis();
        place = Optional.empty();
      }
    };
  }

  private Optional<Mapping> announce() {
    try {
      return Optional.of(Simulations.announcePause(memory));
    } catch (IOException e) {
      log.warn("Editors cannot be told of this pause, so a reload may time out: " + e.getMessage());
      return Optional.empty();
    }
  }
}
