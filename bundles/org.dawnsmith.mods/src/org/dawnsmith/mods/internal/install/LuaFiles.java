package org.dawnsmith.mods.internal.install;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.lua.internal.Scripts;
import org.dawnsmith.lua.internal.UnshippedLua;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * The Lua of a project, held to the loader's rules for paths and sizes.
 *
 * @param files by their path in the project, which is also their path in the mod
 * @param unshipped what was left out
 */
public record LuaFiles(
    SortedMap<String, Path> files, List<Problem> problems, UnshippedLua unshipped) {

  /** What the project's mod gets. */
  public static LuaFiles of(ProjectState project) {
    return without(UnshippedLua.of(project.folder(), project.manifest()), project.folder());
  }

  /** All but the tests, also in the folders that do not ship. */
  public static LuaFiles in(Path project) {
    return without(new UnshippedLua(project, Set.of()), project);
  }

  private static LuaFiles without(UnshippedLua unshipped, Path project) {
    var lua = new LuaFiles(new TreeMap<>(), new ArrayList<>(unshipped.missingFolders()), unshipped);
    for (String folder : List.of(ScriptPaths.SCRIPTS, ScriptPaths.SDK)) {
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
    String prefix = ScriptPaths.SCRIPTS + "/";
    return files.keySet().stream()
        .filter(path -> path.startsWith(prefix))
        .map(path -> path.substring(prefix.length()))
        .toList();
  }

  /** What is wrong inside the files whose paths and sizes are right. */
  public List<Problem> contentProblems(Scripts scripts, IProgressMonitor monitor) {
    Set<Path> refused =
        problems.stream().map(Problem::file).filter(Objects::nonNull).collect(Collectors.toSet());
    List<Path> readable = files.values().stream().filter(file -> !refused.contains(file)).toList();
    var found = new ArrayList<>(scripts.check(readable, monitor));
    found.addAll(unshipped.brokenRequires(readable, scripts));
    return found;
  }

  /** What is wrong in the tests, which stops no install. */
  public List<Problem> testProblems(Scripts scripts) {
    return scripts.check(unshipped.tests(), Progress.none()).stream()
        .map(Problem::asWarning)
        .toList();
  }

  private void visit(Path file, String path) {
    boolean isLua = path.toLowerCase(Locale.ROOT).endsWith(".lua");
    if (SafeFiles.isPlainFolder(file)) {
      SafeFiles.list(file).forEach(child -> visit(child, path + "/" + child.getFileName()));
    } else if (unshipped.holds(file)) {
      return;
    } else if (Files.isDirectory(file)
        || isLua && !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      error(file, "a mod's Lua must be plain files in plain folders, not links; put a copy here");
    } else if (isLua) {
      files.put(path, file);
      ScriptPaths.fault(path, file.toFile().length()).ifPresent(cause -> error(file, cause));
    } else if (!path.contains("/.")) {
      problems.add(
          Problem.warning("it is not a .lua file, so it is not part of the mod").in(file, 0));
    }
  }

  private void error(Path file, String cause) {
    problems.add(Problem.error(cause).in(file, 0));
  }
}
