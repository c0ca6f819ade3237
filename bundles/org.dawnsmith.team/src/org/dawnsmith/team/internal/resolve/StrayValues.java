package org.dawnsmith.team.internal.resolve;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.Salvage;

/**
 * Finds the values that a merge by lines gave to the wrong object, in a manifest that has other
 * edits too and so cannot simply be merged again. Such a value is one that a side set for one
 * object, which lacks it, while another has it that no side gave it to.
 *
 * @param meant the merge by meaning
 */
record StrayValues(Inputs inputs, Merged meant) {
  static StrayValues of(Inputs inputs) {
    return new StrayValues(
        inputs, MergeDriver.merge(inputs.base(), inputs.ours(), inputs.theirs()));
  }

  /** The manifest with each stray value back at its object; empty if there is none. */
  Optional<Merged> mend(Manifest actual) {
    List<ObjectEdit> suspects =
        actual.edits().values().stream().filter(this::isUnexpected).toList();
    if (suspects.isEmpty() || inputs.base().text().isBlank()) {
      return Optional.empty();
    }
    Merged result = Merged.of(actual);
    Manifest base = Salvage.asAncestor(inputs.base()).ours();
    for (JsonFile side : List.of(inputs.ours(), inputs.theirs())) {
      for (ObjectEdit set : Merged.read(side).ours().edits().values()) {
        for (Values.Field field : set.values().fields()) {
          if (base.edits().containsKey(set.key())
              && !Merged.of(base).hasValue(set, field)
              && !Merged.of(actual).hasValue(set, field)) {
            result = takenFrom(suspects, set, field, result);
          }
        }
      }
    }
    return Optional.of(result).filter(mended -> !mended.equals(Merged.of(actual)));
  }

  /** The inputs with a manifest in place of our side, as if our side had made all that it holds. */
  Inputs continuing(Manifest manifest) {
    JsonFile ours = inputs.ours();
    byte[] bytes = Merged.of(manifest).bytes(ours.lineEnd());
    return new Inputs(inputs.base(), JsonFile.decode(ours.path(), bytes), inputs.theirs());
  }

  private boolean isUnexpected(ObjectEdit edit) {
    ObjectEdit ours = meant.ours().edits().get(edit.key());
    ObjectEdit theirs = meant.theirs().edits().get(edit.key());
    return (ours != null || theirs != null)
        && !Objects.equals(edit, ours)
        && !Objects.equals(edit, theirs);
  }

  private Merged takenFrom(
      List<ObjectEdit> suspects, ObjectEdit owner, Values.Field field, Merged merged) {
    for (ObjectEdit suspect : suspects) {
      if (!suspect.key().equals(owner.key())
          && suspect.values().agrees(owner.values(), field)
          && !meant.hasValue(suspect, field)) {
        Manifest ours = restored(merged.ours(), meant.ours(), suspect, field);
        Manifest theirs = restored(merged.theirs(), meant.theirs(), suspect, field);
        return new Merged(
            restored(ours, meant.ours(), owner, field),
            restored(theirs, meant.theirs(), owner, field));
      }
    }
    return merged;
  }

  /** With one value of an object as another manifest has it; the whole edit if one lacks it. */
  private static Manifest restored(
      Manifest manifest, Manifest source, ObjectEdit object, Values.Field field) {
    if (!(source.edits().get(object.key()) instanceof ObjectEdit wanted)) {
      return manifest.withoutEdits(List.of(object.key()));
    }
    ObjectEdit present = manifest.edits().getOrDefault(object.key(), wanted);
    Values values =
        wanted.values().keeping(field::equals).over(present.values().keeping(it -> it != field));
    return manifest.withEdits(List.of(values.isEmpty() ? wanted : present.withValues(values)));
  }
}
