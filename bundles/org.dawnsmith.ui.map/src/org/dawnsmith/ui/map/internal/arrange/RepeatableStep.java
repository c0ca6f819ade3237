package org.dawnsmith.ui.map.internal.arrange;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.model.RowKey;
import org.eclipse.jdt.annotation.NonNull;

/** Something done to a selection that can be done again, to another. */
public sealed interface RepeatableStep {
  /** Completes "Undo ...". */
  String label();

  /** Whether it makes new objects, which are then selected. */
  default boolean copies() {
    return true;
  }

  /**
   * @param made hears the new keys
   */
  Operation on(Members members, Consumer<RowKey> made);

  /** A motion about the middle of whatever it is done to. */
  record Moving(@NonNull String label, Motion motion) implements RepeatableStep {
    public Moving {
      motion = new Motion(motion.shift(), motion.turn(), motion.scale(), null);
    }

    @Override
    public boolean copies() {
      return false;
    }

    @Override
    public Operation on(Members members, Consumer<RowKey> made) {
      return Transforms.move(label, members, motion);
    }
  }

  /** One copy of each object, which then goes through some motions. */
  record Copying(List<Moving> moves) implements RepeatableStep {
    public static final Copying IN_PLACE = new Copying(List.of());

    public Copying then(Moving next) {
      return new Copying(Stream.concat(moves.stream(), Stream.of(next)).toList());
    }

    @Override
    public String label() {
      return "Duplicate";
    }

    @Override
    public Operation on(Members members, Consumer<RowKey> made) {
      return new Operation(
          label(),
          draft -> {
            var copies = new ArrayList<RowKey>();
            draft.perform(Additions.duplicate(members.objects(), made.andThen(copies::add)));
            for (Moving move : moves) {
              draft.perform(move.on(new Members(copies, List.of()), made));
            }
          });
    }
  }

  /** Many copies, in a pattern. */
  record Arraying(ArrayPattern pattern) implements RepeatableStep {
    private static final int MOST_COPIES = 10_000;

    /**
     * How many copies it makes of that many objects.
     *
     * @throws Refusal if that is none, or too many
     */
    long copiesOf(int objects) {
      if (pattern.places() < 2) {
        throw new Refusal("The count includes the original, so an array needs at least 2");
      } else if (pattern.places() - 1 > MOST_COPIES / Math.max(1, objects)) {
        throw new Refusal("One array makes at most " + MOST_COPIES + " objects");
      }
      return (pattern.places() - 1) * objects;
    }

    @Override
    public String label() {
      return "Array";
    }

    @Override
    public Operation on(Members members, Consumer<RowKey> made) {
      return new Operation(
          label(),
          draft -> {
            List<RowKey> keys = members.objects();
            copiesOf(keys.size());
            List<Standing> sources = keys.stream().map(key -> Standing.of(draft, key)).toList();
            Vec3 middle =
                sources.stream()
                    .map(Standing::position)
                    .reduce(Box.EMPTY, Box::including, Box::union)
                    .center();
            List<Addition> plain =
                keys.stream().map(key -> Addition.copyOf(draft.state(), key)).toList();
            var additions = new ArrayList<Addition>();
            for (Motion motion : pattern.motions(middle)) {
              for (int i = 0; i < keys.size(); i++) {
                Addition copy = plain.get(i);
                additions.add(
                    copy.with(sources.get(i).moved(motion, middle).keeping(copy.values()::has)));
              }
            }
            var copies = new ArrayList<RowKey>();
            draft.perform(Additions.add("", state -> additions, made.andThen(copies::add)));
            if (!Groups.holding(draft.manifest(), members).isEmpty()) {
              for (int first = 0; first < copies.size(); first += keys.size()) {
                draft.perform(
                    Groups.ofCopies(
                        draft.manifest(), keys, copies.subList(first, first + keys.size())));
              }
            }
          });
    }
  }
}
