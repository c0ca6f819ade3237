package org.dawnsmith.store.internal.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.store.internal.ProjectFolder;

/**
 * The files of a project that Git is waiting to have merged. Their content does not show it: when a
 * driver fails, or one side has deleted a file, Git leaves one side there with no markers.
 */
public final class UnmergedFiles {
  /** What Git keeps in its folder while a merge of some kind has stopped. */
  private static final List<String> SIGNS =
      List.of(
          "MERGE_HEAD",
          "CHERRY_PICK_HEAD",
          "REVERT_HEAD",
          "SQUASH_MSG",
          "rebase-merge",
          "rebase-apply");

  /** Every edit asks, so Git is started only when its index has changed. */
  private static final Map<Path, Answer> ANSWERS = new ConcurrentHashMap<>();

  private record Answer(String stamp, List<String> paths) {}

  private UnmergedFiles() {}

  /** Whether a path in a project is its manifest, its supplement, or in a folder of payloads. */
  public static boolean isOwnFile(String path) {
    return path.equals(ProjectFolder.MANIFEST)
        || path.equals(ProjectFolder.SUPPLEMENT)
        || path.startsWith("deltas/")
        || path.startsWith("assets/");
  }

  /**
   * For whatever reads or edits a project. An unmerged script stops only what ships it.
   *
   * @throws Refusal if the manifest, the supplement or a payload is unmerged
   */
  public static void requireMerged(Path projectFolder) {
    List<String> paths = in(projectFolder);
    if (paths.contains(ProjectFolder.MANIFEST)) {
      throw new Refusal(problem(projectFolder, ProjectFolder.MANIFEST));
    }
    for (String path : paths) {
      if (isOwnFile(path)) {
        throw new Refusal(problem(projectFolder, path));
      }
    }
  }

  /** An error for each unmerged file that a mod is made from. */
  public static List<Problem> problems(Path projectFolder) {
    var problems = new ArrayList<Problem>();
    for (String path : in(projectFolder)) {
      if (isOwnFile(path)
          || Stream.of("scripts/", "sdk/", LooseFiles.FOLDER + "/").anyMatch(path::startsWith)
          || path.equals(LooseFiles.ALLOCATION)) {
        problems.add(problem(projectFolder, path));
      }
    }
    return problems;
  }

  /** Text that changes whenever the answers may have. It does not start Git. */
  public static String stamp(Path projectFolder) {
    return WorkTree.around(projectFolder).map(UnmergedFiles::stamp).orElse("");
  }

  private static Problem problem(Path projectFolder, String path) {
    return Problem.error(
            "Git has not finished merging this file, so it may lack the other side's work; "
                + (isOwnFile(path) || path.equals(LooseFiles.ALLOCATION)
                    ? "finish the merge with \"dawnsmith resolve\" or the IDE's Conflicts view"
                    : path.startsWith(LooseFiles.FOLDER + "/")
                        ? "take a side in the IDE's Conflicts view, or with \"git checkout --ours\" or \"--theirs\", and \"git add\" it"
                        : "settle it in the IDE's Conflicts view, or edit it and \"git add\" it, or \"git rm\" it"))
        .in(projectFolder.resolve(path), 0);
  }

  /** All of them, by their paths in the project. */
  public static List<String> in(Path projectFolder) {
    if (!(WorkTree.around(projectFolder).orElse(null) instanceof WorkTree tree)) {
      return List.of();
    }
    String stamp = stamp(tree);
    if (ANSWERS.get(projectFolder) instanceof Answer known && known.stamp.equals(stamp)) {
      return known.paths;
    }
    try {
      List<String> paths = ask(tree);
      ANSWERS.put(projectFolder, new Answer(stamp, paths));
      return paths;
    } catch (Refusal noAnswer) {
      // Working without Git is fine, unless another program's Git is in the middle of a merge.
      if (SIGNS.stream().map(tree.gitFolder()::resolve).anyMatch(Files::exists)) {
        throw Refusal.in(
            tree.root(),
            "a merge is under way here, and only Git can tell whether the project is whole. "
                + noAnswer.getMessage());
      }
      return List.of();
    }
  }

  private static List<String> ask(WorkTree tree) {
    var paths = new LinkedHashSet<String>();
    // Merely opening a project must not start a program that its repository names.
    for (String entry :
        new GitRunner(tree.root(), Progress.none())
            .run("-c", "core.fsmonitor=", "ls-files", "--unmerged", "-z")
            .fields()) {
      String path = entry.substring(entry.indexOf('\t') + 1);
      if (path.startsWith(tree.prefix())) {
        paths.add(path.substring(tree.prefix().length()));
      }
    }
    return List.copyOf(paths);
  }

  private static String stamp(WorkTree tree) {
    try {
      var index =
          Files.readAttributes(tree.gitFolder().resolve("index"), BasicFileAttributes.class);
      return index.lastModifiedTime().toMillis() + " " + index.size() + " " + index.fileKey();
    } catch (IOException noIndexYet) {
      return "";
    }
  }
}
