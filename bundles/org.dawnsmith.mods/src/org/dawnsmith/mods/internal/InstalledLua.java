package org.dawnsmith.mods.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.mods.internal.install.LuaFiles;
import org.dawnsmith.mods.internal.install.ModsFolder;
import org.dawnsmith.packages.GameFiles;

/**
 * How the Lua of a project's installed mod compares with the project's.
 *
 * @param folder of the mod; empty if it is not installed
 * @param controllers the project's, by their path in it
 * @param originals the project's file for each installed one that is a true copy
 * @param differences a phrase for each other file; none if the mod is not installed
 */
public record InstalledLua(
    Optional<Path> folder,
    List<String> controllers,
    Map<Path, Path> originals,
    List<String> differences) {
  /** For where there is no project. */
  public static final InstalledLua NONE =
      new InstalledLua(Optional.empty(), List.of(), Map.of(), List.of());

  public static InstalledLua of(ProjectState project, GameFiles game) {
    Optional<Path> folder =
        project
            .manifest()
            .mod()
            .map(mod -> new ModsFolder(game).path().resolve(mod.id()).toAbsolutePath().normalize())
            .filter(Files::isDirectory);
    Map<String, Path> own = LuaFiles.of(project).files();
    var originals = new HashMap<Path, Path>();
    var differences = new ArrayList<String>();
    if (folder.isPresent()) {
      Map<String, Path> installed = LuaFiles.in(folder.get()).files();
      own.forEach(
          (path, file) -> {
            if (!(installed.get(path) instanceof Path copy)) {
              differences.add(path + " is new");
            } else if (textOf(copy).equals(textOf(file))) {
              originals.put(copy, file);
            } else {
              differences.add(path + " has changed");
            }
          });
      installed.keySet().stream()
          .filter(path -> !own.containsKey(path))
          .forEach(path -> differences.add(path + " is gone"));
    }
    List<String> controllers = own.keySet().stream().filter(ScriptPaths::isController).toList();
    return new InstalledLua(folder, controllers, originals, differences);
  }

  /** The project's file that an installed one is a true copy of; else that one. */
  public Path originalOf(Path installed) {
    return originals.getOrDefault(installed, installed);
  }

  /** Lua reads both kinds of line end alike. */
  private static String textOf(Path file) {
    return new String(
            SafeFiles.read(file, ScriptPaths.MAX_MODULE_SIZE), StandardCharsets.ISO_8859_1)
        .replace("\r\n", "\n");
  }
}
