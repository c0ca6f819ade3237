package org.dawnsmith.team.internal.git;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.git.UnmergedFiles;
import org.dawnsmith.store.internal.loose.TftFile;
import org.dawnsmith.team.internal.diff.InstalledValues;
import org.dawnsmith.team.internal.diff.ItemChange;
import org.dawnsmith.team.internal.diff.LooseTagDiff;
import org.dawnsmith.team.internal.diff.ManifestDiff;

/**
 * Two versions of a project.
 *
 * @param before empty if the project did not exist; as is {@code after}
 * @param files what happened to the files that the manifest does not describe, such as scripts
 */
public record Comparison(
    Optional<Manifest> before, Optional<Manifest> after, List<ItemChange> files) {
  private static final String ADDED = "file added";
  private static final String DELETED = "file deleted";
  private static final String CHANGED = "file changed";

  /** The last commit against the files as they are. */
  public static Comparison uncommitted(GitProject project) {
    return of(project, project.find(GitProject.HEAD), Optional.empty());
  }

  /** A commit against its first parent. */
  public static Comparison madeBy(GitProject project, String revision) {
    String commit = project.commit(revision);
    return of(project, project.find(commit + "^"), Optional.of(commit));
  }

  /**
   * As {@code git diff} reads its arguments: none, one against the files as they are, two, {@code
   * A..B}, {@code A...B} for what B has done since it left A, or {@code A^!} for one commit.
   */
  public static Comparison of(GitProject project, List<String> revisions) {
    if (revisions.isEmpty()) {
      return uncommitted(project);
    }
    String first = revisions.getFirst();
    if (revisions.size() > 1) {
      return of(
          project,
          Optional.of(project.commit(first)),
          Optional.of(project.commit(revisions.getLast())));
    } else if (first.endsWith("^!")) {
      return madeBy(project, first.substring(0, first.length() - 2));
    } else if (!first.contains("..") || project.find(first).isPresent()) {
      return of(project, Optional.of(project.commit(first)), Optional.empty());
    }
    String[] ends = first.split("\\.{2,3}", 2);
    String from = project.commit(ends[0].isEmpty() ? GitProject.HEAD : ends[0]);
    String to = project.commit(ends[1].isEmpty() ? GitProject.HEAD : ends[1]);
    List<String> starts = first.contains("...") ? project.mergeBases(from, to) : List.of(from);
    if (starts.isEmpty()) {
      throw new Refusal(
          "The two ends of "
              + Texts.quote(first)
              + " have no common ancestor; a shallow clone may lack it");
    }
    return of(project, Optional.of(starts.getFirst()), Optional.of(to));
  }

  public List<ItemChange> differences(InstalledValues installed) {
    return Stream.concat(
            new ManifestDiff(before, after, installed).differences().stream(), files.stream())
        .toList();
  }

  /**
   * @param to empty for the files as they are
   */
  private static Comparison of(GitProject project, Optional<String> from, Optional<String> to) {
    Optional<Manifest> after =
        to.isPresent() ? project.manifestAt(to.get()) : Optional.of(onDisk(project));
    Optional<Manifest> before = from.flatMap(project::manifestAt);
    if (before.isEmpty() && after.isEmpty()) {
      ProjectFolder.require(project.folder());
    }
    return new Comparison(before, after, files(project, from, to));
  }

  /**
   * @param commit empty for the file as it is
   */
  private static byte[] content(GitProject project, Optional<String> commit, String path) {
    return commit.isEmpty()
        ? SafeFiles.read(FileGuard.inside(project.folder(), path), TftFile.LARGEST)
        : project
            .idAt(commit.get(), path)
            .map(id -> project.checkedOut(id, path))
            .orElse(new byte[0]);
  }

  private static Manifest onDisk(GitProject project) {
    Manifest manifest = new ProjectFolder(project.folder(), SafeFiles.LOCAL).read(null).manifest();
    UnmergedFiles.requireMerged(project.folder());
    return manifest;
  }

  private static List<ItemChange> files(
      GitProject project, Optional<String> from, Optional<String> to) {
    GitRunner git = project.git();
    var command =
        new ArrayList<>(
            List.of(
                "-c", "diff.autoRefreshIndex=true", "diff", "--name-status", "--no-renames", "-z"));
    command.add(from.orElseGet(() -> git.run("hash-object", "-t", "tree", "--stdin").text()));
    to.ifPresent(command::add);
    command.addAll(List.of("--", project.pathspec()));
    List<String> fields = git.run(command.toArray(String[]::new)).fields();
    var changes = new TreeMap<String, String>();
    for (int at = 0; at < fields.size(); at += 2) {
      changes.put(
          fields.get(at + 1),
          switch (fields.get(at)) {
            case "A" -> ADDED;
            case "D" -> DELETED;
            default -> CHANGED;
          });
    }
    if (to.isEmpty()) {
      git.run("ls-files", "--others", "--exclude-standard", "-z", "--", project.pathspec())
          .fields()
          .forEach(path -> changes.put(path, changes.containsKey(path) ? CHANGED : ADDED));
    }
    var files = new ArrayList<ItemChange>();
    changes.forEach(
        (inRepository, change) -> {
          String path = inRepository.substring(project.prefix().length());
          if (LooseFiles.isOfTag(path)) {
            String text =
                change.equals(CHANGED)
                    ? LooseTagDiff.between(content(project, from, path), content(project, to, path))
                    : change.equals(ADDED) ? "added" : "deleted";
            files.add(new ItemChange(path, "Loose tag " + LooseFile.nameOf(path), text));
          } else if (!UnmergedFiles.isOwnFile(path)) {
            files.add(new ItemChange(path, path, change));
          }
        });
    return List.copyOf(files);
  }
}
