package org.dawnsmith.team.internal.git;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.git.GitRunner;

/**
 * Every clone's {@link GitSetup} writes the same attributes. Once one person has committed them,
 * Git would refuse to merge them over the others' uncommitted copies.
 */
record SharedAttributes(GitProject project) {
  private static final String PATH = GitSetup.ATTRIBUTES;

  /** Takes back such a copy for a merge that brings the same, and restores it if none begins. */
  GitRunner.Exit yieldingTo(String ref, Supplier<GitRunner.Exit> merge) {
    if (!isBroughtBy(ref)) {
      return merge.get();
    }
    Path file = FileGuard.inside(project.folder(), PATH);
    byte[] copy = FileVersion.onDisk(project.folder(), PATH).bytes();
    if (project.idAt(GitProject.HEAD, PATH).isPresent()) {
      project.git().run("restore", "--", GitRunner.literal(project.prefix() + PATH));
    } else {
      SafeFiles.LOCAL.delete(file);
    }
    boolean hasBegun = false;
    try {
      GitRunner.Exit exit = merge.get();
      hasBegun = exit.isSuccess() || new Branches(project).isMerging();
      return exit;
    } finally {
      if (!hasBegun) {
        SafeFiles.LOCAL.replace(file, copy);
      }
    }
  }

  /** Whether only their side has committed a change to the file, and the one on disk is theirs. */
  private boolean isBroughtBy(String ref) {
    Optional<String> ours = project.idAt(GitProject.HEAD, PATH);
    Optional<String> theirs = project.idAt(ref, PATH);
    if (theirs.isEmpty()
        || theirs.equals(ours)
        || !Files.isRegularFile(project.folder().resolve(PATH))) {
      return false;
    }
    List<String> bases = project.mergeBases(GitProject.HEAD, ref);
    return bases.stream().allMatch(base -> project.idAt(base, PATH).equals(ours))
        && !bases.isEmpty()
        && project
            .git()
            .run("hash-object", "--", project.prefix() + PATH)
            .text()
            .equals(theirs.get());
  }
}
