package org.dawnsmith.team.internal.diff;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An object's values in two versions of a project. Those that an edit does not set are the
 * installed ones, as far as they are known.
 *
 * @param fields those that the two edits set differently
 * @param space maps the values to the world; empty if that is not known
 */
record ValueChange(Values before, Values after, Set<Values.Field> fields, Optional<Pose> space) {
  static final ValueChange NONE =
      new ValueChange(Values.NONE, Values.NONE, Set.of(), Optional.empty());

  /** Null is no edit; one of the two is not null. */
  static ValueChange of(
      @Nullable ObjectEdit before,
      @Nullable ObjectEdit after,
      InstalledValues game,
      ObjectTitles titles) {
    ObjectEdit edit = after != null ? after : Objects.requireNonNull(before);
    Values installed = Values.NONE;
    if (!edit.object().isPlacedModel()) {
      installed = game.of(edit.target()).over(titles.installed(edit.target()));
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
        fields,
        titles.spaceOf(edit.target()));
  }

  /** In the world, such as "1 m up"; only the distance if the holder's axes are not known. */
  String way(Vec3 from, Vec3 to) {
    return space
        .map(
            holder -> EditWords.way(holder.rotation().rotate(to.minus(from)).times(holder.scale())))
        .orElseGet(() -> EditWords.distance(to.minus(from)));
  }

  Values changedBefore() {
    return before.keeping(fields::contains);
  }

  Values changedAfter() {
    return after.keeping(fields::contains);
  }
}
