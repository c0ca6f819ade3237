package org.dawnsmith.editing.internal.loose;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.dawnsmith.compiler.internal.numbering.Allocation;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.store.internal.AllocationFile;
import org.dawnsmith.store.internal.loose.TftNames;

/** Gives a number to each loose tag that has none. */
public final class LooseNumbers {
  private LooseNumbers() {}

  /**
   * The manifest with an allocation that has all its names. The game is opened only when a package
   * must be chosen. What stops that is left for {@link LooseBuild} to report.
   */
  public static Manifest given(Manifest manifest, Path project, ChosenGame game) {
    LooseFiles files = manifest.looseFiles();
    if (files.byTag().size() == files.byName().size()) {
      return manifest;
    }
    try {
      AllocationFile old = AllocationFile.of(project, files);
      AllocationFile next = numbering(old, manifest, game::installation);
      return next.tags().equals(old.tags()) ? manifest : manifest.withLooseFiles(next.in(files));
    } catch (Refusal reportedByBuilds) {
      return manifest;
    }
  }

  /**
   * @throws Refusal if a package must be chosen, and there is no game or no free id
   */
  public static AllocationFile numbering(
      AllocationFile old, Manifest manifest, Supplier<Installation> game) {
    // The tags of generated entries must not change because the file appears.
    AllocationFile start =
        old.equals(AllocationFile.ABSENT)
            ? new AllocationFile(
                old.packages(), !manifest.edits().isEmpty(), old.tags(), old.retired())
            : old;
    return start.numbering(
        manifest.looseFiles().byName().keySet().stream()
            .filter(name -> TftNames.faultOfName(name).isEmpty())
            .toList(),
        ids -> {
          var taken = new HashSet<>(game.get().packageIds());
          taken.addAll(packagesOfAssets(manifest));
          var allocation = new Allocation(Set.copyOf(ids), !start.keepsOldSeed());
          if (!manifest.edits().isEmpty()) {
            taken.add(
                PackageIds.ofGenerated(PackageIds.identityOf(manifest), allocation, taken).free(0));
          }
          return PackageIds.ofAssets(manifest, allocation, taken).free(0);
        });
  }

  public static Set<Integer> packagesOfAssets(Manifest manifest) {
    return manifest.assets().stream()
        .flatMap(asset -> asset.tag().stream())
        .map(Tag::packageId)
        .collect(Collectors.toSet());
  }
}
