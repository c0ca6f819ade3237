package org.dawnsmith.live.memory.internal;

import java.util.Optional;
import org.dawnsmith.live.ReloadReply;
import org.dawnsmith.live.RunningGame;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.eclipse.core.runtime.IProgressMonitor;

/** A process of the game, with the memory that its commands go through. */
record ReloadableGame(SharedMemory memory, GameProcess game) implements RunningGame {
  @Override
  public String name() {
    return game.toString();
  }

  @Override
  public ReloadReply reload(String modId, IProgressMonitor monitor) {
    return new ReloadCommand(memory, game, monitor).send(modId);
  }

  @Override
  public Optional<ProcessHandle> process() {
    return Optional.of(game.handle());
  }

  @Override
  public boolean isSimulation() {
    return game.isSimulation();
  }
}
