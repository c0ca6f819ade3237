package org.dawnsmith.team.internal.git;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.dawnsmith.team.internal.git.PastMerges.Commit;

/** The work that a squash, cherry-pick, revert or stash may have brought in without a record. */
record SideCommits(PastMerges history) {
  private static final int MOST = 200;
  private static final int REFLOG_READ = 100;
  private static final Pattern REVERTED =
      Pattern.compile("This reverts commit (\\p{XDigit}{40,64})");

  /**
   * The changes between two commits.
   *
   * @param since it cannot have been merged before this time, in seconds
   */
  record Work(String base, String theirs, long since) {}

  /**
   * Newest first.
   *
   * @param own the commits of the current branch
   */
  List<Work> find(List<Commit> own) {
    var found = new ArrayList<Work>();
    project().find("REVERT_HEAD").ifPresent(commit -> addReverting(commit, 0, found));
    for (Commit commit : own) {
      REVERTED
          .matcher(commit.body())
          .results()
          .forEach(line -> addReverting(line.group(1), commit.committed(), found));
    }
    var starts = new ArrayList<>(List.of("--topo-order", "--all", "--reflog"));
    if (hasStashed()) {
      starts.addAll(ReplayedCommits.droppedStashes(project()));
    }
    starts.addAll(List.of("--not", GitProject.HEAD));
    // Where the branch of each commit left ours, or last took it in.
    Map<String, Set<String>> forks = new HashMap<>();
    for (Commit commit : history.log(MOST, starts).reversed()) {
      var bases = new LinkedHashSet<String>();
      commit.parents().forEach(parent -> bases.addAll(forks.getOrDefault(parent, Set.of(parent))));
      forks.put(commit.id(), new LinkedHashSet<>(bases));
      commit.parents().stream().findFirst().ifPresent(bases::add);
      bases.forEach(base -> found.add(new Work(base, commit.id(), commit.committed())));
    }
    found.sort((first, second) -> Long.compare(second.since, first.since));
    return found;
  }

  private void addReverting(String commit, long time, List<Work> found) {
    project().find(commit + "^").ifPresent(before -> found.add(new Work(commit, before, time)));
  }

  /** Looking for dropped stashes reads the whole history. A stash resets HEAD to itself. */
  private boolean hasStashed() {
    List<String> heads =
        project()
            .git()
            .run("rev-list", "--walk-reflogs", "--max-count=" + REFLOG_READ, GitProject.HEAD, "--")
            .text()
            .lines()
            .toList();
    for (int i = 1; i < heads.size(); i++) {
      if (heads.get(i).equals(heads.get(i - 1))) {
        return true;
      }
    }
    return false;
  }

  private GitProject project() {
    return history.project();
  }
}
