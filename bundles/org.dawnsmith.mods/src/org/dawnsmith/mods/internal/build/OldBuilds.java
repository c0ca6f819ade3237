package org.dawnsmith.mods.internal.build;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Leftovers;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.mods.internal.install.ModFile;
import org.dawnsmith.mods.internal.remap.RefMap;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.JsonValue;

/** Clears a project's {@code build} folder of old and killed builds, and of nothing else. */
public final class OldBuilds {
  private static final int KEPT = 3;
  private static final int LARGEST_RECEIPT = 256 << 20;
  private static final Pattern NAME = Pattern.compile("\\d{8}-\\d{6}-([0-9a-f]{8})");
  private static final Pattern OUTPUT =
      Pattern.compile(
          "(.+\\.(pkg|merge)|merge-sidecars\\.json|refmap\\.bin)|" + Leftovers.TEMPORARY.pattern());

  /** The files of a build whose hashes its receipt does not give. */
  private static final Set<String> UNLISTED =
      Set.of(Receipt.FILE_NAME, RefMap.FILE_NAME, "merge-sidecars.json");

  private OldBuilds() {}

  /**
   * It never fails: what stays only takes up room.
   *
   * @param made the caller's build, which stays whatever the clock says
   */
  public static void prune(Path project, Path made, SafeFiles files) {
    try {
      Path builds = OutputPaths.buildsOf(project);
      Leftovers.in(builds, Leftovers.TEMPORARY).forEach(files::discard);
      var finished = new ArrayList<Path>();
      for (Path folder : SafeFiles.list(builds)) {
        if (!NAME.matcher(nameOf(folder)).matches() || !SafeFiles.isPlainFolder(folder)) {
          continue;
        } else if (Files.exists(folder.resolve(Receipt.FILE_NAME))) {
          finished.add(folder);
        } else if (Leftovers.isAbandoned(folder, stampOf(folder)) && holdsOnlyOutputs(folder)) {
          files.discard(folder);
        }
      }
      // The name's time has only seconds.
      finished.sort(
          Comparator.comparing((Path folder) -> nameOf(folder).replace(stampOf(folder), ""))
              .thenComparing(folder -> folder.resolve(Receipt.FILE_NAME).toFile().lastModified()));
      for (Path folder : finished.subList(0, Math.max(0, finished.size() - KEPT))) {
        String stamp = stampOf(folder);
        // Another process may be installing from its build.
        if ((Leftovers.isOfThisProcess(stamp) || Leftovers.isAbandoned(folder, stamp))
            && !folder.equals(made)
            && isAsBuilt(folder)) {
          files.discard(folder);
        }
      }
    } catch (Refusal e) {
      // The next build tries again.
    }
  }

  private static boolean holdsOnlyOutputs(Path folder) {
    return filesOf(folder).stream()
        .allMatch(file -> isPlainFile(file) && OUTPUT.matcher(nameOf(file)).matches());
  }

  /** Whether every file is one that the receipt lists, with the hash that it gives. */
  private static boolean isAsBuilt(Path folder) {
    Path receipt = folder.resolve(Receipt.FILE_NAME);
    List<Path> files = filesOf(folder);
    if (!files.stream().allMatch(OldBuilds::isPlainFile)) {
      return false;
    }
    try {
      JsonValue json = JsonFile.decode(receipt, SafeFiles.read(receipt, LARGEST_RECEIPT)).root();
      // By name, since the receipt's paths are absolute and the project may have moved.
      var hashes = new HashMap<String, String>();
      for (String list : List.of("packages", "mergeSidecars")) {
        for (JsonValue file : json.get(list).listOrEmpty(item -> item)) {
          hashes.put(
              file.get("path").string().replaceAll(".*[/\\\\]", ""), file.get("sha256").hash());
        }
      }
      return !Parallel.map(
              files,
              file ->
                  UNLISTED.contains(nameOf(file))
                      || ModFile.hashOf(file).equals(hashes.get(nameOf(file))))
          .contains(false);
    } catch (Refusal notOurs) {
      return false;
    }
  }

  /** The entries of a build's folder, with those of its {@code packages} in place of that. */
  private static List<Path> filesOf(Path folder) {
    var files = new ArrayList<>(SafeFiles.list(folder));
    Path packages = folder.resolve("packages");
    if (SafeFiles.isPlainFolder(packages)) {
      files.remove(packages);
      files.addAll(SafeFiles.list(packages));
    }
    return files;
  }

  private static boolean isPlainFile(Path file) {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
  }

  private static String stampOf(Path folder) {
    Matcher name = NAME.matcher(nameOf(folder));
    return name.matches() ? name.group(1) : "";
  }

  private static String nameOf(Path path) {
    return path.getFileName().toString();
  }
}
