package org.dawnsmith.core.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.dawnsmith.core.Refusal;

/**
 * New files that can be read at once, and reach the disk while the caller works on. A power cut
 * before {@link #finish} may damage them, so what vouches for them is written after it. Any thread
 * may add files.
 */
public final class FileBatch implements AutoCloseable {
  /** A file system commits the syncs that wait at one time together. */
  private static final int SYNCS_AT_ONCE = 4;

  private final SafeFiles files;
  private final ExecutorService syncing = Executors.newFixedThreadPool(SYNCS_AT_ONCE);
  private final Set<Path> folders = new ConcurrentSkipListSet<>();
  private final Map<Path, CompletableFuture<?>> syncs = new ConcurrentSkipListMap<>();

  public FileBatch(SafeFiles files) {
    this.files = files;
  }

  /** Creates a file, and its folder. It gets its name only once it is whole. */
  public void add(Path file, Disk.Content content) {
    files.place(file, temporary -> files.disk().write(temporary, content));
    folders.add(file.toAbsolutePath().getParent());
    syncs.put(file, CompletableFuture.runAsync(() -> sync(file), syncing));
  }

  /**
   * Gives a file that is on the disk already a second name, in place of a copy. Only the name is
   * synced: a sync opens a file for writing, which fails if it is read-only or, on Windows, in use.
   *
   * @return false if that fails, as it does on some file systems
   */
  public boolean link(Path name, Path existing) {
    Path folder = name.toAbsolutePath().getParent();
    files.createFolder(folder);
    try {
      files.disk().link(name, existing);
    } catch (IOException cannot) {
      return false;
    }
    folders.add(folder);
    return true;
  }

  /**
   * Waits until all the files are on the disk.
   *
   * @throws Refusal if one of them did not get there
   */
  public void finish() {
    try {
      syncs.values().forEach(CompletableFuture::join);
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
    folders.forEach(files::syncNames);
  }

  /** Waits until no file is open, so that the caller can delete them. */
  @Override
  public void close() {
    syncs.values().forEach(sync -> sync.cancel(false));
    syncing.close();
  }

  private void sync(Path file) {
    try {
      files.disk().sync(file);
    } catch (IOException e) {
      throw Refusal.io(file, "write it", e);
    }
  }
}
