package org.dawnsmith.editing.operations;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.EditKind;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Identities;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;

/** Adding, removing and restoring objects, through whichever edit kinds take their layouts. */
public final class Additions {
  private Additions() {}

  /** Why an object cannot be copied, in words that follow its KEY; empty if it can. It is quick. */
  public static Optional<String> whyNotCopied(Registry registry, RowKey key) {
    if (!key.isAddition()) {
      return registry.traits(key).whyNotCopied();
    }
    return EditKind.find(key.kind()).isPresent()
        ? Optional.empty()
        : Optional.of("no installed plugin provides the kind " + key.kind());
  }

  /** As {@link #whyNotCopied}, for removing. A new object can always be removed. */
  public static Optional<String> whyNotRemoved(Registry registry, RowKey key) {
    return key.isAddition() ? Optional.empty() : registry.traits(key).whyNotRemoved();
  }

  /**
   * Adds any number of objects in one step.
   *
   * @param additions is asked under the project's lock, with what is saved then
   * @param made hears the new keys, in order; use them once the operation has succeeded
   */
  public static Operation add(
      String label, Function<ProjectState, List<Addition>> additions, Consumer<RowKey> made) {
    return new Operation(
        label,
        draft -> {
          var taken = new HashMap<Tag, Set<Long>>();
          var rows = new HashMap<RowKey, RowRef>();
          var edits = new ArrayList<ObjectEdit>();
          var staying = new ArrayList<String>();
          List<Addition> wanted = additions.apply(draft.state());
          NumberedNames names = namesIn(draft.state(), wanted);
          for (Addition addition : wanted) {
            Set<Long> inTable =
                taken.computeIfAbsent(
                    addition.row().source(), tag -> Identities.takenIn(draft.manifest(), tag));
            String name = addition.isNumbered() ? names.after(addition.name()) : addition.name();
            RowRef row =
                rows.computeIfAbsent(addition.row(), key -> draft.state().object(key).reference());
            edits.add(edit(draft.state(), addition.named(name), row, inTable));
            if (addition.collisionStays()) {
              staying.add(edits.getLast().key());
            }
          }
          draft.set(draft.manifest().withEdits(edits).withCollisionStaying(staying, true));
          edits.stream().map(ObjectEdit::object).forEach(made);
        });
  }

  /** Copies an object; the values that are set replace the copy's. */
  public static Operation copy(RowKey key, Values values, Consumer<RowKey> made) {
    return add("Copy Object", state -> List.of(Addition.copyOf(state, key).with(values)), made);
  }

  /** Copies objects, each exactly onto its source. A whole group's copies make a new group. */
  public static Operation duplicate(List<RowKey> keys, Consumer<RowKey> made) {
    return new Operation(
        "Duplicate",
        draft -> {
          var copies = new ArrayList<RowKey>();
          List<Addition> additions =
              keys.stream().map(key -> Addition.copyOf(draft.state(), key)).toList();
          draft.perform(add("", state -> additions, copies::add));
          draft.perform(Groups.ofCopies(draft.manifest(), keys, copies));
          copies.forEach(made);
        });
  }

  /** Places a model in a tag that can hold it, as {@link Addition#placing} does, with values. */
  public static Operation place(Tag model, Tag holder, Values values, Consumer<RowKey> made) {
    return add(
        "Place Mesh", state -> List.of(Addition.placing(state, model, holder).with(values)), made);
  }

  /** Hides installed objects, which keep their other edits, and drops new ones. */
  public static Operation remove(Collection<RowKey> keys) {
    return new Operation(
        "Delete",
        draft -> {
          var removals = new ArrayList<ObjectEdit>();
          var dropped = new ArrayList<String>();
          for (RowKey key : keys) {
            if (whyNotRemoved(draft.state().registry(), key).orElse(null)
                instanceof String reason) {
              throw Refusal.about(key, reason);
            } else if (key.isAddition()) {
              dropped.add(additionOf(draft.manifest(), key).key());
            } else if (draft.manifest().removalOf(key).isEmpty()) {
              removals.add(
                  new ObjectEdit(
                      EditKind.of(EditKind.Effect.REMOVES, key.layout()).getFirst().id(),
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

  /**
   * @throws Refusal if the project has no such new object
   */
  static ObjectEdit additionOf(Manifest manifest, RowKey key) {
    if (manifest.edits().get(key.toString()) instanceof ObjectEdit edit) {
      return edit;
    }
    throw Refusal.about(key, "the project has no such new object; \"dawnsmith status\" lists them");
  }

  /** The names of the game's own placements are taken too, since a name can stand for a KEY. */
  private static NumberedNames namesIn(ProjectState state, List<Addition> wanted) {
    var names =
        new NumberedNames(
            state.manifest().names().values().stream(),
            name -> PlacementRow.isAnyNamed(state.game(), name));
    // Several times quicker than a stream, and each copy looks at every edit.
    state
        .manifest()
        .edits()
        .forEach(
            (key, edit) -> {
              if (edit.name() instanceof String name) {
                names.take(name);
              }
            });
    wanted.stream().filter(each -> !each.isNumbered()).map(Addition::name).forEach(names::take);
    return names;
  }

  private static ObjectEdit edit(
      ProjectState state, Addition addition, RowRef row, Set<Long> taken) {
    RowKey key = addition.row();
    Catalog baseline = state.baseline().catalog();
    long identity =
        Identities.draw(
            taken, random -> addition.kind().identity(baseline, addition.source(), random));
    var edit =
        new ObjectEdit(
            addition.kind().id(),
            new RowRef(key, row.length(), row.index(), identity, row.sha256()),
            null,
            ObjectEdits.normalized(key, addition.values()),
            addition.model());
    return ObjectEdits.named(edit, addition.name());
  }
}
