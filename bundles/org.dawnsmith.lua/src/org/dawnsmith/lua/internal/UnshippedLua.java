package org.dawnsmith.lua.internal;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.syntax.Lines;
import org.dawnsmith.lua.internal.syntax.TokenKind;
import org.dawnsmith.lua.internal.syntax.Tokens;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Supplement;

/**
 * The Lua of a project that is no part of its mod: its tests, and the folders that the team lists.
 *
 * @param folders relative to the project, with slashes
 */
public record UnshippedLua(Path project, Set<String> folders) {
  public UnshippedLua {
    project = project.toAbsolutePath().normalize();
  }

  public static UnshippedLua of(Path project, Manifest manifest) {
    return new UnshippedLua(
        project, manifest.supplement().items(Supplement.Section.UNSHIPPED).keySet());
  }

  /** A listed folder is found in any case, as on Windows. */
  public boolean holds(Path file) {
    String path = pathOf(file);
    return ScriptPaths.isTest(path)
        || folders.stream()
            .anyMatch(
                folder ->
                    (path + "/").regionMatches(true, 0, folder + "/", 0, folder.length() + 1));
  }

  /**
   * The Lua files in the folders of tests, in the order of their paths. A link there is listed too,
   * so that it is refused and its tests are not passed over.
   */
  public List<Path> tests() {
    return Stream.of(ScriptPaths.SCRIPTS, ScriptPaths.TESTS)
        .flatMap(folder -> leaves(project.resolve(folder)))
        .filter(
            file ->
                isLua(file)
                    ? ScriptPaths.isTest(pathOf(file))
                    : FileGuard.isLink(file) && ScriptPaths.isTest(pathOf(file) + "/"))
        .toList();
  }

  /** The Lua files that the mod has in its folder of scripts. */
  public List<Path> shippedScripts() {
    return luaIn(project.resolve(ScriptPaths.SCRIPTS)).filter(file -> !holds(file)).toList();
  }

  /** The Lua files at or below a path. No link is followed. */
  public static Stream<Path> luaIn(Path path) {
    return leaves(path).filter(UnshippedLua::isLua);
  }

  /** The lines of shipped files that require a module which the game will not have. */
  public List<Problem> brokenRequires(Collection<Path> shipped, Scripts scripts) {
    var problems = new ArrayList<Problem>();
    if (luaIn(project.resolve(ScriptPaths.SCRIPTS)).noneMatch(this::holds)) {
      return problems;
    }
    for (Path file : shipped) {
      try {
        addRequires(file, Tokens.of(scripts.sources().text(file)), scripts.searchPath(), problems);
      } catch (Refusal unreadable) {
        // The check of the file's content says so.
      }
    }
    return problems;
  }

  /** A misspelt folder would ship unnoticed. */
  public List<Problem> missingFolders() {
    return folders.stream()
        .filter(folder -> !Files.isDirectory(project.resolve(folder)))
        .map(
            folder ->
                Problem.warning(
                        "it keeps " + folder + " out of the mod, and there is no such folder")
                    .in(project.resolve("dawnsmith.json"), 0))
        .toList();
  }

  private void addRequires(Path file, Tokens tokens, SearchPath path, List<Problem> problems) {
    for (int token = 0; token + 2 < tokens.count(); token++) {
      int argument = tokens.kind(token + 1) == TokenKind.OPEN_PAREN ? token + 2 : token + 1;
      if (tokens.kind(token) != TokenKind.NAME
          || !tokens.name(token).equals("require")
          || tokens.kind(argument) != TokenKind.STRING) {
        continue;
      }
      Optional<Path> module = path.find(tokens.name(argument)).filter(this::holds);
      if (module.isPresent()) {
        problems.add(
            Problem.error(
                    "it requires %s, which is no part of the mod; move that to a folder that ships"
                        .formatted(pathOf(module.get())))
                .in(file, new Lines(tokens.text()).at(tokens.start(token))));
      }
    }
  }

  private static Stream<Path> leaves(Path path) {
    return SafeFiles.isPlainFolder(path)
        ? SafeFiles.list(path).stream().flatMap(UnshippedLua::leaves)
        : Stream.of(path);
  }

  private static boolean isLua(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ScriptPaths.EXTENSION)
        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
  }

  private String pathOf(Path file) {
    Path absolute = file.toAbsolutePath().normalize();
    return absolute.startsWith(project)
        ? project.relativize(absolute).toString().replace(File.separatorChar, '/')
        : "";
  }
}
