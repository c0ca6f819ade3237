package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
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
  private record Chosen(String pathspecs, boolean isAny) {}

  /**
   * Commits a merge, with later edits to the files that it changed and to the project's data. Other
   * uncommitted work stays uncommitted.
   */
  public void commitMerge(String message, IProgressMonitor monitor) {
    commit(message, unitsOf(file -> !file.isStaged() && !file.isData()), monitor);
  }

  /**
   * Commits the step at which a rebase or the like has stopped, and has Git go on. It may stop
   * again at the next conflict.
   */
  public void proceed(IProgressMonitor monitor) {
    Underway stopped = Underway.require(project);
    // A rebase starts with no uncommitted edits, and goes on only without any.
    boolean takesAll = stopped == Underway.REBASE;
    stage(
        unitsOf(file -> !file.isData() && (takesAll ? file.isUntracked() : !file.isStaged())),
        monitor);
    var git = new GitRunner(project.root(), monitor);
    // Taking our side throughout leaves nothing to commit, which only a rebase passes over.
    // A patch that did not apply leaves nothing either, and must not be skipped unseen.
    boolean isEmptied =
        !takesAll
            && !isAnyStaged(git)
            && !project.ids(List.of("CHERRY_PICK_HEAD", "REVERT_HEAD")).isEmpty();
    GitRunner.Exit exit = git.attempt(stopped.command(), isEmptied ? "--skip" : "--continue");
    if (!exit.isSuccess() && unmerged().isEmpty()) {
      throw exit.refusal();
    }
  }

  /**
   * Commits the changes in the project's folder but for some, which stay as they are. So does what
   * is staged elsewhere in the repository, unless a merge is under way.
   *
   * @param leftOut {@linkplain Uncommitted#unitOf units}, so that the data is never split
   */
  public void commit(String message, Set<String> leftOut, IProgressMonitor monitor) {
    if (message.isBlank()) {
      throw new Refusal("A commit needs a message");
    }
    var git = new GitRunner(project.root(), monitor);
    boolean isMerging = new Branches(project).isMerging();
    Chosen chosen = stage(leftOut, monitor);
    // Without the lock, which a hook that runs Dawnsmith may want.
    boolean isPartial = !isMerging && (!leftOut.isEmpty() || isAnyStagedOutside(git));
    if (isPartial ? !chosen.isAny : !isMerging && !isAnyStaged(git)) {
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
    git.feed(isPartial ? chosen.pathspecs : message, command.toArray(String[]::new));
  }

  /** Commits these {@linkplain Uncommitted#unitOf units}, as far as they have changed. */
  public void commitOnly(String message, Set<String> units, IProgressMonitor monitor) {
    commit(message, unitsOf(file -> !units.contains(file.unit())), monitor);
  }

  private Chosen stage(Set<String> leftOut, IProgressMonitor monitor) {
    var folder = new ProjectFolder(project.folder(), SafeFiles.LOCAL);
    var pathspecs = new StringBuilder(project.pathspec());
    boolean isAny = false;
    try (ProjectLock lock = folder.lock(monitor)) {
      if (!leftOut.contains(Uncommitted.DATA)) {
        requireNotIgnored(folder.read(null).manifest());
      }
      Branches.requireNone(unmerged(), "Git is waiting for conflicts to be resolved in ");
      for (Uncommitted.File file : new Uncommitted(project).files()) {
        if (leftOut.contains(file.unit())) {
          pathspecs.append("\0:(exclude,literal)" + project.prefix() + file.path());
        } else {
          isAny = true;
        }
      }
      new GitRunner(project.root(), monitor)
          .feed(pathspecs.toString(), "add", "--all", Uncommitted.FROM_INPUT, Uncommitted.BY_NUL);
    }
    return new Chosen(pathspecs.toString(), isAny);
  }

  private Set<String> unitsOf(Predicate<Uncommitted.File> wanted) {
    return new Uncommitted(project)
        .files().stream().filter(wanted).map(Uncommitted.File::unit).collect(Collectors.toSet());
  }

  private List<String> unmerged() {
    var merge = new UnfinishedMerge(project);
    return Stream.concat(merge.ownFiles().stream(), merge.otherFiles().stream()).toList();
  }

  private static boolean isAnyStaged(GitRunner git) {
    return !git.run("diff", "--cached", "--name-only", "-z").fields().isEmpty();
  }

  private boolean isAnyStagedOutside(GitRunner git) {
    return git
        .run("diff", "--cached", "--name-only", "--no-renames", "--ignore-submodules=none", "-z")
        .fields()
        .stream()
        .anyMatch(path -> !path.startsWith(project.prefix()));
  }

  private void requireNotIgnored(Manifest manifest) {
    Set<String> needed = new HashSet<>(manifest.payloadPaths());
    needed.addAll(manifest.looseFiles().byPath().keySet());
    needed.addAll(List.of(ProjectFolder.MANIFEST, ProjectFolder.SUPPLEMENT));
    Branches.requireNone(
        new Uncommitted(project).ignoredData().stream().filter(needed::contains).toList(),
        "Other clones could not open this commit. Remove the rule, usually in .gitignore, that makes Git ignore ");
  }
}
