package org.dawnsmith.team.internal.resolve;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.internal.loose.LooseNumbers;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.AllocationFile;
import org.dawnsmith.team.internal.merge.AllocationMerge;
import org.dawnsmith.team.internal.merge.MergeDriver;

/**
 * The numbers that loose tags cannot keep after a merge that Git found clean: one that two names
 * have, and those in a package that the other branch took for its assets.
 *
 * @param kept the allocation without them
 */
record NumberClashes(
    Workspace workspace, Manifest manifest, AllocationFile kept, SortedMap<String, Tag> lost) {
  static Optional<NumberClashes> in(Workspace workspace, Manifest manifest) {
    Path file = workspace.folder.root().resolve(LooseFiles.ALLOCATION);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    var lost = new TreeMap<String, Tag>();
    AllocationFile found;
    try {
      found = AllocationFile.read(MergeDriver.read(file), (name, tag, why) -> lost.put(name, tag));
    } catch (Refusal reportedByChecks) {
      return Optional.empty();
    }
    Set<Integer> ofAssets = LooseNumbers.packagesOfAssets(manifest);
    AllocationFile kept = found.without(ofAssets);
    if (lost.isEmpty() && kept.equals(found)) {
      return Optional.empty();
    }
    lost.putAll(found.tags());
    lost.keySet().removeAll(kept.tags().keySet());
    return Optional.of(new NumberClashes(workspace, manifest, kept, lost));
  }

  /**
   * @throws Refusal if a package must be chosen, and there is no game
   */
  void settle(List<String> done) {
    LooseFiles files = workspace.folder.looseFiles();
    AllocationFile next =
        LooseNumbers.numbering(kept, manifest.withLooseFiles(files), workspace::game);
    Path file = FileGuard.inside(workspace.folder.root(), LooseFiles.ALLOCATION);
    if (next.packages().isEmpty()) {
      SafeFiles.LOCAL.delete(file); // No loose tag is left, and the file must list a package.
    } else {
      SafeFiles.LOCAL.replace(file, next.bytes());
    }
    workspace.git.ifPresent(git -> git.stage(List.of(LooseFiles.ALLOCATION)));
    done.add("Settled the numbers that clashed in " + LooseFiles.ALLOCATION);
    lost.forEach(
        (name, old) -> {
          if (next.tags().get(name) instanceof Tag now) {
            done.add(AllocationMerge.note(name, old, now.toString()));
          }
        });
  }
}
