package org.dawnsmith.mods.internal.install;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * The Lua of a project, held to the loader's rules for paths and sizes.
 *
 * @param files by their path in the project, which is also their path in the mod
 */
public record LuaFiles(SortedMap<String, Path> files, List<Problem> problems) {
  public static final String SCRIPTS = "scripts";
  public static final int MAX_MODULE_SIZE = 16 << 20;

  private static final String SDK = "sdk";
  private static final int MAX_CONTROLLER_SIZE = 128 << 10;
  private static final Pattern LOADABLE = Pattern.compile("(\\w+/)+\\w+\\.lua");
  private static final Pattern CONTROLLER = Pattern.compile(SCRIPTS + "/(\\w+)/\\1\\.lua");

  public static LuaFiles in(Path project) {
    var lua = new LuaFiles(new TreeMap<>(), new ArrayList<>());
    for (String folder : List.of(SCRIPTS, SDK)) {
      if (Files.exists(project.resolve(folder), LinkOption.NOFOLLOW_LINKS)) {
        lua.visit(project.resolve(folder), folder);
      }
    }
    var seen = new HashMap<String, String>();
    lua.files.forEach(
        (path, file) -> {
          String twin = seen.putIfAbsent(path.toLowerCase(Locale.ROOT), path);
          if (twin != null) {
            lua.error(
                file,
                "it differs from " + twin + " only in case, which Windows ignores; rename one");
          }
        });
    return lua;
  }

  /** The paths below {@code scripts/}, in ordinal order. */
  public List<String> scripts() {
    String prefix = SCRIPTS + "/";
    return files.keySet().stream()
        .filter(path -> path.startsWith(prefix))
        .map(path -> path.substring(prefix.length()))
        .toList();
  }

  private void visit(Path file, String path) {
    boolean isLua = path.toLowerCase(Locale.ROOT).endsWith(".lua");
    if (SafeFiles.isPlainFolder(file)) {
      SafeFiles.list(file).forEach(child -> visit(child, path + "/" + child.getFileName()));
    } else if (Files.isDirectory(file)
        || isLua && !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      error(file, "a mod's Lua must be plain files in plain folders, not links; put a copy here");
    } else if (isLua) {
      files.put(path, file);
      checkModule(file, path);
    } else if (!path.contains("/.")) {
      problems.add(
          Problem.warning("it is not a .lua file, so it is not part of the mod").in(file, 0));
    }
  }

  private void checkModule(Path file, String path) {
    long size = file.toFile().length();
    if (!LOADABLE.matcher(path).matches()) {
      error(
          file,
          "the game loads only paths of ASCII letters, digits and _ that end in .lua; rename it");
    } else if (CONTROLLER.matcher(path).matches() && (size == 0 || size > MAX_CONTROLLER_SIZE)) {
      error(
          file,
          "a controller has 1 to " + MAX_CONTROLLER_SIZE + " bytes, and this one has " + size);
    } else if (size > MAX_MODULE_SIZE) {
      error(file, "a module has at most " + MAX_MODULE_SIZE + " bytes, and this one has " + size);
    }
  }

  private void error(Path file, String cause) {
    problems.add(Problem.error(cause).in(file, 0));
  }
}
