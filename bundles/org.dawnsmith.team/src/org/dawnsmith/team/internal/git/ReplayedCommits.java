package org.dawnsmith.team.internal.git;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;

/**
 * Finds the manifests that Git has just merged without a conflict, from the versions of {@code
 * dawnsmith.json} that it could not merge. Of a stash or an uncommitted cherry-pick it keeps no
 * other record.
 *
 * @param base the content id of the supplement that both sides started from; empty for no file
 * @param theirs the same for their side
 */
record ReplayedCommits(GitProject project, Optional<String> base, Optional<String> theirs) {
  private static final List<String> HEADS =
      List.of("CHERRY_PICK_HEAD", "REBASE_HEAD", "REVERT_HEAD");
  private static final String MOST = "--max-count=50";

  /** Likeliest first. Other editors change only the manifest, so several commits can fit. */
  Stream<Inputs> candidates() {
    Stream<Supplier<List<String>>> searches =
        Stream.of(
            () -> project.ids(HEADS),
            () ->
                commits("rev-list", "--walk-reflogs", "--ignore-missing", MOST, "refs/stash", "--"),
            () -> changing(theirs),
            () -> changing(base));
    return searches
        .flatMap(search -> search.get().stream())
        .distinct()
        .flatMap(commit -> replaying(commit).stream());
  }

  private List<String> changing(Optional<String> content) {
    return content
        .map(
            id ->
                commits(
                    "log",
                    "--no-show-signature",
                    "--format=%H",
                    MOST,
                    "--find-object=" + id,
                    "--ignore-missing",
                    "--all",
                    "--reflog",
                    "FETCH_HEAD",
                    "--",
                    GitRunner.literal(project.prefix() + ProjectFolder.SUPPLEMENT)))
        .orElse(List.of());
  }

  private List<String> commits(String... command) {
    return project.git().run(command).text().lines().toList();
  }

  /** Forwards or, for a revert, backwards. */
  private Optional<Inputs> replaying(String commit) {
    return project
        .find(commit + "^")
        .flatMap(parent -> between(parent, commit).or(() -> between(commit, parent)));
  }

  private Optional<Inputs> between(String from, String to) {
    if (project.idAt(to, ProjectFolder.SUPPLEMENT).equals(theirs)
        && project.idAt(from, ProjectFolder.SUPPLEMENT).equals(base)
        && project.manifestFileAt(from).orElse(null) instanceof JsonFile old
        && project.manifestFileAt(project.commit(GitProject.HEAD)).orElse(null)
            instanceof JsonFile our
        && project.manifestFileAt(to).orElse(null) instanceof JsonFile their) {
      return Optional.of(new Inputs(old, our, their));
    }
    return Optional.empty();
  }
}
