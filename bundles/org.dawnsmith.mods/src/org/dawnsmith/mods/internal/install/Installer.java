package org.dawnsmith.mods.internal.install;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.mods.Removal;
import org.dawnsmith.mods.ScriptUpdate;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Puts one project's mod into a game and takes it out, and loses nothing else on the way. It
 * refuses to touch work done by hand, and keeps a copy where it cannot tell.
 */
public record Installer(ModsFolder mods, Path project, SafeFiles files) {
  /** In an installed mod, while an update runs. */
  public static final String UPDATE_LOCK = ".dawnsmith-update.lock";

  /** Refuses what {@link #install} would refuse in the mod's folder. */
  public void requireRoom(String id) {
    survey(id, Map.of());
  }

  /** What {@link #requireRoom} would say, as a warning. */
  public Optional<Problem> obstacle(String id) {
    try {
      requireRoom(id);
      return Optional.empty();
    } catch (Refusal e) {
      return Optional.of(Problem.warning("an install would be refused: " + e.getMessage()));
    }
  }

  /**
   * Replaces the mod's folder, and removes what the project installed under other ids.
   *
   * @return warnings
   */
  public List<Problem> install(
      String id, SortedMap<String, ModFile> content, IProgressMonitor monitor) {
    ProjectKey key = ProjectKey.of(project);
    InstallRecord record = InstallRecord.of(key, content);
    var whole = new TreeMap<>(content);
    whole.put(InstallRecord.FILE_NAME, record.file());
    var warnings = new ArrayList<Problem>();
    mods.install(
        id,
        whole,
        files,
        () -> keepUnproven(survey(id, record.hashes())).ifPresent(warnings::add),
        monitor);
    key.save(files);
    for (String earlier : earlierIds(key, id)) {
      try {
        remove(earlier, warnings);
        warnings.add(Problem.warning("removed " + earlier + ", this project's earlier mod id"));
      } catch (Refusal e) {
        warnings.add(stays(earlier, e));
      }
    }
    return warnings;
  }

  /** Refuses an installed mod's folder that is no place for an update. */
  public void requireMod(String id) {
    Occupant.requireMod(mods.installed(id), id);
  }

  /** Beside packages, what differs in the installed mod and is read only when the game starts. */
  public List<String> differencesReadAtStart(
      String id, SortedMap<String, ModFile> content, IProgressMonitor monitor) {
    return new InstalledScripts(mods.installed(id)).differences(content, monitor);
  }

  /**
   * Brings the installed scripts up to date, and leaves the installed packages as they are.
   *
   * @param content all the files that an install would write
   * @param more files to write before the scripts and in the same step, such as new generations
   */
  public ScriptUpdate.Applied update(
      String id,
      SortedMap<String, ModFile> content,
      Map<String, ModFile> more,
      IProgressMonitor monitor) {
    Path folder = mods.installed(id);
    var scripts = new InstalledScripts(folder);
    ProjectKey key = ProjectKey.of(project);
    SortedMap<String, String> built = InstallRecord.of(key, content).hashes();
    Optional<InstallRecord> earlier = InstallRecord.currentIn(folder);
    // Without a record, the packages enter the new one only after a copy of them is kept.
    var kept = new TreeMap<>(earlier.map(InstallRecord::hashes).orElseGet(scripts::packageHashes));
    kept.keySet().removeIf(path -> !InstalledScripts.isOfPackages(path));
    var hashes = new TreeMap<>(built);
    hashes.keySet().removeIf(InstalledScripts::isOfPackages);
    hashes.putAll(kept);
    more.forEach((path, file) -> hashes.put(path, file.sha256()));
    hashes.remove(AwaitedRestart.FILE_NAME);
    ScriptUpdate.Applied update =
        scripts.update(
            content,
            more,
            new InstallRecord(key.digest(), hashes),
            paths ->
                keepUnproven(
                    new Occupant(
                            folder,
                            path ->
                                paths.contains(path) || earlier.isEmpty() && kept.containsKey(path),
                            copies(built))
                        .requireNoHandwork()),
            files,
            monitor);
    key.save(files);
    return update;
  }

  /** Removes the project's mod, under this id and any that it had before. */
  public Removal uninstall(String id) {
    mods.sweep(id, files);
    var ids = new ArrayList<>(earlierIds(ProjectKey.of(project), id));
    if (ids.isEmpty() || mods.has(id)) {
      ids.addFirst(id);
    }
    var warnings = new ArrayList<Problem>();
    var folders = new ArrayList<>(List.of(remove(ids.removeFirst(), warnings)));
    for (String earlier : ids) {
      try {
        folders.add(remove(earlier, warnings));
      } catch (Refusal e) {
        warnings.add(stays(earlier, e));
      }
    }
    return new Removal(folders, warnings);
  }

  private Path remove(String id, List<Problem> warnings) {
    if (mods.has(id)) {
      keepUnproven(survey(id, Map.of())).ifPresent(warnings::add);
    }
    return mods.remove(id, files);
  }

  private Occupant survey(String id, Map<String, String> incoming) {
    Path folder = mods.target(id);
    return InstallRecord.surveying(
        folder,
        () -> {
          Occupant.requireMod(folder, id);
          return new Occupant(folder, path -> true, copies(incoming)).requireNoHandwork();
        });
  }

  /** A script that was changed in the game and then copied to the project is no loss. */
  private BiPredicate<String, String> copies(Map<String, String> incoming) {
    Map<String, Path> lua = LuaFiles.in(project).files();
    return (path, hash) ->
        hash.equals(incoming.get(path))
            || lua.containsKey(path) && hash.equals(ModFile.hashOf(lua.get(path)));
  }

  private Optional<Problem> keepUnproven(Occupant occupant) {
    List<String> paths = occupant.unproven();
    if (paths.isEmpty()) {
      return Optional.empty();
    }
    Path mod = occupant.folder();
    Path copy =
        FileGuard.local(
            project, "earlier-installs/" + mod.getFileName() + "-" + SafeFiles.randomHex(8));
    try (var scratch = new Scratch(copy, files)) {
      for (String path : paths) {
        files.replace(copy.resolve(path), out -> SafeFiles.copy(mod.resolve(path), out));
      }
      scratch.keep();
    }
    return Optional.of(
        Problem.warning(
            "the earlier install had no record of its files, so a change by hand would not show; a copy of "
                + Numbers.count(paths.size(), "file")
                + " is in "
                + copy));
  }

  private List<String> earlierIds(ProjectKey key, String id) {
    var ids = new ArrayList<String>();
    for (Path folder : mods.mods()) {
      String name = folder.getFileName().toString();
      Optional<InstallRecord> ours =
          InstallRecord.in(folder).filter(record -> record.project().equals(key.digest()));
      if (!name.equals(id) && ours.isPresent() && isAsInstalled(folder, ours.get())) {
        ids.add(name);
      }
    }
    return ids;
  }

  /** A copy that someone made of a mod's folder has the record too, under another name or id. */
  private static boolean isAsInstalled(Path folder, InstallRecord record) {
    try {
      String hash = ModFile.hashOf(folder.resolve(ModManifest.FILE_NAME));
      return hash.equals(record.hashes().get(ModManifest.FILE_NAME))
          && ModManifest.in(folder).id().equals(folder.getFileName().toString());
    } catch (Refusal damaged) {
      return false;
    }
  }

  private static Problem stays(String id, Refusal cause) {
    return Problem.warning(
        "the project is still installed under its earlier id " + id + ": " + cause.getMessage());
  }
}
