package org.dawnsmith.core.internal;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;

/** Where Dawnsmith keeps what belongs to the user and to no project. */
public final class UserFolders {
  /** Moves all the folders under one root, for tests and portable setups. */
  public static final String ROOT_PROPERTY = "dawnsmith.user";

  private UserFolders() {}

  /** Java's own idea of the home folder ignores {@code $HOME}. */
  public static Path home() {
    return fromEnvironment("HOME").orElse(Path.of(System.getProperty("user.home")));
  }

  /** Holds only what can be computed again. */
  public static Path cache() {
    return locate("cache", "LOCALAPPDATA", "XDG_CACHE_HOME", ".cache");
  }

  public static Path settings() {
    return locate("settings", "APPDATA", "XDG_CONFIG_HOME", ".config");
  }

  /** Holds the user's work that has no other place: the default workspace and the sample. */
  public static Path data() {
    return locate("data", "APPDATA", "XDG_DATA_HOME", ".local/share");
  }

  private static Path locate(
      String name, String windowsVariable, String xdgVariable, String inHome) {
    String root = System.getProperty(ROOT_PROPERTY);
    if (root != null) {
      return Path.of(root, name);
    }
    return fromEnvironment(File.separatorChar == '\\' ? windowsVariable : xdgVariable)
        .orElse(home().resolve(inHome))
        .resolve("dawnsmith");
  }

  private static Optional<Path> fromEnvironment(String variable) {
    return Optional.ofNullable(System.getenv(variable)).filter(v -> !v.isBlank()).map(Path::of);
  }
}
