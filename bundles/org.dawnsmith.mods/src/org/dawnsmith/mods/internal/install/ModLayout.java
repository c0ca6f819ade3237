package org.dawnsmith.mods.internal.install;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.content.JsonFields;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.mods.internal.loader.ModPackages;
import org.dawnsmith.mods.internal.loader.PackageChecks;
import org.dawnsmith.mods.internal.remap.RefMap;
import org.dawnsmith.packages.Installation;

/** Puts the parts of a mod at the paths where the loader looks for them. */
public final class ModLayout {
  static final String OWNED_SCRIPTS = ".studio-sources.json";
  static final int MAX_OWNED_SCRIPTS_SIZE = 1 << 20;

  private static final Pattern PACKAGE_FILE =
      Pattern.compile("(packages|patches)/[^/]+\\.(pkg|merge)");

  private ModLayout() {}

  /**
   * The files that need no build: {@code mod.json}, the Lua, and the list of the scripts that an
   * editor owns.
   */
  public static SortedMap<String, ModFile> ofSources(
      ModDetails mod, List<BoundSite> sites, SortedSet<Integer> ownPackages, LuaFiles lua) {
    var files = new TreeMap<String, ModFile>();
    files.put(ModManifest.FILE_NAME, ModFile.of(ModManifestWriter.write(mod, sites, ownPackages)));
    files.put(OWNED_SCRIPTS, ModFile.of(ownedScripts(lua)));
    lua.files()
        .forEach(
            (path, file) ->
                files.put(
                    path, ModFile.of(withLf(SafeFiles.read(file, ScriptPaths.MAX_MODULE_SIZE)))));
    return files;
  }

  /** Git gives each clone its own line ends. Lua reads both alike, even in long strings. */
  private static byte[] withLf(byte[] lua) {
    return new String(lua, StandardCharsets.ISO_8859_1)
        .replace("\r\n", "\n")
        .getBytes(StandardCharsets.ISO_8859_1);
  }

  /** Whether a package file of a mod is a further generation of one of the game's. */
  public static boolean isPatch(Installation game, Path file) {
    return game.packageName(PackageChecks.requireName(file).packageId()).isPresent();
  }

  /** Where a package file belongs in a mod. */
  public static String pathOf(Installation game, Path file) {
    return (isPatch(game, file) ? ModPackages.PATCHES : ModPackages.NEW_PACKAGES)
        + "/"
        + file.getFileName();
  }

  /** Whether a path in a mod is that of a package or its merge data. */
  static boolean isPackageFile(String path) {
    return PACKAGE_FILE.matcher(path).matches();
  }

  /** The package files in the folder of a build, if there was one. */
  public static List<Path> packagesOf(Optional<Receipt> build) {
    return build.stream()
        .flatMap(receipt -> receipt.packages().stream())
        .map(Receipt.PackageInfo::path)
        .toList();
  }

  /** A build's packages, each with its merge data. */
  public static SortedMap<String, ModFile> ofBuild(Receipt receipt, Installation game) {
    var files = new TreeMap<String, ModFile>();
    for (Receipt.PackageInfo info : receipt.packages()) {
      files.put(pathOf(game, info.path()), ModFile.copyOf(info.path(), info.sha256()));
    }
    for (Receipt.Sidecar sidecar : receipt.mergeSidecars()) {
      files.put(
          pathOf(game, sidecar.packagePath()).replaceFirst("/.*", "/")
              + sidecar.path().getFileName(),
          ModFile.copyOf(sidecar.path(), sidecar.sha256()));
    }
    return files;
  }

  /**
   * A build's reference map with the rows of the mod's Lua. None if the mod has no package of its
   * own, or the build wrote no map.
   */
  public static Optional<RefMap> refMap(Receipt receipt, SortedMap<String, ModFile> sources) {
    Path file = receipt.folder().resolve(RefMap.FILE_NAME);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    RefMap map = RefMap.read(file, SafeFiles.read(file, RefMap.MAX_SIZE));
    return map.packageIds().isEmpty() ? Optional.empty() : Optional.of(withScripts(map, sources));
  }

  public static RefMap withScripts(RefMap ofBuild, SortedMap<String, ModFile> sources) {
    RefMap map = ofBuild;
    for (Map.Entry<String, ModFile> source : sources.entrySet()) {
      if (source.getKey().startsWith(ScriptPaths.SCRIPTS + "/")
          || source.getKey().startsWith(ScriptPaths.SDK + "/")) {
        map =
            map.withScript(
                source.getKey(), new String(bytesOf(source.getValue()), StandardCharsets.UTF_8));
      }
    }
    return map;
  }

  /** For a file that is small enough to be held in memory. */
  public static byte[] bytesOf(ModFile file) {
    var bytes = new ByteArrayOutputStream();
    try {
      file.content().writeTo(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** The content of the list of owned scripts. */
  public static byte[] ownedScripts(LuaFiles lua) {
    String line =
        new JsonFields()
            .text("format", "sunrise-mod-sources")
            .put("version", 1)
            .texts("scripts", lua.scripts())
            .object()
            .toString();
    if (line.length() > MAX_OWNED_SCRIPTS_SIZE) {
      throw new Refusal(
          "The paths of the project's "
              + lua.scripts().size()
              + " scripts do not fit in the 1 MiB of "
              + OWNED_SCRIPTS
              + "; use fewer scripts or shorter paths");
    }
    return line.getBytes(StandardCharsets.UTF_8);
  }
}
