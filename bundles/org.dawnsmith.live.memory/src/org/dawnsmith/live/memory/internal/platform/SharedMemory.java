package org.dawnsmith.live.memory.internal.platform;

import com.sun.jna.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The named mappings of this machine and the clock that their times use. Names are given without
 * the {@code Local\} prefix, as in {@code SunriseStudio.Live.1234}.
 */
public interface SharedMemory {
  /**
   * Named sections on Windows; elsewhere files in {@code DAWNSMITH_LINK_DIR} or a private folder.
   */
  static SharedMemory system() {
    return Platform.isWindows() ? new WindowsSections() : MappedFiles.inDefaultFolder();
  }

  /** Mapped files in a folder of the caller's choice. */
  static SharedMemory in(Path folder) {
    return new MappedFiles(folder);
  }

  /** Creates a mapping of zeros, or returns nothing if the name is taken. */
  Optional<Mapping> createNew(String name, int size) throws IOException;

  /** Creates a mapping, or takes over the one with this name and the old data in it. */
  Mapping createOrReuse(String name, int size) throws IOException;

  /**
   * Opens all of another process's mapping to read and write, or returns nothing if it is absent.
   */
  Optional<Mapping> open(String name) throws IOException;

  /** Milliseconds since the machine started, the same in every process. */
  long now();
}
