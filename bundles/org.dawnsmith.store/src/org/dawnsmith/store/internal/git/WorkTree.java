package org.dawnsmith.store.internal.git;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.internal.SafeFiles;

/**
 * Where a folder lies in a Git checkout. It is found without starting Git, so that a project
 * outside any repository pays nothing.
 *
 * @param gitFolder holds this checkout's index; each linked worktree and submodule has its own
 * @param prefix the folder's path from the root, with a final slash; empty at the root
 */
public record WorkTree(Path root, Path gitFolder, String prefix) {
  private static final String POINTER = "gitdir: ";
  private static final int LONGEST_POINTER = 1 << 16;

  /** Empty if the folder is in no repository. */
  public static Optional<WorkTree> around(Path folder) {
    Path real = SafeFiles.realPath(folder);
    for (Path root = real; root != null; root = root.getParent()) {
      Path dotGit = root.resolve(".git");
      Path gitFolder = followed(dotGit);
      // Git passes over a stray folder, but not over a worktree that has lost its repository.
      if (Files.isRegularFile(dotGit) || Files.exists(gitFolder.resolve("HEAD"))) {
        String path = root.relativize(real).toString().replace(File.separatorChar, '/');
        return Optional.of(new WorkTree(root, gitFolder, path.isEmpty() ? "" : path + "/"));
      }
    }
    return Optional.empty();
  }

  private static Path followed(Path dotGit) {
    File file = dotGit.toFile();
    if (!file.isFile() || !file.canRead() || file.length() > LONGEST_POINTER) {
      return dotGit;
    }
    String text = new String(SafeFiles.read(dotGit, LONGEST_POINTER), StandardCharsets.UTF_8);
    try {
      return text.startsWith(POINTER)
          ? dotGit.resolveSibling(text.substring(POINTER.length()).strip())
          : dotGit;
    } catch (InvalidPathException e) {
      return dotGit;
    }
  }
}
