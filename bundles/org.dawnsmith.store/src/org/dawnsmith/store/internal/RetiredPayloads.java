package org.dawnsmith.store.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * Readers take no lock, so one may still need the payloads of the manifest that a save has just
 * replaced. Those wait in {@code .local/retired} for a while, and a reader checks their hashes as
 * it does any payload's.
 */
record RetiredPayloads(Path project, SafeFiles files) {
  private static final String FOLDER = "retired";
  private static final Duration KEPT_FOR = Duration.ofMinutes(5);
  private static final long MOST_BYTES = 512L << 20;

  /** Takes a payload out of the project. Returns whether it is gone. */
  boolean retire(String storedPath, Path file) {
    try {
      Path retired = placeOf(storedPath);
      files.createFolder(retired.getParent());
      file.toFile().setLastModified(System.currentTimeMillis());
      files.disk().rename(file, retired);
      return true;
    } catch (Refusal | IOException e) {
      return files.discard(file);
    }
  }

  Optional<Path> find(String storedPath) {
    return Optional.of(placeOf(storedPath)).filter(Files::isRegularFile);
  }

  /** Deletes those that have waited long enough, and the oldest of too many. */
  void prune() {
    List<Path> newestFirst =
        SafeFiles.list(FileGuard.local(project, FOLDER)).stream()
            .filter(file -> Sha256.isWellFormed(file.getFileName().toString()))
            .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
            .sorted(Comparator.comparing(file -> -file.toFile().lastModified()))
            .toList();
    long bytes = 0;
    for (Path file : newestFirst) {
      long age = Math.abs(System.currentTimeMillis() - file.toFile().lastModified());
      bytes += file.toFile().length();
      if (age > KEPT_FOR.toMillis() || bytes > MOST_BYTES) {
        files.discard(file);
      }
    }
  }

  private Path placeOf(String storedPath) {
    return FileGuard.local(project, FOLDER + "/" + Sha256.of(storedPath));
  }
}
