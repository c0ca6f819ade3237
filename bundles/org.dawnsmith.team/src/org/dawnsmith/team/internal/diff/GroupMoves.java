package org.dawnsmith.team.internal.diff;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.GroupFootprint;
import org.dawnsmith.team.internal.merge.Phrases;
import org.eclipse.jdt.annotation.Nullable;

/** Tells the changes that moved a group as a whole in one line. */
final class GroupMoves {
  /** In metres. The game stores a tree's position only to some millimetres. */
  private static final float TOLERANCE = 0.02f;

  private final Phrases phrases;
  private final Map<String, ValueChange> moves;

  /** Where a member was and is, in the world if its space is known. */
  private record Way(RowKey member, Vec3 from, Vec3 to, ValueChange values) {
    Vec3 step() {
      return to.minus(from);
    }

    /** In the world; null if it is not known from what. */
    @Nullable
    Quat turn() {
      Quat holder = values.space().orElse(Pose.IDENTITY).rotation().normalized();
      if (!values.fields().contains(Values.Field.ROTATION)) {
        return Quat.IDENTITY;
      }
      return values.before().rotation() instanceof Quat old
              && values.after().rotation() instanceof Quat now
          ? holder.times(now.normalized()).times(holder.times(old.normalized()).inverse())
          : null;
    }
  }

  /**
   * @param moves by KEY, of the objects of which only values have changed
   */
  GroupMoves(Phrases phrases, Map<String, ValueChange> moves) {
    this.phrases = phrases;
    this.moves = moves;
  }

  /** Each move stands in place of the first of its changes. */
  List<ItemChange> folded(Map<String, ItemChange> bySubject) {
    var moveOf = new HashMap<String, ItemChange>();
    for (ObjectGroup group : phrases.preferred().groups().values()) {
      move(group, bySubject)
          .ifPresent(
              move -> move.members().forEach(member -> moveOf.putIfAbsent(member.key(), move)));
    }
    Set<ItemChange> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    return bySubject.values().stream()
        .map(change -> moveOf.getOrDefault(change.key(), change))
        .filter(seen::add)
        .toList();
  }

  private Optional<ItemChange> move(ObjectGroup group, Map<String, ItemChange> bySubject) {
    var ways = new ArrayList<Way>();
    for (RowRef member : group.members()) {
      RowKey key = member.key();
      if (moves.get(key.toString()) instanceof ValueChange values
          && point(values.before()) instanceof Vec3 from
          && point(values.after()) instanceof Vec3 to) {
        Pose space = values.space().orElse(Pose.IDENTITY);
        ways.add(new Way(key, space.apply(from), space.apply(to), values));
      } else if (phrases.preferred().removalOf(key).isEmpty()) {
        return Optional.empty();
      }
    }
    List<ItemChange> collision = collisionOf(group, bySubject);
    if (ways.isEmpty() || ways.size() + group.parts().size() < 2) {
      return Optional.empty();
    }
    List<ItemChange> members =
        Stream.concat(
                ways.stream().map(way -> bySubject.get(way.member.toString())), collision.stream())
            .toList();
    return words(ways)
        .map(
            text ->
                new ItemChange(
                    "group/" + group.id(),
                    "Group " + Phrases.quoted(group.name()),
                    text
                        + ", with "
                        + Numbers.count(ways.size(), "object")
                        + (collision.isEmpty() ? "" : " and collision"),
                    "",
                    members.getFirst().map(),
                    Values.NONE,
                    Values.NONE,
                    members));
  }

  private List<ItemChange> collisionOf(ObjectGroup group, Map<String, ItemChange> bySubject) {
    return Stream.of(phrases.preferred(), phrases.other())
        .map(version -> GroupFootprint.of(List.of(), group.parts(), version))
        .flatMap(parts -> Stream.of(parts.editKeys(), parts.shapes(), parts.compounds()))
        .flatMap(Collection::stream)
        .map(Object::toString)
        .distinct()
        .filter(
            subject ->
                group.members().stream()
                    .noneMatch(member -> member.key().toString().equals(subject)))
        .map(bySubject::get)
        .filter(Objects::nonNull)
        .toList();
  }

  /** Empty unless the members have kept their places among each other. */
  private static Optional<String> words(List<Way> ways) {
    Way first = ways.getFirst();
    Set<List<String>> turns =
        ways.stream().map(way -> EditWords.inPlace(way.values)).collect(Collectors.toSet());
    if (turns.size() > 1 || !(first.turn() instanceof Quat turn)) {
      return Optional.empty();
    }
    var words = new ArrayList<>(turns.iterator().next());
    float growth =
        first.values.before().scale() instanceof Float from
                && first.values.after().scale() instanceof Float to
            ? to / from
            : 1;
    Vec3 sum = Vec3.ZERO;
    for (Way way : ways) {
      Vec3 asAWhole = first.to.plus(turn.rotate(way.from.minus(first.from)).times(growth));
      if (way.to.minus(asAWhole).length() > TOLERANCE) {
        return Optional.empty();
      }
      sum = sum.plus(way.step());
    }
    Vec3 step = words.isEmpty() ? first.step() : sum.times(1f / ways.size());
    if (words.isEmpty() || step.length() > TOLERANCE) {
      boolean isInWorld = ways.stream().allMatch(way -> way.values.space().isPresent());
      words.addFirst("moved " + (isInWorld ? EditWords.way(step) : EditWords.distance(step)));
    }
    return Optional.of(String.join(", ", words));
  }

  private static @Nullable Vec3 point(Values values) {
    return values.bounds() instanceof Box bounds ? bounds.center() : values.position();
  }
}
