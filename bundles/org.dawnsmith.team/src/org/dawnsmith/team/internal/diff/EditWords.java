package org.dawnsmith.team.internal.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.team.internal.merge.Phrases;
import org.eclipse.jdt.annotation.Nullable;

/** What happened to an object's edit, such as "moved 2.5 m, turned 90°". */
final class EditWords {
  static final String REBASED = "carried over to other game data";

  private static final String BOUNDS_MOVED = "bounds moved ";
  private static final String AXES = "XYZ";

  private EditWords() {}

  /** Null is no edit; one of the two is not null. */
  static String of(
      @Nullable ObjectEdit before,
      @Nullable ObjectEdit after,
      ValueChange values,
      ObjectTitles titles) {
    ObjectEdit edit = after != null ? after : Objects.requireNonNull(before);

    if (before == null && !edit.isChange()) {
      return titles.deedOf(edit);
    } else if (after == null && !edit.isChange()) {
      return edit.isRemoval()
          ? "restored"
          : edit.isAddition() ? "deleted" : "no longer " + titles.deedOf(edit);
    }

    Values now = after == null ? Values.NONE : after.values();
    var words = new ArrayList<String>();
    for (Values.Field field : Values.Field.values()) {
      if (values.fields().contains(field)) {
        words.add(
            now.has(field) ? change(field, values) : Phrases.word(field) + " as installed again");
      }
    }
    if (before != null && after != null) {
      words.addAll(otherChanges(before, after, titles));
    }
    return words.isEmpty() ? "changed" : String.join(", ", words);
  }

  /** The changes other than those of its place, such as "turned 90°". */
  static List<String> inPlace(ValueChange values) {
    return Stream.of(Values.Field.values())
        .filter(field -> field != Values.Field.POSITION && values.fields().contains(field))
        .map(
            field ->
                values.after().has(field)
                    ? change(field, values)
                    : Phrases.word(field) + " as installed again")
        .filter(words -> !words.startsWith(BOUNDS_MOVED))
        .toList();
  }

  /** Such as "2.5 m along +X", "1 m up" or "5 m (X +3, Y -4)". */
  static String way(Vec3 step) {
    var axes = new ArrayList<String>();
    String direction = "";
    for (int axis = 0; axis < AXES.length(); axis++) {
      String metres = Numbers.rounded(Math.abs(step.get(axis)), 3);
      if (!metres.equals("0")) {
        boolean isAhead = step.get(axis) > 0;
        String sign = isAhead ? "+" : "-";
        char name = AXES.charAt(axis);
        axes.add(name + " " + sign + metres);
        direction = name != 'Z' ? "along " + sign + name : isAhead ? "up" : "down";
      }
    }
    return distance(step)
        + (axes.isEmpty()
            ? ""
            : " " + (axes.size() == 1 ? direction : "(" + String.join(", ", axes) + ")"));
  }

  static String distance(Vec3 step) {
    String metres = Numbers.rounded(step.length(), 3);
    return metres.equals("0") ? "less than 1 mm" : metres + " m";
  }

  private static List<String> otherChanges(
      ObjectEdit before, ObjectEdit after, ObjectTitles titles) {
    var words = new ArrayList<String>();
    if (!Objects.equals(before.model(), after.model())) {
      words.add(
          "shows "
              + (after.model() instanceof Tag model
                  ? titles.of(model).orElse(model.toString())
                  : "no model"));
    }
    if (!Objects.equals(before.name(), after.name())) {
      words.add(
          after.name() instanceof String name ? "named " + Phrases.quoted(name) : "name removed");
    }
    if (!before.target().equals(after.target())) {
      words.add(REBASED);
    }
    return words;
  }

  /** By how much where the old value is known, and otherwise to what. */
  private static String change(Values.Field field, ValueChange values) {
    Values old = values.before();
    Values now = values.after();
    Pose to = now.over(Pose.IDENTITY);
    return switch (field) {
      case POSITION ->
          old.position() instanceof Vec3 from
              ? "moved " + values.way(from, to.position())
              : "moved to " + Numbers.rounded(to.position());
      case ROTATION ->
          old.rotation() instanceof Quat from
              ? "turned " + angle(from, to.rotation())
              : "turned to " + Numbers.rounded(to.rotation().toEuler());
      case SCALE ->
          "scaled "
              + (old.scale() instanceof Float from ? "from " + Numbers.rounded(from, 4) + " " : "")
              + "to "
              + Numbers.rounded(to.scale(), 4);
      case BOUNDS -> bounds(old.bounds(), Objects.requireNonNull(now.bounds()), values);
    };
  }

  private static String bounds(@Nullable Box from, Box to, ValueChange values) {
    return from != null && Numbers.rounded(from.size()).equals(Numbers.rounded(to.size()))
        ? BOUNDS_MOVED + values.way(from.min(), to.min())
        : "resized to " + Wording.of(Values.NONE.withBounds(to));
  }

  private static String angle(Quat from, Quat to) {
    Quat turn = to.normalized().times(from.normalized().inverse());
    double half = Math.atan2(new Vec3(turn.x(), turn.y(), turn.z()).length(), Math.abs(turn.w()));
    return Numbers.rounded((float) Math.toDegrees(2 * half), 2) + "°";
  }
}
