package org.dawnsmith.team.internal.diff;

import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An object's values in two versions of a project. Those that an edit does not set are the
 * installed ones, as far as they are known.
 *
 * @param fields those that the two edits set differently
 */
record ValueChange(Values before, Values after, Set<Values.Field> fields) {
  /** Null is no edit; one of the two is not null. */
  static ValueChange of(
      @Nullable ObjectEdit before,
      @Nullable ObjectEdit after,
      InstalledValues game,
      ObjectTitles titles) {
    ObjectEdit edit = after != null ? after : Objects.requireNonNull(before);
    Values installed = Values.NONE;
    if (!edit.object().isPlacedModel()) {
      installed =
          game.of(edit.target())
              .over(Values.NONE.withPosition(titles.installedPosition(edit.target()).orElse(null)));
    }
    Values old = before == null ? Values.NONE : before.values();
    Values now = after == null ? Values.NONE : after.values();
    Set<Values.Field> fields =
        Stream.of(Values.Field.values())
            .filter(field -> !old.keeping(field::equals).equals(now.keeping(field::equals)))
            .collect(Collectors.toSet());
    return new ValueChange(
        before == null && !edit.isChange() ? old : old.over(installed),
        after == null && !edit.isChange() ? now : now.over(installed),
        fields);
  }

  Values changedBefore() {
    return before.keeping(fields::contains);
  }

  Values changedAfter() {
    return after.keeping(fields::contains);
  }
}
