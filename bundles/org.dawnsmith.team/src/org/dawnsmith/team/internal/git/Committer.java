package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.ProjectLock;
import org.dawnsmith.store.internal.git.GitRunner;
import org.eclipse.core.runtime.IProgressMonitor;

/** Makes commits that other clones can open. */
public record Committer(GitProject project) {
  /**
   * Commits a merge, with later edits to the files that it changed and to the project's data. Other
   * uncommitted work stays uncommitted.
   */
  public void commitMerge(String message, IProgressMonitor monitor) {
    Set<String> unrelated =
        new Uncommitted(project)
            .files().stream()
                .filter(file -> !file.isStaged() && !file.isData())
                .map(Uncommitted.File::unit)
                .collect(Collectors.toSet());
    commit(message, unrelated, monitor);
  }

  /**
   * Commits the changes in the project's folder but for some, which stay as they are.
   *
   * @param leftOut {@linkplain Uncommitted#unitOf units}, so that the data is never split
   */
  public void commit(String message, Set<String> leftOut, IProgressMonitor monitor) {
    if (message.isBlank()) {
      throw new Refusal("A commit needs a message");
    }
    var git = new GitRunner(project.root(), monitor);
    var folder = new ProjectFolder(project.folder(), SafeFiles.LOCAL);
    boolean isMerging = new Branches(project).isMerging();
    var chosen = new StringBuilder(project.pathspec());
    boolean isAnyChosen = false;
    try (ProjectLock lock = folder.lock(monitor)) {
      if (!leftOut.contains(Uncommitted.DATA)) {
        requireNotIgnored(folder.read(null).manifest());
      }
      var merge = new UnfinishedMerge(project);
      Branches.requireNone(
          Stream.concat(merge.ownFiles().stream(), merge.otherFiles().stream()).toList(),
          "Git is waiting for conflicts to be resolved in ");
      for (Uncommitted.File file : new Uncommitted(project).files()) {
        if (leftOut.contains(file.unit())) {
          chosen.append("\0:(exclude,literal)" + project.prefix() + file.path());
        } else {
          isAnyChosen = true;
        }
      }
      git.feed(chosen.toString(), "add", "--all", Uncommitted.FROM_INPUT, Uncommitted.BY_NUL);
    }
    // Without the lock, which a hook that runs Dawnsmith may want.
    boolean isPartial = !leftOut.isEmpty() && !isMerging;
    if (isPartial
        ? !isAnyChosen
        : !isMerging && git.run("diff", "--cached", "--name-only", "-z").fields().isEmpty()) {
      throw new Refusal("There is nothing to commit");
    }
    var command = new ArrayList<>(List.of("-c", "i18n.commitEncoding=UTF-8", "commit"));
    command.add("--cleanup=whitespace");
    if (isPartial) {
      // Naming the paths keeps out a file that is staged, and leaves it staged.
      Path text = FileGuard.local(project.folder(), "commit-message");
      SafeFiles.LOCAL.replace(text, message.getBytes(StandardCharsets.UTF_8));
      command.addAll(List.of("--file=" + text, Uncommitted.FROM_INPUT, Uncommitted.BY_NUL));
    } else {
      command.add("--file=-");
    }
    git.feed(isPartial ? chosen.toString() : message, command.toArray(String[]::new));
  }

  private void requireNotIgnored(Manifest manifest) {
    Set<String> needed = new HashSet<>(manifest.payloadPaths());
    needed.addAll(manifest.looseFiles().byPath().keySet());
    needed.addAll(List.of(ProjectFolder.MANIFEST, ProjectFolder.SUPPLEMENT));
    Branches.requireNone(
        new Uncommitted(project).ignoredData().stream().filter(needed::contains).toList(),
        "Other clones could not open this commit. Change the rule, as in .gitignore, by which Git ignores ");
  }
}
