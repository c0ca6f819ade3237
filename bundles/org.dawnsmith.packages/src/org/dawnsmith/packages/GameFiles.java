package org.dawnsmith.packages;

import java.nio.file.Path;

/** Where an installation keeps its files, and the two of them that a user may keep elsewhere. */
public final class GameFiles {
  private final Path folder;
  private final Path keyFile;
  private final Path oodleLibrary;

  private GameFiles(Path folder, Path keyFile, Path oodleLibrary) {
    this.folder = folder;
    this.keyFile = keyFile;
    this.oodleLibrary = oodleLibrary;
  }

  /** The usual places under the folder that holds {@code packages}. */
  public static GameFiles in(Path gameFolder) {
    Path folder = gameFolder.toAbsolutePath().normalize();
    return new GameFiles(
        folder,
        folder.resolve("bin/x64/Sunrise/exports/package_keys.bin"),
        folder.resolve("bin/x64/oo2core_3_win64.dll"));
  }

  public GameFiles withKeyFile(Path file) {
    return new GameFiles(folder, file.toAbsolutePath(), oodleLibrary);
  }

  public GameFiles withOodleLibrary(Path file) {
    return new GameFiles(folder, keyFile, file.toAbsolutePath());
  }

  public Path folder() {
    return folder;
  }

  public Path packages() {
    return folder.resolve("packages");
  }

  /** Sunrise's own folder, which holds {@code mods}. */
  public Path sunrise() {
    return folder.resolve("bin/x64/Sunrise");
  }

  public Path keyFile() {
    return keyFile;
  }

  public Path oodleLibrary() {
    return oodleLibrary;
  }
}
