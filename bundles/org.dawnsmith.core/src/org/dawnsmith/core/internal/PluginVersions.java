package org.dawnsmith.core.internal;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The versions of the plugins that this process has loaded. They leave out the qualifier, which
 * differs between two builds of one release.
 */
public final class PluginVersions {
  private static final Map<String, String> LOADED = new ConcurrentHashMap<>();
  private static final Map<String, Lazy<String>> DIGESTS = new ConcurrentHashMap<>();

  private PluginVersions() {}

  /** For whatever loads plugins: the framework's start, or the reader of a plain class path. */
  public static void loaded(String id, String version) {
    int[] numbers = release(version);
    LOADED.put(id, numbers[0] + "." + numbers[1] + "." + numbers[2]);
  }

  /**
   * Lets this process share cached results with others that have the same plugins.
   *
   * @param digest of exactly the code and files that the plugin runs with here; asked for once
   */
  public static void loadedContent(String id, Supplier<String> digest) {
    DIGESTS.put(id, new Lazy<>(digest));
  }

  /** By id, the digest of each plugin that is not built in, where that is known. */
  public static SortedMap<String, Optional<String>> digests() {
    var digests = new TreeMap<String, Optional<String>>();
    LOADED.keySet().stream()
        .filter(id -> !id.startsWith(Contribution.BUILT_IN))
        .forEach(id -> digests.put(id, Optional.ofNullable(DIGESTS.get(id)).map(Lazy::get)));
    return digests;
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
