package org.dawnsmith.simulator.internal.link;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.dawnsmith.core.internal.Extensions;

/**
 * What a simulated game has of the machine that it runs on.
 *
 * @param millis the clock of real time
 */
public record GameEnvironment(LongSupplier millis, List<GameTransport> transports) {
  /** No editor can find the game. */
  public static final GameEnvironment UNLINKED =
      new GameEnvironment(() -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime()), List.of());

  /** With every transport that is installed. */
  public static GameEnvironment installed() {
    return new GameEnvironment(
        UNLINKED.millis,
        Extensions.of(GameTransport.POINT).stream()
            .map(transport -> transport.create(GameTransport.class))
            .toList());
  }
}
