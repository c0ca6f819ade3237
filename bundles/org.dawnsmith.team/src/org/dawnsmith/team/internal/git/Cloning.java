package org.dawnsmith.team.internal.git;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.GitRunner;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;

/** Copies a repository into a folder, with Git set up for each project in it. */
public record Cloning(RemoteAddress address, Path folder) {
  /** Refuses unless the folder is missing or empty. */
  public void requireRoom() {
    if (!SafeFiles.list(FileGuard.outputFolder(folder)).isEmpty()) {
      throw Refusal.in(folder, "a clone needs an empty or missing folder");
    }
  }

  /**
   * If it is refused or cancelled, the folder is empty or missing again.
   *
   * @return the folders of the projects; at least one
   */
  public List<Path> run(Launcher launcher, IProgressMonitor monitor) {
    requireRoom();
    Path root = FileGuard.outputFolder(folder);
    boolean existed = Files.exists(root);
    SafeFiles.LOCAL.createFolder(root);
    try {
      var git = new GitRunner(root, monitor);
      git.run("clone", "--progress", "--", address.text(), ".");
      List<Path> projects = checkOutProjects(git);
      for (Path each : projects) {
        try (GitProject project = GitProject.open(each, monitor)) {
          new GitSetup(project).run(launcher);
        }
      }
      return projects;
    } catch (Refusal | OperationCanceledException e) {
      (existed ? SafeFiles.list(root) : List.of(root)).forEach(SafeFiles.LOCAL::discard);
      throw e;
    }
  }

  /** A repository's default branch may be one that nobody has pushed, or hold only a README. */
  private static List<Path> checkOutProjects(GitRunner git) {
    if (projectsAt(git, GitProject.HEAD).isEmpty()) {
      String branch =
          git.run("for-each-ref", "--sort=-committerdate", "--format=%(refname)", "refs/remotes")
              .text()
              .lines()
              .filter(ref -> !projectsAt(git, ref).isEmpty())
              .findFirst()
              .orElseThrow(
                  () ->
                      new Refusal(
                          "That repository has no mod project: none of its branches has a "
                              + ProjectFolder.MANIFEST));
      git.run("switch", "--track", branch);
    }
    return projectsAt(git, GitProject.HEAD);
  }

  private static List<Path> projectsAt(GitRunner git, String ref) {
    return git.attempt("ls-tree", "-r", "--name-only", "-z", ref).fields().stream()
        .filter(path -> ("/" + path).endsWith("/" + ProjectFolder.MANIFEST))
        .map(path -> FileGuard.inside(git.folder(), path).getParent())
        .toList();
  }
}
