package org.dawnsmith.games.internal;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Disk;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.Leftovers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.GameFiles;

/** Writes files that a user asks for, where {@link FileGuard#output} allows it. */
public final class OutputFiles {
  private OutputFiles() {}

  /**
   * @param game the chosen one, whose packages, keys and library may lie where nothing marks them
   * @throws Refusal with the file unchanged
   */
  public static void write(Path file, Optional<GameFiles> game, Disk.Content content) {
    Path target = requireWritable(file, game);
    SafeFiles.LOCAL.replace(target, content);
    Leftovers.beside(target).forEach(SafeFiles.LOCAL::discard);
  }

  /** The real path of a file that {@link #write} would accept. */
  public static Path requireWritable(Path file, Optional<GameFiles> game) {
    Path target = FileGuard.output(file);
    if (game.isPresent()) {
      GameFiles files = game.get();
      if (target.startsWith(SafeFiles.realPath(files.packages()))) {
        throw Refusal.in(file, "the game's packages folder is never written; choose another place");
      } else if (Stream.of(files.sunrise(), files.keyFile(), files.oodleLibrary())
          .map(SafeFiles::realPath)
          .anyMatch(own -> target.equals(own) || own.equals(target.getParent()))) {
        throw Refusal.in(file, "this is one of the game's own files; choose another place");
      }
    }
    return target;
  }
}
