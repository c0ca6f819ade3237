package org.dawnsmith.mods.internal.install;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Leftovers;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.store.internal.ProjectFolder;

/** What is in a mod's folder, and which of it would be a loss if it were deleted. */
final class Occupant {
  /** Besides scripts and packages, what editors install. */
  private static final Pattern EDITORS_FILES =
      Pattern.compile("mod\\.json|refmap\\.bin|activity_sdk\\.pack|sdk/.+\\.(?i:lua)");

  private static final Set<String> BOOKKEEPING =
      Set.of(
          InstallRecord.FILE_NAME,
          ModLayout.OWNED_SCRIPTS,
          LiveState.FILE_NAME,
          AwaitedRestart.FILE_NAME,
          Installer.UPDATE_LOCK);
  private static final int MOST_NAMED = 5;

  private final Path folder;
  private final SortedMap<String, Verdict> verdicts = new TreeMap<>();

  private enum Verdict {
    ADDED,
    CHANGED,
    /** An editor put a file of this name there, and nothing says what it held. */
    UNPROVEN
  }

  /**
   * @param concerns the paths that are about to be replaced or deleted
   * @param isCopy of a path and a hash, whether the project can give that file again
   */
  Occupant(Path folder, Predicate<String> concerns, BiPredicate<String, String> isCopy) {
    this.folder = folder;
    List<String> paths = pathsIn(folder, "");
    Optional<InstallRecord> record = InstallRecord.currentIn(folder);
    Set<String> scripts =
        record.isPresent() ? Set.of() : Set.copyOf(InstalledScripts.owned(folder));
    var updated = new HashSet<String>();
    for (String path : paths) {
      // A killed update has put in files that the record does not have yet.
      if (FileSwap.isRecovery(path) && path.endsWith(FileSwap.AFTER)) {
        updated.add(ModFile.hashOf(folder.resolve(path)));
      }
    }
    var plain = new ArrayList<String>();
    for (String path : paths) {
      if (!concerns.test(path) || isBookkeeping(path)) {
        continue;
      } else if (Files.isRegularFile(folder.resolve(path), LinkOption.NOFOLLOW_LINKS)) {
        plain.add(path);
      } else {
        verdicts.put(path, Verdict.ADDED);
      }
    }
    Iterator<String> hashes =
        Parallel.map(plain, path -> ModFile.hashOf(folder.resolve(path))).iterator();
    for (String path : plain) {
      Optional<String> installed = record.map(found -> found.hashes().get(path));
      String hash = hashes.next();
      if (installed.equals(Optional.of(hash))
          || isCopy.test(path, hash)
          || updated.contains(hash)) {
        continue;
      } else if (record.isPresent()) {
        verdicts.put(path, installed.isPresent() ? Verdict.CHANGED : Verdict.ADDED);
      } else {
        boolean isEditors =
            scripts.contains(path)
                || ModLayout.isPackageFile(path)
                || EDITORS_FILES.matcher(path).matches();
        verdicts.put(path, isEditors ? Verdict.UNPROVEN : Verdict.ADDED);
      }
    }
  }

  /** Refuses a folder that holds a project, a repository, another mod, or files but no mod. */
  static void requireMod(Path folder, String id) {
    if (isWorkplace(folder)) {
      throw Refusal.in(
          folder,
          "a project or a Git repository lives here, where the installed mod belongs; move it out of the game");
    } else if (Files.exists(folder.resolve(ModManifest.FILE_NAME))) {
      String found = ModManifest.in(folder).id();
      if (!found.equals(id)) {
        throw Refusal.in(folder, "this folder holds the mod " + Texts.quote(found) + ", not " + id);
      }
    } else if (InstallRecord.in(folder).isEmpty() && !pathsIn(folder, "").isEmpty()) {
      throw Refusal.in(
          folder, "it has no mod.json, so it is not an installed mod; move it out of the game");
    }
  }

  static boolean isWorkplace(Path folder) {
    return ProjectFolder.isProject(folder)
        || Files.exists(folder.resolve(".git"), LinkOption.NOFOLLOW_LINKS);
  }

  /** Refuses if a file was added or changed by hand. */
  Occupant requireNoHandwork() {
    var lost = new ArrayList<String>();
    with(Verdict.CHANGED).forEach(path -> lost.add(path + " was changed"));
    with(Verdict.ADDED).forEach(path -> lost.add(path + " was added"));
    if (lost.isEmpty()) {
      return this;
    }
    throw Refusal.in(
        folder,
        "work done here by hand would be lost: "
            + String.join(", ", lost.subList(0, Math.min(lost.size(), MOST_NAMED)))
            + (lost.size() > MOST_NAMED ? " and " + (lost.size() - MOST_NAMED) + " more" : "")
            + ". Move each such file into the project or elsewhere, or delete it");
  }

  /** The files of an install without a record, which may have been changed by hand. */
  List<String> unproven() {
    return with(Verdict.UNPROVEN);
  }

  Path folder() {
    return folder;
  }

  private List<String> with(Verdict verdict) {
    return verdicts.keySet().stream().filter(path -> verdicts.get(path) == verdict).toList();
  }

  private static boolean isBookkeeping(String path) {
    return BOOKKEEPING.contains(path)
        || FileSwap.isRecovery(path)
        || Leftovers.TEMPORARY.matcher(path).matches();
  }

  private static List<String> pathsIn(Path folder, String prefix) {
    var paths = new ArrayList<String>();
    for (Path entry : SafeFiles.list(folder)) {
      String path = prefix + entry.getFileName();
      if (SafeFiles.isPlainFolder(entry)) {
        paths.addAll(pathsIn(entry, path + "/"));
      } else {
        paths.add(path);
      }
    }
    return paths;
  }
}
