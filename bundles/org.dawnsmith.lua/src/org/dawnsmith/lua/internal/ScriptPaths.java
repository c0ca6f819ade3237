package org.dawnsmith.lua.internal;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a file's place in a project means to the game. Paths are relative to the project, with
 * slashes.
 */
public final class ScriptPaths {
  public static final String SCRIPTS = "scripts";
  public static final String SDK = "sdk";
  public static final String TESTS = "tests";
  public static final String EXTENSION = ".lua";
  public static final int MAX_MODULE_SIZE = 16 << 20;

  private static final int MAX_CONTROLLER_SIZE = 128 << 10;
  private static final int MAX_STEM = 119;
  private static final Pattern LOADABLE = Pattern.compile("(\\w+/)+\\w+\\.lua");
  private static final Pattern CONTROLLER =
      Pattern.compile(SCRIPTS + "/(?:(\\w+)/\\1|activities/a_\\d{4}_[0-9a-f]{8})\\.lua");

  private static final Pattern TEST = Pattern.compile("(" + SCRIPTS + "/(.*/)?)?" + TESTS + "/.*");

  private ScriptPaths() {}

  /** The name of the folder and the file that hold an activity's controller. */
  public static String stem(String activityName) {
    String stem =
        activityName
            .replaceAll("[^A-Za-z0-9]+", "_")
            .replaceAll("^_|_$", "")
            .toLowerCase(Locale.ROOT)
            .replaceFirst("^\\d", "_$0");
    return stem.isEmpty() ? "unnamed" : stem.substring(0, Math.min(stem.length(), MAX_STEM));
  }

  public static String controller(String stem) {
    return SCRIPTS + "/" + stem + "/" + stem + EXTENSION;
  }

  public static boolean isController(String path) {
    return CONTROLLER.matcher(path).matches();
  }

  /** Whether a file is in the project's folder of tests, or in one below {@code scripts}. */
  public static boolean isTest(String path) {
    return TEST.matcher(path).matches() && !isController(path);
  }

  /** Why the game would not load a file of that many bytes from there. */
  public static Optional<String> fault(String path, long size) {
    if (!LOADABLE.matcher(path).matches()) {
      return Optional.of(
          "the game loads only paths of ASCII letters, digits and _ that end in .lua; rename it");
    }
    if (isController(path) && (size == 0 || size > MAX_CONTROLLER_SIZE)) {
      return Optional.of(
          "a controller must have 1 to "
              + MAX_CONTROLLER_SIZE
              + " bytes, and this one has "
              + size);
    }
    return size > MAX_MODULE_SIZE
        ? Optional.of(
            "a module can have at most " + MAX_MODULE_SIZE + " bytes, and this one has " + size)
        : Optional.empty();
  }
}
