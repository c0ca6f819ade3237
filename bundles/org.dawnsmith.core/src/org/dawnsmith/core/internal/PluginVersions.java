package org.dawnsmith.core.internal;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The versions of the plugins that this process has loaded. They leave out the qualifier, which
 * differs between two builds of one release.
 */
public final class PluginVersions {
  private static final Map<String, String> LOADED = new ConcurrentHashMap<>();
  private static final Map<String, Path> FILES = new ConcurrentHashMap<>();

  private PluginVersions() {}

  /** For whatever loads plugins: the framework's start, or the reader of a plain class path. */
  public static void loaded(String id, String version) {
    int[] numbers = release(version);
    LOADED.put(id, numbers[0] + "." + numbers[1] + "." + numbers[2]);
  }

  /**
   * As {@link #loaded(String, String)}, so that other processes with the same plugins can share
   * cached results.
   *
   * @param file a copy of the jar that never changes, or the folder of the classes
   */
  public static void loaded(String id, String version, Path file) {
    loaded(id, version);
    FILES.put(id, file);
  }

  /** By id, what each plugin that is not built in was loaded from, if that is known. */
  public static SortedMap<String, Optional<Path>> files() {
    var files = new TreeMap<String, Optional<Path>>();
    LOADED.keySet().stream()
        .filter(id -> !id.startsWith(Contribution.BUILT_IN))
        .forEach(id -> files.put(id, Optional.ofNullable(FILES.get(id))));
    return files;
  }

  /** Empty if that plugin is not loaded. */
  public static Optional<String> of(String id) {
    return Optional.ofNullable(LOADED.get(id));
  }

  public static boolean isOlder(String version, String other) {
    return Arrays.compare(release(version), release(other)) < 0;
  }

  /**
   * The major, minor and micro numbers of a version in OSGi's form, which may omit the last two.
   */
  private static int[] release(String version) {
    return Stream.of((version.strip() + ".0.0").split("\\."))
        .limit(3)
        .mapToInt(Integer::parseInt)
        .toArray();
  }
}
