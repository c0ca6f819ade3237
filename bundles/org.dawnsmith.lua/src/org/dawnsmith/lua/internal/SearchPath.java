package org.dawnsmith.lua.internal;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.flow.Evaluator;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.packages.GameFiles;

/**
 * The folders that {@code require} looks into, in its order.
 *
 * @param generated the game's own SDK; empty without a game
 */
public record SearchPath(Optional<Path> generated, List<Path> sdks, List<Path> scripts) {
  private static final Pattern NAME = Pattern.compile("\\w++(?:\\.\\w++)*+");
  private static final Pattern GENERATED_MODULE =
      Pattern.compile("(missions|activities|sunrise)(\\..*)?");
  private static final int MAX_NAME = 1024;

  static SearchPath of(Path project, Optional<GameFiles> game, Optional<ModDetails> mod) {
    Optional<Path> sunrise = game.map(files -> files.sunrise().toAbsolutePath().normalize());
    List<Path> mods =
        sunrise
            .map(folder -> ScriptLoadOrder.of(folder.resolve("mods"), project, mod))
            .orElse(List.of(project));
    Optional<Path> generated = sunrise.map(folder -> folder.resolve("sdk/lua"));
    return new SearchPath(
        generated,
        Stream.concat(
                generated.stream(), mods.stream().map(folder -> folder.resolve(ScriptPaths.SDK)))
            .toList(),
        Stream.concat(mods.reversed().stream(), sunrise.stream())
            .map(folder -> folder.resolve(ScriptPaths.SCRIPTS))
            .toList());
  }

  /** Whether a module has a name that the game's own SDK would give it. */
  static boolean isGenerated(String module) {
    return GENERATED_MODULE.matcher(module).matches();
  }

  boolean isGenerated(Path file) {
    return generated.filter(file::startsWith).isPresent();
  }

  public boolean hasSdk() {
    return generated.filter(Files::isDirectory).isPresent();
  }

  public Optional<Path> find(String module) {
    if (module.length() > MAX_NAME || !NAME.matcher(module).matches()) {
      return Optional.empty();
    }
    String path = module.replace('.', '/') + ScriptPaths.EXTENSION;
    return roots()
        .map(root -> root.resolve(path))
        .filter(file -> file.toFile().isFile())
        .findFirst();
  }

  /**
   * The modules and folders that could continue a name after its last dot. A folder ends in a dot.
   */
  public List<String> beside(String module) {
    String prefix = module.substring(0, module.lastIndexOf('.') + 1);
    if (!NAME.matcher(prefix + "_").matches()) {
      return List.of();
    }
    return roots()
        .map(root -> root.resolve(prefix.replace('.', '/')))
        .filter(Files::isDirectory)
        .flatMap(folder -> SafeFiles.list(folder).stream())
        .map(file -> file.getFileName() + (Files.isDirectory(file) ? "." : ""))
        .filter(name -> name.matches("\\w+\\.(lua)?"))
        .map(name -> prefix + name.replaceFirst("\\.lua$", ""))
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * The file's path as if it were in a project, such as {@code scripts/a/a.lua}; empty if it is in
   * none of the folders.
   */
  public String pathOf(Path file) {
    return roots()
        .filter(file::startsWith)
        .findFirst()
        .map(
            root ->
                (sdks.contains(root) ? ScriptPaths.SDK : ScriptPaths.SCRIPTS)
                    + "/"
                    + root.relativize(file).toString().replace(File.separatorChar, '/'))
        .orElse("");
  }

  Evaluator.Role roleOf(Path file) {
    String path = pathOf(file);
    if (ScriptPaths.isTest(path)) {
      return Evaluator.Role.TEST;
    }
    return path.startsWith(ScriptPaths.SDK)
        ? Evaluator.Role.SDK
        : ScriptPaths.isController(path) ? Evaluator.Role.CONTROLLER : Evaluator.Role.MODULE;
  }

  private Stream<Path> roots() {
    return Stream.concat(sdks.stream(), scripts.stream());
  }
}
