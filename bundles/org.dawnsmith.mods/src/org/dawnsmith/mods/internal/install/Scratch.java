package org.dawnsmith.mods.internal.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * The place of an output: an empty folder, a file, or nothing yet. Unless the work is kept, the
 * folder is emptied and whatever was missing is removed again, parents included.
 */
public final class Scratch implements AutoCloseable {
  private final Path place;
  private final SafeFiles files;

  /** The place and its parents that did not exist, innermost first. */
  private final List<Path> missing;

  private boolean kept;

  public Scratch(Path place, SafeFiles files) {
    this.place = place;
    this.files = files;
    missing =
        Stream.iterate(
                place,
                path -> path != null && !Files.exists(path, LinkOption.NOFOLLOW_LINKS),
                Path::getParent)
            .toList();
  }

  public Path path() {
    return place;
  }

  public void keep() {
    kept = true;
  }

  @Override
  public void close() {
    if (kept) {
      return;
    }
    if (Files.isDirectory(place)) {
      SafeFiles.list(place).forEach(files::discard);
    }
    try {
      for (Path created : missing) {
        files.disk().delete(created);
      }
    } catch (IOException notEmpty) {
      // Someone else has put something there since.
    }
  }
}
