package org.dawnsmith.team.internal.git;

import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.store.internal.ManifestReader;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.team.internal.diff.Difference;
import org.dawnsmith.team.internal.diff.InstalledValues;
import org.dawnsmith.team.internal.diff.ManifestDiff;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.CanonicalTreeParser;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/**
 * Two versions of a project.
 *
 * @param before empty if the project did not exist; as is {@code after}
 * @param files what happened to the files that the manifest does not describe, such as scripts
 */
public record Comparison(
    Optional<Manifest> before, Optional<Manifest> after, List<Difference> files) {
  /** The last commit against the files as they are. */
  public static Comparison uncommitted(GitProject project) {
    return of(project, project.find(Constants.HEAD), Optional.empty());
  }

  /** A commit against its first parent. */
  public static Comparison madeBy(GitProject project, String revision) {
    RevCommit commit = project.commit(revision);
    return of(project, project.find(commit.name() + "^"), Optional.of(commit));
  }

  /**
   * As {@code git diff} reads its arguments: none, one against the files as they are, two, {@code
   * A..B}, or {@code A...B} for what B has done since it left A.
   */
  public static Comparison of(GitProject project, List<String> revisions) {
    if (revisions.isEmpty()) {
      return uncommitted(project);
    }
    String first = revisions.getFirst();
    List<RevCommit> commits =
        (revisions.size() == 1 ? Stream.of(first.split("\\.{2,3}", 2)) : revisions.stream())
            .map(revision -> project.commit(revision.isEmpty() ? Constants.HEAD : revision))
            .toList();
    if (commits.size() == 1) {
      return of(project, Optional.of(commits.getFirst()), Optional.empty());
    }
    Optional<RevCommit> from =
        first.contains("...")
            ? project.mergeBases(commits.getFirst(), commits.getLast()).stream().findFirst()
            : Optional.of(commits.getFirst());
    return of(project, from, Optional.of(commits.getLast()));
  }

  public List<Difference> differences(InstalledValues installed) {
    return Stream.concat(
            new ManifestDiff(before, after, installed).differences().stream(), files.stream())
        .toList();
  }

  /**
   * @param to empty for the files as they are
   */
  private static Comparison of(
      GitProject project, Optional<RevCommit> from, Optional<RevCommit> to) {
    Optional<Manifest> after =
        to.isPresent()
            ? project.manifestFileAt(to.get()).map(ManifestReader::read)
            : Optional.of(
                new ProjectFolder(project.folder(), SafeFiles.LOCAL).read(null).manifest());
    Optional<Manifest> before = from.flatMap(project::manifestFileAt).map(ManifestReader::read);
    if (before.isEmpty() && after.isEmpty()) {
      ProjectFolder.require(project.folder());
    }
    return new Comparison(before, after, files(project, from, to));
  }

  private static List<Difference> files(
      GitProject project, Optional<RevCommit> from, Optional<RevCommit> to) {
    String prefix = project.prefix();
    return project.call(
        git -> {
          try (var formatter = new DiffFormatter(OutputStream.nullOutputStream());
              ObjectReader reader = git.getRepository().newObjectReader()) {
            formatter.setRepository(git.getRepository());
            formatter.setDetectRenames(false);
            formatter.setPathFilter(prefix.isEmpty() ? TreeFilter.ALL : PathFilter.create(prefix));
            return formatter
                .scan(
                    from.isPresent()
                        ? new CanonicalTreeParser(null, reader, from.get().getTree())
                        : new EmptyTreeIterator(),
                    to.isPresent()
                        ? new CanonicalTreeParser(null, reader, to.get().getTree())
                        : new FileTreeIterator(git.getRepository()))
                .stream()
                .map(entry -> file(entry, prefix))
                .filter(file -> !UnfinishedMerge.isOwnFile(file.key()))
                .toList();
          }
        });
  }

  private static Difference file(DiffEntry entry, String prefix) {
    String path =
        (entry.getChangeType() == DiffEntry.ChangeType.DELETE
                ? entry.getOldPath()
                : entry.getNewPath())
            .substring(prefix.length());
    return new Difference(
        path,
        path,
        switch (entry.getChangeType()) {
          case ADD -> "file added";
          case DELETE -> "file deleted";
          default -> "file changed";
        });
  }
}
