package org.dawnsmith.mods.internal.build;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.Leftovers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.packages.GameFiles;
import org.eclipse.jdt.annotation.Nullable;

/** Where builds and archives may go. */
public final class OutputPaths {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

  private OutputPaths() {}

  /** The folder of a project that holds its disposable outputs. */
  static Path buildsOf(Path project) {
    return FileGuard.inside(project.toAbsolutePath(), "build");
  }

  /** A folder that no other build of the project has. */
  public static Path newBuildOf(Path project) {
    return buildsOf(project).resolve(STAMP.format(Instant.now()) + "-" + Leftovers.stamp(8));
  }

  /**
   * @param chosen a file, an existing folder, or null for the usual place
   */
  public static Path archive(Path project, @Nullable Path chosen, ModDetails mod) {
    String name = mod.id() + "-" + mod.version() + ".zip";
    Path file =
        chosen == null
            ? buildsOf(project).resolve(name)
            : Files.isDirectory(chosen) ? chosen.resolve(name) : chosen;
    Path path = file.toAbsolutePath().normalize();
    if (Files.isDirectory(path)) {
      throw Refusal.in(path, "a folder already has this name; choose another name for the archive");
    }
    return path;
  }

  /** The absolute path of a folder that a build may fill. */
  public static Path requireFolder(Path folder, GameFiles game) {
    Path path = requireOutside(folder, game);
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !SafeFiles.isPlainFolder(path)) {
      throw Refusal.in(path, "it is a file or a link, and a build needs a plain folder");
    }
    if (!SafeFiles.list(path).isEmpty()) {
      throw Refusal.in(path, "the folder is not empty; a build needs an empty or missing one");
    }
    FileGuard.outputFolder(path);
    return path;
  }

  /** The absolute path, which must not lead into the game by any link. */
  public static Path requireOutside(Path output, GameFiles game) {
    Path path = output.toAbsolutePath().normalize();
    Path real = SafeFiles.realPath(path);
    if (Stream.of(game.folder(), game.packages())
        .map(SafeFiles::realPath)
        .anyMatch(real::startsWith)) {
      throw Refusal.in(
          path,
          "it is inside the game folder, where nothing is built; choose a place outside "
              + game.folder());
    }
    return path;
  }
}
