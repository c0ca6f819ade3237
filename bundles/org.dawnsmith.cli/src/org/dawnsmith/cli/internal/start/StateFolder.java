package org.dawnsmith.cli.internal.start;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * Where the launcher keeps the caches of one build in one place, beside those of other builds and
 * places.
 */
record StateFolder(Path path) {
  private static final int LONGEST_PATH = 1 << 16;

  void claimFor(Path product) {
    try {
      claim(product);
    } catch (Refusal | InvalidPathException e) {
      // Old caches only take up room, and the next start tries again.
    }
  }

  /** The first time, deletes the caches of products that have been replaced, moved or deleted. */
  private void claim(Path product) {
    if (Files.exists(ownerFile())) {
      return;
    }
    for (Path other : SafeFiles.list(path.resolve("..").normalize())) {
      if (!other.equals(path.normalize()) && new StateFolder(other).isOutdatedBy(product)) {
        SafeFiles.LOCAL.discard(other);
      }
    }
    SafeFiles.LOCAL.replace(ownerFile(), product.toString().getBytes(StandardCharsets.UTF_8));
  }

  private boolean isOutdatedBy(Path product) {
    if (!Files.exists(ownerFile())) {
      return false; // Its product is starting for the first time.
    }
    Path owner =
        Path.of(new String(SafeFiles.read(ownerFile(), LONGEST_PATH), StandardCharsets.UTF_8));
    return owner.equals(product) || Files.notExists(owner);
  }

  private Path ownerFile() {
    return path.resolve("product.txt");
  }
}
