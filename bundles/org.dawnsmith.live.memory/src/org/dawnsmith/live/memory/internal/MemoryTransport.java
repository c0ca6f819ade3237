package org.dawnsmith.live.memory.internal;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.Connection;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.ModReloader;
import org.dawnsmith.live.RunningGame;
import org.dawnsmith.live.Transport;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;

/**
 * Sunrise's own link. It opens no network port, and writes only the editor's fields of the
 * mappings.
 */
public final class MemoryTransport implements Transport, ModReloader {
  private final SharedMemory memory;

  public MemoryTransport() {
    this(SharedMemory.system());
  }

  public MemoryTransport(SharedMemory memory) {
    this.memory = memory;
  }

  @Override
  public Connection connect(LinkTarget target) {
    return new MemoryConnection(memory, target);
  }

  @Override
  public RunningGame findGame(LinkTarget target) {
    return new ReloadableGame(memory, GameFinder.one(memory, target));
  }

  static Refusal cannotCreate(IOException cause) {
    return cause instanceof FileSystemException onDisk && onDisk.getFile() != null
        ? Refusal.io(Path.of(onDisk.getFile()), "create the live link's memory here", cause)
        : new Refusal(
            Problem.error("The live link's memory cannot be created: " + cause.getMessage()),
            cause);
  }
}
