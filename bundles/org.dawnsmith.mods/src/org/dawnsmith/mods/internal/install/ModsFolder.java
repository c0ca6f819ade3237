package org.dawnsmith.mods.internal.install;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileBatch;
import org.dawnsmith.core.internal.Leftovers;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.internal.ModLimits;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.mods.internal.loader.ModManifest;
import org.dawnsmith.packages.GameFiles;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** The loader's {@code mods} folder. A mod appears in it, or leaves it, by one rename. */
public record ModsFolder(GameFiles game) {
  private static final Pattern HIDDEN =
      Pattern.compile("\\.(.+)\\.(?:installing|old|removing)-([0-9a-f]{8})");

  public Path path() {
    return game.sunrise().resolve("mods");
  }

  /** The folders that the loader looks into, in name order. */
  public List<Path> mods() {
    return Files.isDirectory(path())
        ? SafeFiles.list(path()).stream()
            .filter(
                folder ->
                    Files.isDirectory(folder) && !folder.getFileName().toString().startsWith("."))
            .toList()
        : List.of();
  }

  /** The folder of a mod, refusing a link or a file anywhere between the game and it. */
  public Path target(String id) {
    Path target = path().resolve(id);
    for (Path step = target; !step.equals(game.folder()); step = step.getParent()) {
      if (Files.exists(step, LinkOption.NOFOLLOW_LINKS) && !SafeFiles.isPlainFolder(step)) {
        throw Refusal.in(
            step,
            "it is "
                + (Files.isRegularFile(step, LinkOption.NOFOLLOW_LINKS) ? "a file" : "a link")
                + ", and the mod needs a plain folder here; move it away");
      }
    }
    return target;
  }

  /** Whether there is a folder of that id. */
  boolean has(String id) {
    return ModLimits.isId(id) && Files.exists(path().resolve(id));
  }

  /** The folder of a mod that must be there, with a {@code mod.json} that has its id. */
  public Path installed(String id) {
    if (!ModLimits.isId(id)) {
      throw new Refusal(Texts.quote(id) + " is not a mod id");
    }
    Path target = target(id);
    if (!Files.exists(target)) {
      throw new Refusal(id + " is not installed in " + game.folder());
    }
    String found = ModManifest.in(target).id();
    if (!found.equals(id)) {
      throw Refusal.in(target, "this folder holds the mod " + Texts.quote(found) + ", not " + id);
    }
    return target;
  }

  /**
   * Replaces the mod's whole folder. If this throws, the old one is in place, or the message says
   * where it is.
   *
   * @param lastCheck runs just before the swap, and throws to keep the old folder
   */
  void install(
      String id,
      SortedMap<String, ModFile> content,
      SafeFiles files,
      Runnable lastCheck,
      IProgressMonitor monitor) {
    Path target = target(id);
    Path staging = hidden(id, "installing");
    SubMonitor progress = SubMonitor.convert(monitor, "Installing " + id, 1);
    try (var scratch = new Scratch(staging, files);
        var batch = new FileBatch(files)) {
      Map<String, String> installed =
          InstallRecord.in(target).map(InstallRecord::hashes).orElseGet(TreeMap::new);
      List<String> paths = List.copyOf(content.keySet());
      Parallel.forEach(
          paths.size(),
          progress,
          at -> {
            String path = paths.get(at);
            ModFile file = content.get(path);
            if (!(ModLayout.isPackageFile(path)
                && file.sha256().equals(installed.get(path))
                && keeps(target.resolve(path), staging.resolve(path), file, batch))) {
              batch.add(staging.resolve(path), file.content());
              ModFile.verify(staging.resolve(path), file.sha256());
            }
          });
      batch.finish();
      Progress.checkCanceled(progress);
      lastCheck.run();
      swap(staging, target, hidden(id, "old"), files);
      scratch.keep();
    }
    sweep(id, files);
  }

  /**
   * Links an unchanged file into the new folder, so that it is neither written again nor erased.
   */
  private static boolean keeps(Path old, Path staged, ModFile wanted, FileBatch batch) {
    return Files.isRegularFile(old, LinkOption.NOFOLLOW_LINKS)
        && batch.link(staged, old)
        && ModFile.hashOf(staged).equals(wanted.sha256());
  }

  /** Takes the mod out of the loader's sight in one step, then deletes it. */
  Path remove(String id, SafeFiles files) {
    Path folder = installed(id);
    files.rename(folder, hidden(id, "removing"));
    sweep(id, files);
    return folder;
  }

  private static void swap(Path staging, Path target, Path old, SafeFiles files) {
    boolean replacing = Files.exists(target);
    try {
      if (replacing) {
        files.rename(target, old);
      }
      files.rename(staging, target);
    } catch (Refusal failure) {
      String outcome = Files.exists(old) ? restore(old, target, files) : "Nothing was changed";
      throw new Refusal(
          Problem.error(
              failure.getMessage()
                  + ". "
                  + outcome
                  + "; close the game and whatever has the mod's files open, then install again"),
          failure);
    }
  }

  private static String restore(Path old, Path target, SafeFiles files) {
    try {
      files.rename(old, target);
      return "The earlier version is still installed";
    } catch (Refusal failure) {
      return "The earlier version could not be put back, and is in " + old;
    }
  }

  /**
   * Deletes what this and any killed run left. The loader skips these names, so what survives does
   * no harm.
   */
  void sweep(String id, SafeFiles files) {
    for (Path folder : SafeFiles.list(path())) {
      Matcher name = HIDDEN.matcher(folder.getFileName().toString());
      if (name.matches()
          && (name.group(1).equals(id) || Leftovers.isAbandoned(folder, name.group(2)))
          && !Occupant.isWorkplace(folder)) {
        try {
          // Moved first, so that an install still filling it fails instead of finishing with half
          // its files.
          Path doomed = hidden(id, "removing");
          files.rename(folder, doomed);
          files.delete(doomed);
        } catch (Refusal inUse) {
          // The next install tries again.
        }
      }
    }
  }

  private Path hidden(String id, String purpose) {
    return path().resolve("." + id + "." + purpose + "-" + Leftovers.stamp(8));
  }
}
