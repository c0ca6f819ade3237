package org.dawnsmith.team.internal.merge;

import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.store.internal.ManifestRepair;
import org.dawnsmith.store.internal.SupplementFile;
import org.dawnsmith.store.internal.json.JsonFile;

/** Merges three versions of the manifest or of its supplement, as Git asks of a merge driver. */
public final class MergeDriver {
  private MergeDriver() {}

  /**
   * Replaces OURS with the result, in its own line ends and with markers for what conflicts.
   *
   * @param base empty if both sides have made the file
   * @throws Refusal with OURS unchanged, if one of the three is not valid
   */
  public static List<Conflict> run(Path base, Path ours, Path theirs, SafeFiles files) {
    return run(base, ours, theirs, files, Supplement.EMPTY, ChosenGame.NONE);
  }

  /**
   * @param labels what to call the objects in conflict, since Git hands over one file at a time
   * @param game names those that have no label
   */
  public static List<Conflict> run(
      Path base, Path ours, Path theirs, SafeFiles files, Supplement labels, ChosenGame game) {
    JsonFile our = read(ours);
    JsonFile their = read(theirs);
    if (SupplementFile.isOne(our) && SupplementFile.isOne(their)) {
      MergedSupplement merged = MergedSupplement.merge(read(base), our, their);
      files.replace(ours, merged.bytes(our.lineEnd()));
      return merged.conflicts();
    }
    Merged merged = merge(read(base), our, their);
    files.replace(ours, merged.bytes(our.lineEnd()));
    return new Merged(merged.ours().withSupplement(labels), merged.theirs().withSupplement(labels))
        .conflicts(game);
  }

  /** A side may bring conflicts of its own, as after a merge by lines; they stay conflicts. */
  public static Merged merge(JsonFile base, JsonFile ours, JsonFile theirs) {
    Merged old = base.text().isBlank() ? null : Salvage.asAncestor(base);
    Merged our = Merged.read(ours);
    Merged their = Merged.read(theirs);
    Merged first = ThreeWay.merge(old, our.ours(), their.ours());
    if (our.conflicts().isEmpty() && their.conflicts().isEmpty()) {
      return first;
    }
    Merged second = ThreeWay.merge(old, our.theirs(), their.theirs());
    var result = new Merged(first.ours(), second.theirs());
    if (!result.offers(first.theirs()) || !result.offers(second.ours())) {
      throw Refusal.in(
          (our.conflicts().isEmpty() ? theirs : ours).path(),
          "it has conflicts from an earlier merge; abort this merge, and first run \"dawnsmith resolve\" on that branch");
    }
    return result;
  }

  public static JsonFile read(Path file) {
    return ManifestRepair.read(file);
  }
}
