package org.dawnsmith.store.internal;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * One writer's turn at a project, among threads and among processes. The operating system lets go
 * of it when a process dies, so there is never a stale lock to clear.
 */
public final class ProjectLock implements AutoCloseable {
  private static final long POLL_MILLIS = 20;

  /** Closing any channel of a file drops this process's lock on it, so threads queue here first. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private ProjectLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Waits until it is this writer's turn, or the monitor is cancelled. */
  static ProjectLock acquire(Path file, IProgressMonitor monitor) {
    Optional<ProjectLock> lock = attempt(file);
    while (lock.isEmpty()) {
      monitor.subTask("Waiting for another program to finish saving");
      Progress.checkCanceled(monitor);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
      lock = attempt(file);
    }
    return lock.get();
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      // Nothing was written to it, and the lock ends with the process at the latest.
    } finally {
      HELD.remove(file);
    }
  }

  private static Optional<ProjectLock> attempt(Path file) {
    if (!HELD.add(file)) {
      return Optional.empty();
    }
    ProjectLock lock;
    try {
      lock =
          new ProjectLock(
              file, FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
    } catch (IOException e) {
      HELD.remove(file);
      throw Refusal.io(file, "lock the project for saving", e);
    }
    try {
      if (lock.channel.tryLock() != null) {
        return Optional.of(lock);
      }
      lock.close();
      return Optional.empty();
    } catch (IOException e) {
      lock.close();
      throw Refusal.io(file, "lock the project for saving", e);
    }
  }
}
