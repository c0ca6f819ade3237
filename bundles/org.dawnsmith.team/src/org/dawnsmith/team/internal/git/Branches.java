package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.internal.Game;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.ProjectLock;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.resolve.Choices;
import org.dawnsmith.team.internal.resolve.Resolution;
import org.dawnsmith.team.internal.resolve.Resolver;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.MergeResult;
import org.eclipse.jgit.api.errors.EmptyCommitException;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheBuilder;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.RepositoryState;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevSort;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.filter.AndTreeFilter;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/** The everyday Git commands of the IDE. Those that write files take the project's lock. */
public record Branches(GitProject project) {
  /** One commit, for a list. */
  public record Commit(String id, String subject, String author, Instant time) {}

  /** The branch's name; for a detached head, the commit's id. */
  public String current() {
    return project.call(git -> Objects.toString(git.getRepository().getBranch(), Constants.HEAD));
  }

  /** The local branches and then the remote ones, without the current one. */
  public List<String> others() {
    return project
        .call(
            git ->
                git.getRepository()
                    .getRefDatabase()
                    .getRefsByPrefix(Constants.R_HEADS, Constants.R_REMOTES))
        .stream()
        .filter(ref -> !ref.isSymbolic())
        .map(Ref::getName)
        .sorted()
        .map(Repository::shortenRefName)
        .filter(Predicate.not(current()::equals))
        .toList();
  }

  /** Whether a merge is waiting for its commit. */
  public boolean isMerging() {
    return project.find(Constants.MERGE_HEAD).isPresent();
  }

  /** The message that Git has prepared for the next commit, if any, without its comments. */
  public String preparedMessage() {
    return project
        .call(git -> Objects.toString(git.getRepository().readMergeCommitMsg(), ""))
        .lines()
        .findFirst()
        .orElse("");
  }

  /** The latest commits that change the project, newest first. */
  public List<Commit> log(int limit) {
    if (!project.hasCommits()) {
      return List.of();
    }
    String prefix = project.prefix();
    return project.call(
        git -> {
          try (var walk = new RevWalk(git.getRepository())) {
            walk.sort(RevSort.TOPO);
            walk.setRewriteParents(false);
            walk.setTreeFilter(
                prefix.isEmpty()
                    ? TreeFilter.ALL
                    : AndTreeFilter.create(PathFilter.create(prefix), TreeFilter.ANY_DIFF));
            walk.markStart(walk.parseCommit(project.commit(Constants.HEAD)));
            return StreamSupport.stream(walk.spliterator(), false)
                .limit(limit)
                .map(
                    commit ->
                        new Commit(
                            commit.name(),
                            commit.getShortMessage(),
                            commit.getAuthorIdent().getName(),
                            commit.getAuthorIdent().getWhenAsInstant()))
                .toList();
          }
        });
  }

  /**
   * Commits every change in the project's folder, and whatever else is staged.
   *
   * @throws Refusal if the project does not open, as during a conflict, or nothing has changed
   */
  public void commit(String message, IProgressMonitor monitor) {
    if (message.isBlank()) {
      throw new Refusal("A commit needs a message");
    }
    try (ProjectLock lock = folder().lock(monitor)) {
      folder().read(null);
      var merge = new UnfinishedMerge(project);
      requireNone(
          Stream.concat(merge.ownFiles().stream(), merge.otherFiles().stream()).toList(),
          "Git is waiting for conflicts to be resolved in ");
      String prefix = project.prefix();
      project.call(
          git -> {
            git.add()
                .addFilepattern(prefix.isEmpty() ? "." : prefix.substring(0, prefix.length() - 1))
                .setAll(true)
                .call();
            try {
              return git.commit().setMessage(message).setAllowEmpty(isMerging()).call();
            } catch (EmptyCommitException e) {
              throw new Refusal("There is nothing to commit");
            }
          });
    }
  }

  /** Starts a branch at the current commit and switches to it, keeping uncommitted changes. */
  public void create(String name) {
    if (!Repository.isValidRefName(Constants.R_HEADS + name) || name.startsWith("-")) {
      throw new Refusal(
          Texts.quote(name) + " cannot be the name of a branch; use letters, digits, - and /");
    } else if (!project.hasCommits()) {
      throw new Refusal("Make the first commit before starting a branch");
    }
    project.call(git -> git.checkout().setCreateBranch(true).setName(name).call());
  }

  /** A remote branch gets a local one that tracks it, unless it has one. */
  public void switchTo(String branch, IProgressMonitor monitor) {
    try (ProjectLock lock = folder().lock(monitor)) {
      requireCommitted();
      project.call(
          git -> {
            String tracking =
                git.getRepository().shortenRemoteBranchName(Constants.R_REMOTES + branch);
            String local = tracking != null ? tracking : branch;
            boolean isNew = project.find(Constants.R_HEADS + local).isEmpty();
            if (project
                .idAt(project.commit(isNew ? branch : local), ProjectFolder.MANIFEST)
                .isEmpty()) {
              throw new Refusal(
                  "The branch " + Texts.quote(branch) + " does not have this project");
            }
            return git.checkout()
                .setName(local)
                .setCreateBranch(isNew)
                .setStartPoint(branch)
                .call();
          });
    }
  }

  /**
   * Merges a branch, the manifest by meaning. It commits if nothing is left to decide, and
   * otherwise leaves the repository as {@code git merge} would.
   */
  public Resolution merge(String branch, Game game, IProgressMonitor monitor) {
    var notes = new ArrayList<String>();
    try (ProjectLock lock = folder().lock(monitor)) {
      requireCommitted();
      RevCommit ours = project.commit(Constants.HEAD);
      RevCommit theirs = project.commit(branch);
      UnfinishedMerge.Inputs inputs =
          UnfinishedMerge.inputs(project, ours, theirs)
              .orElseThrow(
                  () ->
                      new Refusal(
                          "The branch " + Texts.quote(branch) + " does not have this project"));
      // First, so that a manifest that cannot be merged is refused with nothing changed.
      Merged merged = MergeDriver.merge(inputs.base(), inputs.ours(), inputs.theirs(), notes::add);
      byte[] manifest = merged.bytes(MergeDriver.read(folder().manifestFile()).lineEnd());
      MergeResult result = project.call(git -> mergeFiles(git, branch, theirs));
      requireNone(
          result.getFailingPaths() == null ? List.of() : result.getFailingPaths().keySet(),
          "The merge would overwrite ");
      if (!isMerging()) {
        return new Resolution(List.of(), List.of(), Map.of(), List.of());
      }
      SafeFiles.LOCAL.replace(folder().manifestFile(), manifest);
      markUnmerged(inputs);
    }
    Resolution resolution =
        new Resolver(project.folder(), game).run(Choices.NONE, monitor).after(notes);
    if (resolution.isComplete()) {
      commit("Merge branch '" + branch + "' into " + current(), monitor);
    }
    return resolution;
  }

  private MergeResult mergeFiles(Git git, String branch, RevCommit theirs) throws GitAPIException {
    return git.merge()
        .include(branch, theirs)
        .setCommit(false)
        .setMessage("Merge branch '" + branch + "' into " + current())
        .call();
  }

  /** JGit merges by lines, and may have seen no conflict where there is one. */
  private void markUnmerged(UnfinishedMerge.Inputs inputs) {
    String path = project.prefix() + ProjectFolder.MANIFEST;
    project.call(
        git -> {
          DirCache index = git.getRepository().lockDirCache();
          try (ObjectInserter objects = git.getRepository().newObjectInserter()) {
            DirCacheBuilder builder = index.builder();
            IntStream.range(0, index.getEntryCount())
                .mapToObj(index::getEntry)
                .filter(entry -> !entry.getPathString().equals(path))
                .forEach(builder::add);
            List<JsonFile> stages = List.of(inputs.base(), inputs.ours(), inputs.theirs());
            for (int stage = DirCacheEntry.STAGE_1; stage <= DirCacheEntry.STAGE_3; stage++) {
              var entry = new DirCacheEntry(path, stage);
              entry.setFileMode(FileMode.REGULAR_FILE);
              entry.setObjectId(
                  objects.insert(
                      Constants.OBJ_BLOB,
                      stages.get(stage - 1).text().getBytes(StandardCharsets.UTF_8)));
              builder.add(entry);
            }
            objects.flush();
            return builder.commit();
          } finally {
            index.unlock();
          }
        });
  }

  private void requireCommitted() {
    if (project.repository().getRepositoryState() != RepositoryState.SAFE) {
      throw new Refusal("Finish the merge or rebase that is under way first");
    }
    requireNone(
        project.call(git -> git.status().call().getUncommittedChanges()),
        "Commit first: there are uncommitted changes in ");
  }

  private static void requireNone(Collection<String> paths, String start) {
    if (!paths.isEmpty()) {
      throw new Refusal(
          start
              + Collections.min(paths)
              + (paths.size() > 1 ? " and " + Numbers.count(paths.size() - 1, "other file") : ""));
    }
  }

  private ProjectFolder folder() {
    return new ProjectFolder(project.folder(), SafeFiles.LOCAL);
  }
}
