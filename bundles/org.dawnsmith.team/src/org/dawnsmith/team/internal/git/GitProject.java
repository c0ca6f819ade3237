package org.dawnsmith.team.internal.git;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ManifestReader;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.json.JsonFile;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.api.errors.JGitInternalException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.LargeObjectException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.NoWorkTreeException;
import org.eclipse.jgit.errors.RevWalkException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;

/** A project folder in a Git repository, whose root it need not be. For one thread. */
public final class GitProject implements AutoCloseable {
  static {
    CoarseTimestamps.install();
  }

  private final Repository repository;
  private final Path folder;

  /** Work that JGit can fail. */
  interface Call<T> {
    T run(Git git) throws IOException, GitAPIException;
  }

  private GitProject(Repository repository, Path folder) {
    this.repository = repository;
    this.folder = folder;
  }

  /** Empty if the folder is in no repository. */
  public static Optional<GitProject> find(Path projectFolder) {
    Path folder = SafeFiles.realPath(projectFolder);
    var builder = new FileRepositoryBuilder().findGitDir(folder.toFile());
    if (builder.getGitDir() == null) {
      return Optional.empty();
    }
    // JGit takes the wrong work tree when .git is a file that points elsewhere.
    Stream.iterate(folder, Objects::nonNull, Path::getParent)
        .filter(parent -> Files.exists(parent.resolve(Constants.DOT_GIT)))
        .findFirst()
        .ifPresent(root -> builder.setWorkTree(root.toFile()));
    try {
      return Optional.of(new GitProject(builder.setMustExist(true).build(), folder));
    } catch (IOException | IllegalArgumentException e) {
      throw Refusal.in(folder, "its Git repository cannot be read: " + e.getMessage());
    }
  }

  /**
   * @throws Refusal if the folder is in no repository
   */
  public static GitProject open(Path projectFolder) {
    return find(projectFolder)
        .orElseThrow(
            () ->
                Refusal.in(
                    projectFolder, "this is not in a Git repository; make one with \"git init\""));
  }

  /** Makes the folder the root of a new repository. */
  public static GitProject create(Path projectFolder) {
    try (Git git =
        Git.init().setDirectory(projectFolder.toFile()).setInitialBranch("main").call()) {
      return open(projectFolder);
    } catch (GitAPIException | JGitInternalException e) {
      throw Refusal.in(projectFolder, "cannot make a Git repository: " + e.getMessage());
    }
  }

  public Path folder() {
    return folder;
  }

  public Path root() {
    return call(git -> SafeFiles.realPath(repository.getWorkTree().toPath()));
  }

  /** The manifest at a commit; empty if the project is not in it. */
  public Optional<Manifest> manifestAt(String revision) {
    return manifestFileAt(commit(revision)).map(ManifestReader::read);
  }

  /** Whether the last commit has the project. */
  public boolean isCommitted() {
    return find(Constants.HEAD).flatMap(head -> idAt(head, ProjectFolder.MANIFEST)).isPresent();
  }

  /** Whether there is a first commit. */
  public boolean hasCommits() {
    return find(Constants.HEAD).isPresent();
  }

  @Override
  public void close() {
    repository.close();
  }

  Repository repository() {
    return repository;
  }

  /** The project's path in the repository with a final slash; empty at the root. */
  String prefix() {
    String path = root().relativize(folder).toString().replace(File.separatorChar, '/');
    return path.isEmpty() ? "" : path + "/";
  }

  RevCommit commit(String revision) {
    return find(revision)
        .orElseThrow(
            () ->
                new Refusal(
                    Texts.quote(revision)
                        + " is not a commit, branch or tag of the repository in "
                        + root()
                        + "; a shallow clone may lack it"));
  }

  Optional<RevCommit> find(String revision) {
    return call(
        git -> {
          try {
            ObjectId id = repository.resolve(revision);
            return id == null ? Optional.empty() : Optional.of(repository.parseCommit(id));
          } catch (RevisionSyntaxException
              | MissingObjectException
              | IncorrectObjectTypeException noCommit) {
            return Optional.empty();
          }
        });
  }

  /** The best common ancestors. */
  List<RevCommit> mergeBases(RevCommit first, RevCommit second) {
    return call(
        git -> {
          try (var walk = new RevWalk(repository)) {
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(List.of(walk.parseCommit(first), walk.parseCommit(second)));
            return StreamSupport.stream(walk.spliterator(), false).toList();
          }
        });
  }

  Optional<JsonFile> manifestFileAt(RevCommit commit) {
    return idAt(commit, ProjectFolder.MANIFEST)
        .map(id -> manifestFile(id, commit.abbreviate(7).name()));
  }

  /** Messages call it as Git would, but with no character that Windows keeps out of paths. */
  JsonFile manifestFile(ObjectId id, String version) {
    return JsonFile.decode(
        Path.of(ProjectFolder.MANIFEST + "@" + version), blob(id, ProjectFolder.LARGEST_MANIFEST));
  }

  /** The content id of a file of the project at a commit. */
  Optional<ObjectId> idAt(RevCommit commit, String path) {
    return call(
        git -> {
          try (TreeWalk walk = TreeWalk.forPath(repository, prefix() + path, commit.getTree())) {
            return walk == null || walk.isSubtree()
                ? Optional.empty()
                : Optional.of(walk.getObjectId(0));
          }
        });
  }

  byte[] blob(ObjectId id, int limit) {
    return call(git -> repository.open(id).getBytes(limit));
  }

  <T> T call(Call<T> work) {
    try (Git git = Git.wrap(repository)) {
      return work.run(git);
    } catch (IOException
        | GitAPIException
        | JGitInternalException
        | LargeObjectException
        | RevWalkException
        | NoWorkTreeException e) {
      Throwable cause =
          e instanceof JGitInternalException && e.getCause() instanceof Throwable inner ? inner : e;
      throw new Refusal(Problem.error("Git failed: " + cause.getMessage()).in(folder, 0), e);
    }
  }
}
