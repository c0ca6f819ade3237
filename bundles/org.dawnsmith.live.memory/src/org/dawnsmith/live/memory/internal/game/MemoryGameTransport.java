package org.dawnsmith.live.memory.internal.game;

import java.io.IOException;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.live.memory.internal.platform.Simulations;
import org.dawnsmith.simulator.internal.link.GameTransport;
import org.dawnsmith.simulator.internal.link.ServedParts;

/** Has a simulated game answer an editor as Sunrise does. */
public final class MemoryGameTransport implements GameTransport {
  private final SharedMemory memory;

  public MemoryGameTransport() {
    this(SharedMemory.system());
  }

  public MemoryGameTransport(SharedMemory memory) {
    this.memory = memory;
  }

  @Override
  public Serving serve(ServedParts game) {
    try {
      return new AnnouncedGame(
          memory,
          game.isAttachable() ? Optional.of(new Bridge(memory, game)) : Optional.empty(),
          Simulations.announce(memory, game.installation()));
    } catch (IOException e) {
      throw Refusal.io(game.installation(), "tell editors that it is being played", e);
    }
  }

  private record AnnouncedGame(SharedMemory memory, Optional<Bridge> bridge, Mapping announcement)
      implements Serving {
    @Override
    public void frame() {
      bridge.ifPresent(Bridge::serve);
    }

    @Override
    public void frameInPause() {
      bridge.ifPresent(Bridge::serveViews);
    }

    @Override
    public Runnable announcePause() throws IOException {
      return Simulations.announcePause(memory)::close;
    }

    @Override
    public void close() {
      announcement.close();
      bridge.ifPresent(Bridge::close);
    }
  }
}
