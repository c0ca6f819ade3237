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

  /** Brings the installed scripts up to date, if nothing else differs. */
  public ScriptUpdate updateScripts(
      String id, SortedMap<String, ModFile> content, IProgressMonitor monitor) {
    Path folder = mods.installed(id);
    Occupant.requireMod(folder, id);
    ProjectKey key = ProjectKey.of(project);
    InstallRecord record = InstallRecord.of(key, content);
    ScriptUpdate update =
        new InstalledScripts(folder)
            .update(
                content,
                record,
                paths ->
                    keepUnproven(
                        new Occupant(folder, paths::contains, copies(record.hashes()))
                            .requireNoHandwork()),
                files,
                monitor);
    if (update instanceof ScriptUpdate.Applied) {
      key.save(files);
    }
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
    Occupant.requireMod(folder, id);
    return new Occupant(folder, path -> true, copies(incoming)).requireNoHandwork();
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
