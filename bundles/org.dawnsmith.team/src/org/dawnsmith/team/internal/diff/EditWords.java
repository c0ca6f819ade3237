package org.dawnsmith.team.internal.diff;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.team.internal.merge.Phrases;
import org.eclipse.jdt.annotation.Nullable;

/** What happened to an object's edit, such as "moved 2.5 m, turned 90°". */
final class EditWords {
  static final String REBASED = "carried over to other game data";

  private EditWords() {}

  /** Null is no edit; one of the two is not null. */
  static String of(@Nullable ObjectEdit before, @Nullable ObjectEdit after, InstalledValues game) {
    ObjectEdit edit = after != null ? after : Objects.requireNonNull(before);

    if (before == null && !edit.isChange()) {
      return Wording.of(edit);
    } else if (after == null && !edit.isChange()) {
      return edit.isRemoval()
          ? "restored"
          : edit.isAddition() ? "deleted" : "no longer " + Wording.of(edit);
    }
    Values installed = game.of(edit.target());
    Values old = before == null ? Values.NONE : before.values();
    Values now = after == null ? Values.NONE : after.values();
    var words = new ArrayList<String>();
    for (Values.Field field : Values.Field.values()) {
      if (!old.keeping(field::equals).equals(now.keeping(field::equals))) {
        words.add(
            now.has(field)
                ? change(field, old.over(installed), now)
                : Phrases.word(field) + " as installed again");
      }
    }
    if (before != null && after != null) {
      words.addAll(otherChanges(before, after));
    }
    return words.isEmpty() ? "changed" : String.join(", ", words);
  }

  private static List<String> otherChanges(ObjectEdit before, ObjectEdit after) {
    var words = new ArrayList<String>();
    if (!Objects.equals(before.model(), after.model())) {
      words.add("shows " + after.model());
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
  private static String change(Values.Field field, Values old, Values now) {
    Pose to = now.over(Pose.IDENTITY);
    return switch (field) {
      case POSITION ->
          old.position() instanceof Vec3 from
              ? "moved " + distance(from, to.position())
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
      case BOUNDS -> bounds(old.bounds(), Objects.requireNonNull(now.bounds()));
    };
  }

  private static String bounds(@Nullable Box from, Box to) {
    return from != null && Numbers.rounded(from.size()).equals(Numbers.rounded(to.size()))
        ? "bounds moved " + distance(from.min(), to.min())
        : "resized to " + Wording.of(Values.NONE.withBounds(to));
  }

  private static String distance(Vec3 from, Vec3 to) {
    String metres = Numbers.rounded(to.minus(from).length(), 3);
    return metres.equals("0") ? "less than 1 mm" : metres + " m";
  }

  private static String angle(Quat from, Quat to) {
    Quat turn = to.normalized().times(from.normalized().inverse());
    double half = Math.atan2(new Vec3(turn.x(), turn.y(), turn.z()).length(), Math.abs(turn.w()));
    return Numbers.rounded((float) Math.toDegrees(2 * half), 2) + "°";
  }
}
