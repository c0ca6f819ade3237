package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.SupplementFile;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;

/**
 * Finds the manifests that Git has just merged without a conflict, from the versions of {@code
 * dawnsmith.json} that came with them. Of a stash or an uncommitted cherry-pick it keeps no other
 * record.
 *
 * @param base the content id of the supplement that both sides started from; empty for no file
 * @param theirs the same for their side
 */
record ReplayedCommits(GitProject project, Optional<String> base, Optional<String> theirs) {
  private static final List<String> HEADS =
      List.of("CHERRY_PICK_HEAD", "REBASE_HEAD", "REVERT_HEAD");
  private static final Pattern ADDED =
      Pattern.compile("(?m)^(\\p{XDigit}+)\\s+:0+ \\d+ 0+ (\\p{XDigit}+) A");
  private static final int MOST_DROPPED = 40;
  private static final String MOST = "--max-count=50";

  /**
   * The merge that brought the first supplement of all into the index. That meets no other version
   * to conflict with, while the commit's parent and ours may well have different edits.
   */
  static Optional<Inputs> ofFirstStaged(GitProject project) {
    Optional<String> staged = project.idAt(":0", ProjectFolder.SUPPLEMENT);
    if (staged.isEmpty()
        || !project.isCommitted()
        || project.idAt(GitProject.HEAD, ProjectFolder.SUPPLEMENT).isPresent()
        || !new String(project.stored(staged.get()), StandardCharsets.UTF_8)
            .contains(SupplementFile.GUARD)) {
      return Optional.empty();
    }
    return new ReplayedCommits(project, Optional.empty(), staged).candidates().findFirst();
  }

  /** By each commit that brought in a first supplement, the oldest that brought in the same one. */
  static Map<String, String> originalsOfFirst(GitProject project) {
    String file = GitRunner.literal(project.prefix() + ProjectFolder.SUPPLEMENT);
    String log =
        project
            .git()
            .run(
                "log",
                "--no-show-signature",
                "--format=%H",
                "--raw",
                "--no-abbrev",
                "--no-renames",
                "--no-color",
                "--diff-filter=A",
                "--reverse",
                "--full-history",
                "--all",
                "--reflog",
                "--",
                file)
            .text();
    var byContent = new HashMap<String, String>();
    var originals = new HashMap<String, String>();
    for (Matcher added = ADDED.matcher(log); added.find(); ) {
      if (byContent.putIfAbsent(added.group(2), added.group(1)) instanceof String original) {
        originals.put(added.group(1), original);
      }
    }
    return originals;
  }

  /** Likeliest first. Other editors change only the manifest, so several commits can fit. */
  Stream<Inputs> candidates() {
    Stream<Supplier<List<String>>> searches =
        Stream.of(
            () -> project.ids(HEADS),
            () ->
                commits("rev-list", "--walk-reflogs", "--ignore-missing", MOST, "refs/stash", "--"),
            () -> changing(theirs),
            () -> changing(base),
            () -> droppedStashes(project));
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

  /** Git forgets a stash that it has popped without a conflict, but keeps it for some weeks. */
  static List<String> droppedStashes(GitProject project) {
    var input = new StringBuilder();
    for (String line :
        project.git().attempt("fsck", "--connectivity-only", "--no-progress").text().split("\n")) {
      String id = line.substring(line.lastIndexOf(' ') + 1);
      if (id.matches("\\p{XDigit}{40,64}")) {
        input.append(id).append('\n');
      }
    }
    String[] newestFirst = {"rev-list", "--no-walk", "--merges", "--ignore-missing", "--stdin"};
    return input.isEmpty()
        ? List.of()
        : project
            .git()
            .feed(input.toString(), newestFirst)
            .text()
            .lines()
            .limit(MOST_DROPPED)
            .toList();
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
