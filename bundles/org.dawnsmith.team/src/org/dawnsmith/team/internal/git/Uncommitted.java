package org.dawnsmith.team.internal.git;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.ProjectLock;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.git.UnmergedFiles;
import org.eclipse.core.runtime.IProgressMonitor;

/** The work that no commit has yet, and the ways of giving it up. */
public record Uncommitted(GitProject project) {
  /** The unit of the manifest and of all the files that make sense only with it. */
  public static final String DATA = ProjectFolder.MANIFEST;

  static final String FROM_INPUT = "--pathspec-from-file=-";
  static final String BY_NUL = "--pathspec-file-nul";

  /**
   * A file that differs from the last commit.
   *
   * @param path in the project
   * @param status Git's two letters, for the index and for the folder
   */
  public record File(String path, String status) {
    public String unit() {
      return unitOf(path);
    }

    public boolean isData() {
      return unit().equals(DATA);
    }

    boolean isUntracked() {
      return status.equals("??");
    }

    boolean isStaged() {
      return !isUntracked() && !status.startsWith(" ");
    }
  }

  /** What a file is committed and discarded as: {@link #DATA}, or else its own path. */
  public static String unitOf(String path) {
    return UnmergedFiles.isOwnFile(path)
            || path.equals(LooseFiles.ALLOCATION)
            || LooseFiles.isOfTag(path)
        ? DATA
        : path;
  }

  public List<File> files() {
    return project
        .git()
        .run("status", "--porcelain", "-uall", "--no-renames", "-z", "--", project.pathspec())
        .fields()
        .stream()
        .map(entry -> new File(inProject(entry.substring("XY ".length())), entry.substring(0, 2)))
        .toList();
  }

  /** The untracked data files that Git is told to pass over. */
  List<String> ignoredData() {
    return project
        .git()
        .run("ls-files", "--others", "--ignored", "--exclude-standard", "-z", project.pathspec())
        .fields()
        .stream()
        .map(this::inProject)
        .filter(path -> unitOf(path).equals(DATA))
        .toList();
  }

  /**
   * Puts some units back as the last commit has them.
   *
   * @return the folder that has copies of the files as they were
   */
  public Path discard(Set<String> units, IProgressMonitor monitor) {
    try (ProjectLock lock = lock(monitor)) {
      if (!project.isCommitted()) {
        throw new Refusal("The project has no commit to go back to");
      }
      Underway.requireNone(project);
      KeptCopies.prune(project);
      List<File> files = files().stream().filter(file -> units.contains(file.unit())).toList();
      Path copies = KeptCopies.of(project, files.stream().map(this::inRepository).toList());
      Set<String> tracked =
          files.stream()
              .filter(file -> !file.isUntracked())
              .map(this::inRepository)
              .collect(Collectors.toSet());
      if (!tracked.isEmpty()) {
        uninterrupted()
            .feed(
                tracked.stream().map(GitRunner::literal).collect(Collectors.joining("\0")),
                "restore",
                "--source=HEAD",
                "--staged",
                "--worktree",
                FROM_INPUT,
                BY_NUL);
      }
      // Last, so that the manifest never names a file that is gone.
      files.stream()
          .filter(file -> !tracked.contains(inRepository(file)))
          .forEach(file -> SafeFiles.LOCAL.delete(FileGuard.inside(project.folder(), file.path)));
      return copies;
    }
  }

  /**
   * Gives up what is {@link Underway}, with all later edits to the files that it changed. Other
   * work stays, except that a rebase takes back every tracked file.
   *
   * @return the folder that has copies of the files as they were
   */
  public Path abort(IProgressMonitor monitor) {
    try (ProjectLock lock = lock(monitor)) {
      Underway stopped = Underway.require(project);
      KeptCopies.prune(project);
      var undone = new TreeSet<>(differing("--cached"));
      List<File> data = files().stream().filter(File::isData).toList();
      if (data.stream().anyMatch(File::isStaged) || stopped == Underway.REBASE) {
        data.forEach(file -> undone.add(inRepository(file)));
      }
      if (stopped == Underway.REBASE) {
        undone.addAll(differing(GitProject.HEAD));
        // Git also takes back what earlier steps have committed, and overwrites an untracked file
        // if the branch had one of its name.
        String start =
            project.note("rebase-merge/orig-head") + project.note("rebase-apply/orig-head");
        undone.addAll(differing(project.commit(start.strip())));
      }
      // Links and submodules hold nobody's edits, and Git takes them back by itself.
      undone.removeIf(path -> isLinkOrFolder(project.root().resolve(path)));
      Path copies = KeptCopies.of(project, undone);
      // Git takes back what is staged, and refuses a file that has been edited since.
      GitRunner git = uninterrupted();
      git.feed(
          undone.stream().map(path -> path + "\0").collect(Collectors.joining()),
          "update-index",
          "--add",
          "--remove",
          "--ignore-skip-worktree-entries",
          "-z",
          "--stdin");
      git.run(stopped.command(), "--abort");
      return copies;
    }
  }

  private List<String> differing(String... from) {
    var command = new ArrayList<>(List.of("diff", "--name-only", "--no-renames", "-z"));
    command.addAll(List.of(from));
    command.add("--");
    return project.git().run(command.toArray(String[]::new)).fields();
  }

  private static boolean isLinkOrFolder(Path path) {
    return FileGuard.isLink(path) || Files.isDirectory(path);
  }

  /** Stopping halfway would leave the manifest of one version with the files of another. */
  private GitRunner uninterrupted() {
    return new GitRunner(project.root(), Progress.none());
  }

  private ProjectLock lock(IProgressMonitor monitor) {
    return new ProjectFolder(project.folder(), SafeFiles.LOCAL).lock(monitor);
  }

  private String inProject(String path) {
    return path.substring(project.prefix().length());
  }

  private String inRepository(File file) {
    return project.prefix() + file.path;
  }
}
