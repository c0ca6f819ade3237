package org.dawnsmith.mods.internal.install;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * An empty or missing folder that is put back as it was, missing parents included, unless the work
 * in it is kept.
 */
public final class ScratchFolder implements AutoCloseable {
  private final Path folder;
  private final SafeFiles files;

  /** The folder and its parents that did not exist, innermost first. */
  private final List<Path> missing;

  private boolean kept;

  public ScratchFolder(Path folder, SafeFiles files) {
    this.folder = folder;
    this.files = files;
    missing =
        Stream.iterate(
                folder,
                path -> path != null && !Files.exists(path, LinkOption.NOFOLLOW_LINKS),
                Path::getParent)
            .toList();
  }

  public Path path() {
    return folder;
  }

  public void keep() {
    kept = true;
  }

  @Override
  public void close() {
    if (kept) {
      return;
    }
    if (Files.isDirectory(folder)) {
      SafeFiles.list(folder).forEach(files::discard);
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
