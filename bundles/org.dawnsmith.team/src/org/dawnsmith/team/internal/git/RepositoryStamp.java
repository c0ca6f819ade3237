package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.git.UnmergedFiles;
import org.dawnsmith.store.internal.git.WorkTree;

/** Notices what any program does to a repository, without starting Git. */
public final class RepositoryStamp {
  private static final int LONGEST_POINTER = 1 << 16;

  private RepositoryStamp() {}

  /** Text that changes with each commit, switch, merge, fetch and push; blank in no repository. */
  public static String of(Path projectFolder) {
    if (!(WorkTree.around(projectFolder).orElse(null) instanceof WorkTree tree)) {
      return "";
    }
    Path own = tree.gitFolder();
    Path shared = sharedFolder(own);
    var stamp = new StringBuilder(UnmergedFiles.stamp(projectFolder));
    Stream.of(
            "HEAD",
            GitProject.MERGE_HEAD,
            "CHERRY_PICK_HEAD",
            "REVERT_HEAD",
            "sequencer",
            "rebase-merge",
            "rebase-apply")
        .forEach(name -> add(own.resolve(name), stamp));
    Stream.of("config", "packed-refs", "refs", "reftable")
        .forEach(name -> add(shared.resolve(name), stamp));
    return stamp.toString();
  }

  /** A linked worktree has its refs in the main repository. */
  private static Path sharedFolder(Path own) {
    Path pointer = own.resolve("commondir");
    return Files.exists(pointer)
        ? own.resolve(
            new String(SafeFiles.read(pointer, LONGEST_POINTER), StandardCharsets.UTF_8).strip())
        : own;
  }

  /** Git changes a ref by renaming a file, which gives its folder a new time. */
  private static void add(Path path, StringBuilder stamp) {
    stamp.append(' ').append(path.toFile().lastModified());
    if (SafeFiles.isPlainFolder(path)) {
      SafeFiles.list(path).stream()
          .filter(SafeFiles::isPlainFolder)
          .forEach(folder -> add(folder, stamp));
    }
  }
}
