package org.dawnsmith.team.internal.git;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.dawnsmith.team.internal.git.PastMerges.Commit;
import org.dawnsmith.team.internal.git.SideCommits.Work;
import org.junit.jupiter.api.Test;

/** A history that was made in one second, so that only its shape tells what came first. */
class MergeStepTest {
  private final Commit commit = commit("step", "start");
  private final MergeStep step =
      new MergeStep(
          commit,
          List.of(
              commit("merge", "next", "side"),
              commit("next", "step"),
              commit("side", "start"),
              commit,
              commit("start")));

  @Test
  void workThatBuildsOnAStepIsNeverSuspectedForIt() {
    List<Work> works =
        SideCommits.workOf(
            List.of(
                commit("caught up", "early", "step"),
                commit("late", "next"),
                commit("early", "start")));

    assertEquals(
        List.of("early"), works.stream().filter(step::couldTake).map(Work::theirs).toList());
  }

  @Test
  void onlyTheBranchBesideAStepWasMergedSince() {
    assertEquals(List.of("side"), step.mergedSince().stream().map(Work::theirs).toList());
  }

  private static Commit commit(String id, String... parents) {
    return new Commit(id, List.of(parents), 1, 1, "", "", "");
  }
}
