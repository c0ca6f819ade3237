package org.dawnsmith.team.internal.resolve;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.store.internal.ConflictMarkers;
import org.dawnsmith.store.internal.ManifestReader;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.merge.Merged;
import org.eclipse.jdt.annotation.Nullable;

/** Works out the two sides of a manifest, in whatever state Git or a person has left it. */
final class Sides {
  private static final String BY_MEANING = "Merged the manifest by meaning";

  private Sides() {}

  /**
   * @param done told if the result is not simply what the file says
   */
  static Merged read(Workspace workspace, JsonFile file, Consumer<String> done) {
    ConflictMarkers markers = ConflictMarkers.in(file);
    if (markers != null && !markers.areByLines()) {
      return Merged.read(file);
    }
    if (workspace.guardedInputs(file).orElse(null) instanceof Inputs guarded) {
      return again(workspace, guarded, done);
    }
    Inputs inputs = workspace.git.flatMap(UnfinishedMerge::inputs).orElse(null);
    if (markers != null) {
      return inputs == null ? Merged.read(file) : again(workspace, inputs, done);
    }
    Manifest manifest = opened(file).orElse(null);
    if (manifest == null) {
      return repaired(workspace, file, inputs, done);
    } else if (inputs != null && workspace.git.get().holdsManifest()) {
      StrayValues strays = StrayValues.of(inputs);
      if (strays.mend(manifest).orElse(null) instanceof Merged mended) {
        // Git's markers were settled by hand, and it went wrong outside them.
        return again(workspace, strays.continuing(mended.ours()), done);
      }
      // Git leaves our version as it is when the driver does not start, and it may be edited since.
      return hasTheirWork(manifest, inputs, strays.meant())
          ? Merged.of(manifest)
          : again(workspace, new Inputs(inputs.base(), file, inputs.theirs()), done);
    }
    Merged corrected = workspace.allLineMerges().corrected(manifest);
    if (!corrected.equals(Merged.of(manifest))) {
      done.accept(BY_MEANING);
    }
    return corrected;
  }

  private static Optional<Manifest> opened(JsonFile file) {
    try {
      return Optional.of(ManifestReader.read(file));
    } catch (Refusal invalid) {
      return Optional.empty();
    }
  }

  /** Only Git knows whose each piece is, so the file alone is the last resort. */
  private static Merged repaired(
      Workspace workspace, JsonFile file, @Nullable Inputs unfinished, Consumer<String> done) {
    Optional<Inputs> inputs =
        unfinished != null ? Optional.of(unfinished) : workspace.latestMerge();
    if (inputs.isPresent() && LineMerges.explains(List.of(inputs.get()), file)) {
      try {
        return again(workspace, inputs.get(), done);
      } catch (Refusal faultyBefore) {
        // The fault is older than this merge.
        GitRunner.requireAnswer(faultyBefore);
      }
    }
    Merged salvaged = Merged.read(file);
    done.accept("Repaired the manifest, and kept all that it held");
    return salvaged;
  }

  private static Merged again(Workspace workspace, Inputs inputs, Consumer<String> done) {
    Merged merged = workspace.lineMerges().merge(inputs);
    done.accept(BY_MEANING);
    return merged;
  }

  /** Whether it has something of their side, and lacks none of their changes that merge. */
  private static boolean hasTheirWork(Manifest manifest, Inputs inputs, Merged meant) {
    var now = new ManifestItems(manifest);
    var before = new ManifestItems(Merged.read(inputs.ours()).ours());
    var ifOurs = new ManifestItems(meant.ours());
    var ifTheirs = new ManifestItems(meant.theirs());
    boolean hasSome = false;
    for (Item item : ManifestItems.differing(before, ifTheirs)) {
      if (now.agrees(before, item) && ifOurs.agrees(ifTheirs, item)) {
        return false;
      }
      hasSome |=
          now.agrees(ifTheirs, item) || now.agrees(ifOurs, item) && !now.agrees(before, item);
    }
    return hasSome;
  }
}
