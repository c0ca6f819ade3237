package org.dawnsmith.store.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * One writer's turn at a project or its installed mod, among threads and among processes. The
 * operating system lets go of it when a process dies, so there is never a stale lock to clear.
 */
public final class ProjectLock implements AutoCloseable {
  private static final long POLL_MILLIS = 20;

  /** Closing any channel of a file drops this process's lock on it, so threads queue here first. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;
  private final boolean madeFile;
  private final boolean madeFolder;
  private final BooleanSupplier hasSaved;

  private ProjectLock(Path file, SafeFiles files, BooleanSupplier hasSaved) throws IOException {
    this.file = file;
    this.hasSaved = hasSaved;
    madeFile = !Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    madeFolder = madeFile && !Files.exists(file.getParent());
    files.createFolder(file.getParent());
    channel =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
  }

  /**
   * Waits until it is this writer's turn, or the monitor is cancelled.
   *
   * @param hasSaved asked at the end of the turn; if not, a lock file made for it is removed again
   */
  public static ProjectLock acquire(
      Path file, SafeFiles files, BooleanSupplier hasSaved, IProgressMonitor monitor) {
    Optional<ProjectLock> lock = attempt(file, files, hasSaved);
    while (lock.isEmpty()) {
      monitor.subTask("Waiting for another program to finish saving");
      Progress.checkCanceled(monitor);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
      lock = attempt(file, files, hasSaved);
    }
    return lock.get();
  }

  @Override
  public void close() {
    try {
      try (channel) {
        if (madeFile && !hasSaved.getAsBoolean()) {
          Files.delete(file);
          // Another process may have opened it already; its size tells that it is the lock no more.
          channel.write(ByteBuffer.allocate(1));
        }
      }
      if (madeFolder && !hasSaved.getAsBoolean()) {
        Files.delete(file.getParent());
      }
    } catch (IOException e) {
      // A leftover does no harm, and the lock ends with the process at the latest.
    } finally {
      HELD.remove(file);
    }
  }

  private static Optional<ProjectLock> attempt(
      Path file, SafeFiles files, BooleanSupplier hasSaved) {
    if (!HELD.add(file)) {
      return Optional.empty();
    }
    boolean taken = false;
    try {
      var lock = new ProjectLock(file, files, hasSaved);
      taken = lock.take();
      return taken ? Optional.of(lock) : Optional.empty();
    } catch (IOException e) {
      if (e instanceof NoSuchFileException && !Files.isSymbolicLink(file)) {
        return Optional.empty(); // The writer before has just removed it.
      }
      throw Refusal.io(file, "lock the project for saving", e);
    } finally {
      if (!taken) {
        HELD.remove(file);
      }
    }
  }

  /** Locks the file, or else closes it. */
  private boolean take() throws IOException {
    boolean taken = false;
    try {
      taken = channel.tryLock() != null && channel.size() == Files.size(file);
      return taken;
    } finally {
      if (!taken) {
        channel.close();
      }
    }
  }
}
