package org.dawnsmith.team.internal.git;

import java.nio.file.Files;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.ProjectLock;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.resolve.Choices;
import org.dawnsmith.team.internal.resolve.Resolution;
import org.dawnsmith.team.internal.resolve.Resolver;
import org.eclipse.core.runtime.IProgressMonitor;

/** The everyday Git commands of the IDE. Those that write files take the project's lock. */
public record Branches(GitProject project) {
  private static final String LOCAL = "refs/heads/";
  private static final String REMOTE = "refs/remotes/";
  private static final String COMMIT_FIRST = "Commit first: there are uncommitted changes in ";

  /** One commit, for a list. */
  public record Commit(String id, String subject, String author, Instant time) {}

  /** The branch's name; for a detached head, the commit's id. */
  public String current() {
    GitRunner.Exit branch = project.git().ask("symbolic-ref", "--quiet", GitProject.HEAD);
    return branch.isSuccess() ? shortName(branch.text()) : project.commit(GitProject.HEAD);
  }

  /** The local branches and then the remote ones, without the current one. */
  public List<String> others() {
    String format = "--format=%(if)%(symref)%(then)%(else)%(refname)%(end)";
    String current = LOCAL + current();
    return project
        .git()
        .run("for-each-ref", format, LOCAL, REMOTE)
        .text()
        .lines()
        .filter(ref -> !ref.isEmpty() && !ref.equals(current))
        .map(Branches::shortName)
        .toList();
  }

  /** Whether a merge is waiting for its commit. */
  public boolean isMerging() {
    return Files.exists(project.gitFolder().resolve(GitProject.MERGE_HEAD));
  }

  /** The first line of the message that Git has prepared for the next commit, if any. */
  public String preparedMessage() {
    return project.note("MERGE_MSG").lines().findFirst().orElse("");
  }

  /** The latest commits that change the project, newest first. */
  public List<Commit> log(int limit) {
    if (!project.hasCommits()) {
      return List.of();
    }
    var command = new ArrayList<>(List.of("rev-list", "--topo-order", "--max-count=" + limit));
    command.addAll(List.of("--encoding=UTF-8", "--format=%x00%H%x00%s%x00%aN%x00%at%x00"));
    command.addAll(List.of(GitProject.HEAD, "--"));
    if (!project.prefix().isEmpty()) {
      command.add(project.pathspec());
    }
    List<String> fields = project.git().run(command.toArray(String[]::new)).fields();
    var commits = new ArrayList<Commit>();
    // Git's own heading comes before each commit's four fields.
    for (int at = 1; at + 3 < fields.size(); at += 5) {
      Instant time = Instant.ofEpochSecond(Long.parseLong("0" + fields.get(at + 3)));
      commits.add(new Commit(fields.get(at), fields.get(at + 1), fields.get(at + 2), time));
    }
    return commits;
  }

  /** Starts a branch at the current commit and switches to it, keeping uncommitted changes. */
  public void create(String name) {
    // Windows would drop a quotation mark on its way to Git.
    if (name.startsWith("-")
        || name.contains("\"")
        || Texts.hasControls(name)
        || !project.git().ask("check-ref-format", LOCAL + name).isSuccess()) {
      throw new Refusal(
          Texts.quote(name) + " cannot be the name of a branch; use letters, digits, - and /");
    } else if (!project.hasCommits()) {
      throw new Refusal("Make the first commit before starting a branch");
    }
    project.git().run("switch", "--create=" + name);
  }

  /** A remote branch gets a local one that tracks it, unless it has one. */
  public void switchTo(String branch, IProgressMonitor monitor) {
    try (ProjectLock lock = folder().lock(monitor)) {
      requireCommitted();
      String local = exists(LOCAL + branch) ? branch : withoutRemote(branch);
      boolean isNew = !exists(LOCAL + local);
      String ref = isNew ? refOf(branch) : LOCAL + local;
      if (project.idAt(project.commit(ref), ProjectFolder.MANIFEST).isEmpty()) {
        throw lacksProject(branch);
      } else if (isNew) {
        git(monitor).run("switch", "--no-overwrite-ignore", "--track", "--create=" + local, ref);
      } else {
        git(monitor).run("switch", "--no-overwrite-ignore", "--no-guess", "--", local);
      }
    }
  }

  /**
   * Merges a branch, the manifest by meaning whether or not the clone has the driver. It commits if
   * nothing is left to decide, and otherwise leaves the repository as {@code git merge} would.
   */
  public Resolution merge(String branch, ChosenGame game, IProgressMonitor monitor) {
    try (ProjectLock lock = folder().lock(monitor)) {
      Underway.requireNone(project);
      // Git itself refuses to merge over any other uncommitted file.
      requireNone(
          new Uncommitted(project)
              .files().stream()
                  .filter(file -> file.isData() || file.isStaged())
                  .map(Uncommitted.File::path)
                  .toList(),
          COMMIT_FIRST);
      String ref = refOf(branch);
      Optional<UnfinishedMerge.Inputs> inputs =
          UnfinishedMerge.inputs(project, project.commit(GitProject.HEAD), project.commit(ref));
      var command = new ArrayList<>(List.of("merge", "--no-commit", "--no-squash"));
      command.addAll(List.of("--no-autostash", "--no-overwrite-ignore"));
      if (inputs.isEmpty()) {
        if (!isFreshFromHost(ref)) {
          throw lacksProject(branch);
        }
        command.add("--allow-unrelated-histories");
      }
      command.addAll(List.of("--message=" + mergeMessage(branch), ref));
      // First, so that a manifest that cannot be merged is refused with nothing changed.
      Optional<byte[]> manifest =
          inputs
              .map(each -> MergeDriver.merge(each.base(), each.ours(), each.theirs()))
              .map(merged -> merged.bytes(MergeDriver.read(folder().manifestFile()).lineEnd()));
      GitRunner.Exit exit =
          new SharedAttributes(project)
              .yieldingTo(ref, () -> git(monitor).attempt(command.toArray(String[]::new)));
      if (!isMerging()) {
        if (!exit.isSuccess()) {
          throw exit.refusal();
        }
        return new Resolution(List.of(), List.of(), Map.of(), List.of());
      }
      inputs.ifPresent(new UnfinishedMerge(project)::hold);
      manifest.ifPresent(bytes -> SafeFiles.LOCAL.replace(folder().manifestFile(), bytes));
    }
    Resolution resolution = new Resolver(project.folder(), game).run(Choices.NONE, monitor);
    if (resolution.isComplete()) {
      new Committer(project).commitMerge(mergeMessage(branch), monitor);
    }
    return resolution;
  }

  /** Whether merging a branch would make a commit, and not just move on to it. */
  public boolean hasDivergedFrom(String branch) {
    String ours = project.commit(GitProject.HEAD);
    String theirs = project.commit(refOf(branch));
    return project.mergeBases(ours, theirs).stream()
        .noneMatch(base -> base.equals(ours) || base.equals(theirs));
  }

  /** Whether a branch is no more than what a hosting site puts into a new repository. */
  private boolean isFreshFromHost(String ref) {
    return project.mergeBases(GitProject.HEAD, ref).isEmpty()
        && project.git().run("ls-tree", "--name-only", "-z", ref).fields().stream()
            .allMatch(name -> name.matches("(?i)(readme|licen[cs]e|\\.git).*"));
  }

  private String mergeMessage(String branch) {
    return "Merge branch '" + branch + "' into " + current();
  }

  /** The full name, which is no option and which a tag of the same name cannot stand in for. */
  private String refOf(String branch) {
    return Stream.of(LOCAL + branch, REMOTE + branch, branch)
        .filter(ref -> ref.startsWith(LOCAL) || ref.startsWith(REMOTE))
        .filter(this::exists)
        .findFirst()
        .orElseThrow(() -> new Refusal("There is no branch " + Texts.quote(branch)));
  }

  private boolean exists(String ref) {
    return !project.ids(List.of(ref)).isEmpty();
  }

  /** A remote's own name may hold slashes. */
  private String withoutRemote(String branch) {
    return project
        .git()
        .run("remote")
        .text()
        .lines()
        .filter(remote -> branch.startsWith(remote + "/"))
        .max(Comparator.comparingInt(String::length))
        .map(remote -> branch.substring(remote.length() + 1))
        .orElse(branch);
  }

  private static String shortName(String ref) {
    return ref.replaceFirst("^refs/(heads|remotes)/", "");
  }

  private static Refusal lacksProject(String branch) {
    return new Refusal("The branch " + Texts.quote(branch) + " does not have this project");
  }

  private void requireCommitted() {
    Underway.requireNone(project);
    List<String> entries =
        project
            .git()
            .run("status", "--porcelain", "--untracked-files=no", "--no-renames", "-z")
            .fields();
    requireNone(
        entries.stream().map(entry -> entry.substring("XY ".length())).toList(), COMMIT_FIRST);
  }

  static void requireNone(Collection<String> paths, String start) {
    if (!paths.isEmpty()) {
      throw new Refusal(
          start
              + Collections.min(paths)
              + (paths.size() > 1 ? " and " + Numbers.count(paths.size() - 1, "other file") : ""));
    }
  }

  private GitRunner git(IProgressMonitor monitor) {
    return new GitRunner(project.root(), monitor);
  }

  private ProjectFolder folder() {
    return new ProjectFolder(project.folder(), SafeFiles.LOCAL);
  }
}
