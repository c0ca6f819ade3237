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
  private static final int MOST = 1000;
  private static final int REFLOG_READ = 200;
  private static final Pattern REVERTED =
      Pattern.compile("This reverts commit (\\p{XDigit}{40,64})");

  /** What a stash leaves in the reflog, in any language. */
  private static final String STASHED = "reset: moving to HEAD";

  /**
   * The changes between two commits, and the times in seconds between which they can be merged.
   *
   * @param forks the commits of the current branch that it builds on
   */
  record Work(String base, String theirs, Set<String> forks, long since, long until) {}

  /**
   * The commits that have been reverted, backwards, each only for the step that names it.
   *
   * @param own the commits of the current branch
   */
  List<Work> reverted(List<Commit> own) {
    var times = new ArrayList<Map.Entry<String, Long>>();
    project()
        .ids(List.of("REVERT_HEAD"))
        .forEach(commit -> times.add(Map.entry(commit, Long.MAX_VALUE)));
    var parents = new HashMap<String, String>();
    for (Commit commit : own) {
      commit.parents().stream().findFirst().ifPresent(parent -> parents.put(commit.id(), parent));
      REVERTED
          .matcher(commit.body())
          .results()
          .forEach(line -> times.add(Map.entry(line.group(1), commit.committed())));
    }
    var found = new ArrayList<Work>();
    for (Map.Entry<String, Long> revert : times) {
      if (parents.get(revert.getKey()) instanceof String before) {
        found.add(
            new Work(revert.getKey(), before, Set.of(), revert.getValue(), revert.getValue()));
      }
    }
    return found;
  }

  /**
   * The stashes, and each commit and branch that HEAD lacks, newest first. Looking for the stashes
   * that were popped reads the whole repository, so that needs a reason.
   *
   * @param expectsStashes whether to look even if the reflog shows none, as after an autostash
   */
  List<Work> unmerged(boolean expectsStashes) {
    var starts = new ArrayList<>(List.of("--date-order", "--all", "--reflog"));
    if (expectsStashes || hasStashed()) {
      starts.addAll(ReplayedCommits.droppedStashes(project()));
    }
    starts.addAll(List.of("--not", GitProject.HEAD));
    return workOf(history.log(MOST, starts));
  }

  /** Each of these commits alone and with the branch that leads to it, newest first as they are. */
  static List<Work> workOf(List<Commit> commits) {
    var found = new ArrayList<Work>();
    // Where the branch of each commit left ours, or last took it in.
    Map<String, Set<String>> forks = new HashMap<>();
    for (Commit commit : commits.reversed()) {
      var bases = new LinkedHashSet<String>();
      commit.parents().forEach(parent -> bases.addAll(forks.getOrDefault(parent, Set.of(parent))));
      var own = new LinkedHashSet<>(bases);
      forks.put(commit.id(), own);
      commit.parents().stream().findFirst().ifPresent(bases::add);
      bases.forEach(
          base -> found.add(new Work(base, commit.id(), own, commit.committed(), Long.MAX_VALUE)));
    }
    return found.reversed();
  }

  private boolean hasStashed() {
    return project()
        .git()
        .run(
            "log",
            "--no-show-signature",
            "--walk-reflogs",
            "--format=%gs",
            "--max-count=" + REFLOG_READ,
            GitProject.HEAD,
            "--")
        .text()
        .lines()
        .anyMatch(STASHED::equals);
  }

  private GitProject project() {
    return history.project();
  }
}
