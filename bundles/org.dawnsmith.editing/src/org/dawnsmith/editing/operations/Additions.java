package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Identities;
import org.dawnsmith.packages.Tag;

/** Adding, removing and restoring static objects. */
public final class Additions {
  private Additions() {}

  /** Whether the object is a static instance or a new object. */
  public static boolean canCopyOrRemove(RowKey key) {
    return key.isAddition() || key.layout().equals(LayoutIds.STATIC_INSTANCE);
  }

  /**
   * @param made hears the new keys, in order; use them once the operation has succeeded
   */
  public static Operation add(
      String label, Function<ProjectState, List<Addition>> additions, Consumer<RowKey> made) {
    return new Operation(
        label,
        draft -> {
          var taken = new HashMap<Tag, Set<Long>>();
          var edits = new ArrayList<ObjectEdit>();
          for (Addition addition : additions.apply(draft.state())) {
            Set<Long> inTable =
                taken.computeIfAbsent(
                    addition.row().source(), tag -> Identities.takenIn(draft.manifest(), tag));
            edits.add(edit(draft.state(), addition, Identities.draw(inTable, random -> random)));
          }
          draft.set(draft.manifest().withEdits(edits));
          edits.stream().map(ObjectEdit::object).forEach(made);
        });
  }

  /** Copies an object; the values that are set replace the copy's. */
  public static Operation copy(RowKey key, Values values, Consumer<RowKey> made) {
    return add("Copy Object", state -> List.of(Addition.copyOf(state, key).with(values)), made);
  }

  /** Copies objects, each exactly onto its source. */
  public static Operation duplicate(List<RowKey> keys, Consumer<RowKey> made) {
    return add(
        "Duplicate", state -> keys.stream().map(key -> Addition.copyOf(state, key)).toList(), made);
  }

  public static Operation place(Tag mesh, Tag container, Values values, Consumer<RowKey> made) {
    return add(
        "Place Mesh",
        state -> List.of(Addition.placing(state, mesh, container, Pose.IDENTITY).with(values)),
        made);
  }

  /** Hides installed statics, which keep their other edits, and drops new objects. */
  public static Operation remove(Collection<RowKey> keys) {
    return new Operation(
        "Delete",
        draft -> {
          var removals = new ArrayList<ObjectEdit>();
          var dropped = new ArrayList<String>();
          for (RowKey key : keys) {
            if (!canCopyOrRemove(key)) {
              throw Refusal.about(key, "only static instances and new objects can be removed");
            } else if (key.isAddition()) {
              dropped.add(ObjectInfo.additionOf(draft.manifest(), key).key());
            } else if (draft.manifest().removalOf(key).isEmpty()) {
              removals.add(
                  new ObjectEdit(
                      EditKinds.REMOVE_INSTANCE,
                      ObjectInfo.of(draft.state(), key).reference(),
                      draft.manifest().nameOf(key).orElse(null),
                      Values.NONE,
                      null));
            }
          }
          draft.set(draft.manifest().withoutEdits(dropped).withEdits(removals));
        });
  }

  /** Brings back those of the objects that are removed. It needs no game. */
  public static Operation restore(Collection<RowKey> keys) {
    return new Operation(
        "Restore",
        draft ->
            draft.set(
                draft
                    .manifest()
                    .withoutEdits(
                        keys.stream()
                            .flatMap(key -> draft.manifest().removalOf(key).stream())
                            .map(ObjectEdit::key)
                            .toList())));
  }

  private static ObjectEdit edit(ProjectState state, Addition addition, long identity) {
    RowKey key = addition.row();
    RowRef row = ObjectInfo.of(state, key).reference();
    return new ObjectEdit(
        key.additionKind().orElseThrow(),
        new RowRef(key, row.length(), row.index(), identity, row.sha256()),
        addition.name(),
        ObjectEdits.normalized(key, Values.of(addition.pose())),
        addition.model());
  }
}
