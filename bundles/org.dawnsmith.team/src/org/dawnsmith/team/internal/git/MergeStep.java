package org.dawnsmith.team.internal.git;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.team.internal.git.PastMerges.Commit;
import org.dawnsmith.team.internal.git.SideCommits.Work;

/** A commit that has changed the manifest, or the files on disk, which may hide a merge. */
final class MergeStep {
  final String id;
  final String parent;
  private final long time;

  /** This commit and its descendants. */
  private final Set<String> onward = new HashSet<>();

  /** The commits of other branches that were merged only later, newest first. */
  private final Map<String, Commit> beside = new LinkedHashMap<>();

  /** The files on disk. */
  MergeStep(Commit head) {
    id = ProjectVersions.ON_DISK;
    parent = head.id();
    time = Long.MAX_VALUE;
  }

  /**
   * @param own the commits of the current branch, children first
   */
  MergeStep(Commit commit, List<Commit> own) {
    id = commit.id();
    parent = commit.parents().getFirst();
    time = commit.committed();
    onward.add(id);
    for (Commit other : own.reversed()) {
      if (!Collections.disjoint(onward, other.parents())) {
        onward.add(other.id());
      }
    }
    var ancestors = new HashSet<>(commit.parents());
    for (Commit other : own) {
      if (ancestors.contains(other.id())) {
        ancestors.addAll(other.parents());
      } else if (!onward.contains(other.id())) {
        beside.put(other.id(), other);
      }
    }
  }

  /** Times alone do not tell, since a script makes many commits in one second. */
  boolean couldTake(Work work) {
    return work.since() <= time
        && time <= work.until()
        && Collections.disjoint(onward, work.forks());
  }

  boolean isBeside(String commit) {
    return beside.containsKey(commit);
  }

  /** The work that was unmerged at this step, and no longer is. */
  List<Work> mergedSince() {
    return SideCommits.workOf(List.copyOf(beside.values())).stream()
        .filter(this::couldTake)
        .toList();
  }
}
