package org.dawnsmith.packages;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** Where an installation keeps its files, and the two of them that a user may keep elsewhere. */
public final class GameFiles {
  private static final Set<String> INNER_FOLDERS =
      Set.of("packages", "bin", "bin/x64", "bin/x64/sunrise");

  private final Path folder;
  private final Path keyFile;
  private final Path oodleLibrary;

  private GameFiles(Path folder, Path keyFile, Path oodleLibrary) {
    this.folder = folder;
    this.keyFile = keyFile;
    this.oodleLibrary = oodleLibrary;
  }

  /**
   * The usual places under the folder that holds {@code packages}. That folder's {@code packages},
   * {@code bin/x64} and {@code bin/x64/Sunrise} stand for it.
   */
  public static GameFiles in(Path gameFolder) {
    Path folder = gameAround(gameFolder.toAbsolutePath().normalize());
    return new GameFiles(
        folder,
        folder.resolve("bin/x64/Sunrise/exports/package_keys.bin"),
        folder.resolve("bin/x64/oo2core_3_win64.dll"));
  }

  private static Path gameAround(Path given) {
    if (Files.isDirectory(given.resolve("packages"))) {
      return given;
    }
    for (Path game = given.getParent(); game != null; game = game.getParent()) {
      String rest = game.relativize(given).toString().replace('\\', '/').toLowerCase(Locale.ROOT);
      if (INNER_FOLDERS.contains(rest) && Files.isDirectory(game.resolve("packages"))) {
        return game;
      }
    }
    return given;
  }

  /** These files, with the key file in another place. */
  public GameFiles withKeyFile(Path file) {
    return new GameFiles(folder, file.toAbsolutePath(), oodleLibrary);
  }

  /** These files, with the Oodle library in another place. */
  public GameFiles withOodleLibrary(Path file) {
    return new GameFiles(folder, keyFile, file.toAbsolutePath());
  }

  /** The game's own folder. */
  public Path folder() {
    return folder;
  }

  /** The folder of the package files. */
  public Path packages() {
    return folder.resolve("packages");
  }

  /** Sunrise's own folder, which holds {@code mods}. */
  public Path sunrise() {
    return folder.resolve("bin/x64/Sunrise");
  }

  /** Where the keys of encrypted blocks are looked for; it need not exist. */
  public Path keyFile() {
    return keyFile;
  }

  /** Where the library for compressed blocks is looked for; it need not exist. */
  public Path oodleLibrary() {
    return oodleLibrary;
  }
}
