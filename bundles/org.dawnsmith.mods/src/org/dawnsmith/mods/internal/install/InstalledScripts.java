package org.dawnsmith.mods.internal.install;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.ScriptPaths;
import org.dawnsmith.mods.ScriptUpdate;
import org.dawnsmith.mods.internal.install.FileSwap.Change;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.mods.internal.loader.ModPackages;
import org.dawnsmith.mods.internal.remap.RefMap;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;
import org.eclipse.core.runtime.IProgressMonitor;

/** Brings the scripts of an installed mod up to date, with the files that go with them. */
record InstalledScripts(Path folder) {
  private static final String PREFIX = ScriptPaths.SCRIPTS + "/";
  private static final List<String> READ_AT_START =
      List.of(ModManifest.FILE_NAME, ScriptPaths.SDK, "activity_sdk.pack");

  /**
   * @param mod all the files that an install would write
   * @param first other files to write, before the scripts
   * @param lastCheck is given the paths that are about to change, and throws to keep them
   */
  ScriptUpdate.Applied update(
      SortedMap<String, ModFile> mod,
      Map<String, ModFile> first,
      InstallRecord record,
      Consumer<Set<String>> lastCheck,
      SafeFiles files,
      IProgressMonitor monitor) {
    List<Change> writes =
        mod.keySet().stream()
            .filter(path -> path.startsWith(PREFIX))
            .flatMap(path -> write(path, mod.get(path)).stream())
            .toList();
    List<Change> deletes =
        owned(folder).stream()
            .filter(path -> !mod.containsKey(path) && !isRenamedInPlace(path, mod.keySet()))
            .flatMap(
                path ->
                    read(path)
                        .map(old -> new Change(path, Optional.of(old), Optional.empty()))
                        .stream())
            .toList();
    var changes = new ArrayList<Change>();
    first.forEach((path, file) -> write(path, file).ifPresent(changes::add));
    changes.addAll(writes);
    changes.addAll(deletes);
    write(ModLayout.OWNED_SCRIPTS, mod.get(ModLayout.OWNED_SCRIPTS)).ifPresent(changes::add);
    if (mod.containsKey(RefMap.FILE_NAME)) { // It has rows for the Lua too.
      write(RefMap.FILE_NAME, mod.get(RefMap.FILE_NAME)).ifPresent(changes::add);
    } else if (read(RefMap.FILE_NAME).orElse(null) instanceof byte[] outdated) {
      changes.add(new Change(RefMap.FILE_NAME, Optional.of(outdated), Optional.empty()));
    }
    write(InstallRecord.FILE_NAME, record.file()).ifPresent(changes::add);
    Progress.checkCanceled(monitor);
    lastCheck.accept(changes.stream().map(Change::path).collect(Collectors.toSet()));
    new FileSwap(folder, files).apply(changes);
    return new ScriptUpdate.Applied(
        writes.stream().map(Change::path).toList(), deletes.stream().map(Change::path).toList());
  }

  /** Whether a file of a mod changes only together with its packages. */
  static boolean isOfPackages(String path) {
    return ModLayout.isPackageFile(path) || path.equals(LiveState.FILE_NAME);
  }

  /** Of the files that are there and {@link #isOfPackages}. */
  SortedMap<String, String> packageHashes() {
    var hashes = new TreeMap<String, String>();
    Stream.of(ModPackages.NEW_PACKAGES, ModPackages.PATCHES, LiveState.FILE_NAME)
        .flatMap(this::filesUnder)
        .filter(InstalledScripts::isOfPackages)
        .forEach(path -> hashes.put(path, ModFile.hashOf(folder.resolve(path))));
    return hashes;
  }

  List<String> differences(SortedMap<String, ModFile> mod, IProgressMonitor monitor) {
    Set<String> installed =
        READ_AT_START.stream().flatMap(this::filesUnder).collect(Collectors.toSet());
    var paths = new TreeSet<>(installed);
    mod.keySet().stream()
        .filter(path -> READ_AT_START.contains(path.split("/")[0]))
        .forEach(paths::add);
    var differences = new ArrayList<String>();
    for (String path : paths) {
      Progress.checkCanceled(monitor);
      if (!installed.contains(path)) {
        differences.add(path + " is new");
      } else if (!mod.containsKey(path)) {
        differences.add(path + " is gone");
      } else if (!ModFile.hashOf(folder.resolve(path)).equals(mod.get(path).sha256())) {
        differences.add(path + " has changed");
      }
    }
    boolean hasScripts = mod.keySet().stream().anyMatch(path -> path.startsWith(PREFIX));
    if (hasScripts
        != Files.exists(folder.resolve(ScriptPaths.SCRIPTS), LinkOption.NOFOLLOW_LINKS)) {
      differences.add(
          hasScripts
              ? "the installed mod has no scripts yet"
              : "the project no longer has any scripts");
    }
    return differences;
  }

  private Stream<String> filesUnder(String path) {
    Path file = folder.resolve(path);
    return SafeFiles.isPlainFolder(file)
        ? SafeFiles.list(file).stream()
            .flatMap(child -> filesUnder(path + "/" + child.getFileName()))
        : Stream.of(path).filter(each -> Files.exists(file, LinkOption.NOFOLLOW_LINKS));
  }

  /** The scripts that an editor put there. Others were added by hand, and stay. */
  static List<String> owned(Path folder) {
    Path list = folder.resolve(ModLayout.OWNED_SCRIPTS);
    if (!Files.exists(list)) {
      return new InstalledScripts(folder)
          .filesUnder(ScriptPaths.SCRIPTS)
          .filter(ScriptPaths::isController)
          .toList();
    }
    JsonValue json =
        JsonFile.decode(list, SafeFiles.read(list, ModLayout.MAX_OWNED_SCRIPTS_SIZE)).root();
    json.get("version").integer(1, 1);
    return json
        .get("scripts")
        .listOrEmpty(
            script -> {
              String path = PREFIX + script.string();
              if (ScriptPaths.fault(path, 1).isPresent()) {
                throw script.refusal("this is not the path of a script; delete the file");
              }
              return path;
            })
        .stream()
        .distinct()
        .sorted()
        .toList();
  }

  /** On Windows, a script whose name changed only in case is still the same file. */
  private boolean isRenamedInPlace(String path, Set<String> kept) {
    Path file = SafeFiles.realPath(folder.resolve(path));
    return kept.stream()
        .filter(path::equalsIgnoreCase)
        .anyMatch(other -> SafeFiles.realPath(folder.resolve(other)).equals(file));
  }

  private Optional<Change> write(String path, ModFile file) {
    Optional<byte[]> old = read(path);
    return old.map(Sha256::of).equals(Optional.of(file.sha256()))
        ? Optional.empty()
        : Optional.of(new Change(path, old, Optional.of(file)));
  }

  private Optional<byte[]> read(String path) {
    return FileSwap.read(folder, path);
  }
}
