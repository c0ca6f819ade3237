package org.dawnsmith.mods.internal.install;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.ScriptPaths;

/**
 * Changes several files of an installed mod, all or none. Until it is done, a recovery folder holds
 * both versions of each, in the form that Sunrise Studio leaves too.
 */
record FileSwap(Path folder, SafeFiles files) {
  private static final int RESTORE_VERSION = 2;
  private static final Pattern RECOVERY = Pattern.compile("\\.script-update-[0-9a-f]{32}/[^/]+");

  static final String AFTER = ".after";

  /**
   * @param before empty for a new file
   * @param after empty for a deleted one
   */
  record Change(String path, Optional<byte[]> before, Optional<ModFile> after) {}

  /**
   * The bytes of a file of the mod, if it exists. A link on the way would lead writes out of the
   * mod.
   */
  static Optional<byte[]> read(Path folder, String path) {
    Path file = folder.resolve(path);
    for (Path step = file; !step.equals(folder); step = step.getParent()) {
      boolean isPlain =
          step == file
              ? Files.isRegularFile(step, LinkOption.NOFOLLOW_LINKS)
              : SafeFiles.isPlainFolder(step);
      if (!isPlain && Files.exists(step, LinkOption.NOFOLLOW_LINKS)) {
        throw Refusal.in(
            step,
            "a plain "
                + (step == file ? "file" : "folder")
                + " is needed here; move it away, or install the mod again");
      }
    }
    return Files.exists(file)
        ? Optional.of(SafeFiles.read(file, LiveState.MAX_SIZE))
        : Optional.empty();
  }

  /** Whether a path in a mod is that of a file in a recovery folder. */
  static boolean isRecovery(String path) {
    return RECOVERY.matcher(path).matches();
  }

  void apply(List<Change> changes) {
    if (changes.isEmpty()) {
      return;
    }
    var done = new ArrayList<Change>();
    try (var recovery =
        new Scratch(folder.resolve(".script-update-" + SafeFiles.randomHex(32)), files)) {
      save(changes, recovery.path());
      try {
        for (Change change : changes) {
          requireUntouched(change);
          put(change.path, change.after);
          done.add(change);
        }
      } catch (Refusal failure) {
        throw undo(done, recovery, failure);
      }
    } finally {
      changes.forEach(change -> prune(folder.resolve(change.path).getParent()));
    }
  }

  private void save(List<Change> changes, Path recovery) {
    var list = new JsonArray();
    for (Change change : changes) {
      String before = list.size() + ".before";
      String after = list.size() + AFTER;
      change.before.ifPresent(bytes -> files.replace(recovery.resolve(before), bytes));
      change.after.ifPresent(file -> files.replace(recovery.resolve(after), file.content()));
      var entry = new JsonObject();
      entry.addProperty("RelativePath", change.path);
      entry.addProperty("backup", change.before.isPresent() ? before : null);
      list.add(entry);
    }
    var restore = new JsonObject();
    restore.addProperty("version", RESTORE_VERSION);
    restore.add("files", list);
    files.replace(
        recovery.resolve("restore.json"), restore.toString().getBytes(StandardCharsets.UTF_8));
  }

  private void requireUntouched(Change change) {
    if (!read(folder, change.path).map(Sha256::of).equals(change.before.map(Sha256::of))) {
      throw Refusal.in(folder.resolve(change.path), "another program has just changed it");
    }
  }

  private void put(String path, Optional<ModFile> content) {
    Path file = folder.resolve(path);
    content.ifPresentOrElse(
        present -> files.replace(file, present.content()), () -> files.delete(file));
  }

  private Refusal undo(List<Change> done, Scratch recovery, Refusal failure) {
    String outcome = "The installed mod is as it was";
    for (Change change : done.reversed()) {
      try {
        put(change.path, change.before.map(ModFile::of));
      } catch (Refusal again) {
        recovery.keep();
        outcome =
            "Not all files could be put back; install the mod again, or take them from "
                + recovery.path();
      }
    }
    return new Refusal(Problem.error(failure.getMessage() + ". " + outcome), failure);
  }

  /** Removes a folder below {@code scripts} that is empty now, and then its parents. */
  private void prune(Path start) {
    Path scripts = folder.resolve(ScriptPaths.SCRIPTS);
    try {
      for (Path step = start;
          step.startsWith(scripts) && !step.equals(scripts);
          step = step.getParent()) {
        files.disk().delete(step);
      }
    } catch (IOException notEmpty) {
      // Other scripts are in it.
    }
  }
}
