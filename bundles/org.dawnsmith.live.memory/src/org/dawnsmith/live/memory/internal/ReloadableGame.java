package org.dawnsmith.live.memory.internal;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.live.EntriesReply;
import org.dawnsmith.live.PackageReloader;
import org.dawnsmith.live.ReloadReply;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.mods.EntryChange;
import org.eclipse.core.runtime.IProgressMonitor;

/** A process of the game, with the memory that its commands go through. */
record ReloadableGame(SharedMemory memory, GameProcess game) implements PackageReloader {
  @Override
  public String name() {
    return game.toString();
  }

  @Override
  public ReloadReply reload(String modId, IProgressMonitor monitor) {
    return new ReloadCommand(memory, game, monitor).reloadMod(modId);
  }

  @Override
  public boolean takesEntries(String modId, List<EntryChange> changes, IProgressMonitor monitor) {
    return new ReloadCommand(memory, game, monitor).isOfVersion2(modId, changes);
  }

  @Override
  public EntriesReply reloadEntries(
      String modId, int revision, List<EntryChange> changes, IProgressMonitor monitor) {
    return new ReloadCommand(memory, game, monitor).reloadTags(modId, revision, changes);
  }

  @Override
  public ReloadReply returnToBubble(String modId, IProgressMonitor monitor) {
    return new ReloadCommand(memory, game, monitor).reloadBubble(modId);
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
