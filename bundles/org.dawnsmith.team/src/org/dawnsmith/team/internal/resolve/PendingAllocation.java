package org.dawnsmith.team.internal.resolve;

import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.store.internal.AllocationFile;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.merge.AllocationMerge;
import org.dawnsmith.team.internal.merge.MergeDriver;

/** An {@code allocation.json} that Git could not merge, as it had no driver for it. */
record PendingAllocation(Workspace workspace, AllocationMerge merged) {
  /**
   * @throws Refusal if a side's file is not valid
   */
  static Optional<PendingAllocation> in(Workspace workspace) {
    return workspace
        .git
        .flatMap(UnfinishedMerge::allocationInputs)
        .map(
            sides ->
                new PendingAllocation(
                    workspace,
                    AllocationMerge.of(
                        sides.base(),
                        settledByHand(workspace).orElse(sides.ours()),
                        sides.theirs())));
  }

  void save(List<String> done) {
    SafeFiles.LOCAL.replace(
        workspace.folder.resolve(LooseFiles.ALLOCATION), merged.result().bytes());
    workspace.git.orElseThrow().stage(List.of(LooseFiles.ALLOCATION));
    done.add("Merged " + LooseFiles.ALLOCATION + " by meaning");
    done.addAll(merged.notes());
  }

  private static Optional<JsonFile> settledByHand(Workspace workspace) {
    try {
      JsonFile file = MergeDriver.read(workspace.folder.resolve(LooseFiles.ALLOCATION));
      AllocationFile.read(file);
      return Optional.of(file);
    } catch (Refusal hasMarkers) {
      return Optional.empty();
    }
  }
}
