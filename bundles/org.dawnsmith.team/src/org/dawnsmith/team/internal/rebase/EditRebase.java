package org.dawnsmith.team.internal.rebase;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;

/** Carries over the object edits. Only those that then compile count as carried. */
final class EditRebase {
  private final Games games;
  private final RowFinder rows;
  private final Draft draft;
  private final Manifest old;
  private final Map<ObjectEdit, ObjectEdit> carried = new LinkedHashMap<>();
  private final Map<ObjectEdit, String> misfits = new LinkedHashMap<>();

  EditRebase(Games games, RowFinder rows, Draft draft) {
    this.games = games;
    this.rows = rows;
    this.draft = draft;
    old = draft.manifest();
  }

  void run(RebaseOutcomes report) {
    var taken = new HashSet<String>();
    for (ObjectEdit edit : old.edits().values()) {
      Progress.checkCanceled(draft.monitor());
      try {
        ObjectEdit next = carry(edit);
        if (!taken.add(next.key())) {
          throw new Refusal("it is now " + next.key() + ", which has an edit of its own");
        }
        carried.put(edit, next);
      } catch (Refusal e) {
        misfits.put(edit, e.getMessage());
      }
    }
    Manifest emptied = old.withoutEdits(old.edits().keySet());
    boolean allCompile = false;
    while (!allCompile) {
      allCompile = setAsideWhatFails(withCarried(emptied));
    }
    Manifest next = withCarried(emptied);
    carried.forEach(
        (edit, now) -> report.fits(edit.key(), what(edit), now.key(), edit.equals(now)));
    var staying = new ArrayList<ObjectEdit>();
    misfits.forEach(
        (edit, cause) -> {
          // The values are told, since they may be all that is left of the edit.
          if (report.misfit(
              edit.key(),
              what(edit) + " (" + Wording.of(edit) + ")",
              cause,
              !next.edits().containsKey(edit.key()))) {
            staying.add(edit);
          }
        });
    var successors = new HashMap<>(carried);
    staying.forEach(edit -> successors.put(edit, edit));
    draft.set(
        withNewObjectsGrouped(next.withEdits(staying), successors)
            .withCollisionStaying(
                staying.stream().map(ObjectEdit::key).filter(old::collisionStays).toList(), true));
  }

  /** A new object stays in its group under its new KEY. */
  private Manifest withNewObjectsGrouped(Manifest next, Map<ObjectEdit, ObjectEdit> successors) {
    Supplement supplement = next.supplement();
    for (Map.Entry<ObjectEdit, ObjectEdit> edit : successors.entrySet()) {
      if (old.supplement().items(Supplement.Section.GROUPS).get(edit.getKey().key())
              instanceof String id
          && old.groups().get(id) instanceof ObjectGroup group) {
        supplement =
            supplement
                .with(Supplement.Section.GROUPS, edit.getValue().key(), id)
                .with(Supplement.Section.GROUP_NAMES, id, group.name());
      }
    }
    return next.withSupplement(supplement);
  }

  /** The choice that an edit's collision stays goes with it to its new KEY. */
  private Manifest withCarried(Manifest emptied) {
    List<String> staying =
        carried.entrySet().stream()
            .filter(edit -> old.collisionStays(edit.getKey().key()))
            .map(edit -> edit.getValue().key())
            .toList();
    return emptied.withEdits(carried.values()).withCollisionStaying(staying, true);
  }

  /** Where each row with an edit has gone; to itself, if its edit stays behind. */
  Map<RowKey, RowKey> places() {
    var places = new HashMap<RowKey, RowKey>();
    misfits.keySet().stream()
        .filter(edit -> edit.equals(draft.manifest().edits().get(edit.key())))
        .forEach(edit -> places.put(edit.target().key(), edit.target().key()));
    carried.forEach((edit, now) -> places.put(edit.target().key(), now.target().key()));
    return places;
  }

  private ObjectEdit carry(ObjectEdit edit) {
    RowRef target = rows.carry(edit.target());
    if (edit.isAddition()) {
      // Its identity is its own, also where its row has one.
      target =
          new RowRef(
              target.key(),
              target.length(),
              target.index(),
              edit.target().identity(),
              target.sha256());
    } else if (edit.declaration().isEmpty() && target.identity() != edit.target().identity()) {
      throw new Refusal(
          "without the plugin of its kind "
              + edit.kind()
              + ", it is not known whether it adds an object");
    }
    Tag model = edit.model();
    if (model != null
        && RowFinder.fits(edit.target(), games.old)
        && games.old.find(model).isPresent()) {
      model = games.require(model);
    }
    return new ObjectEdit(edit.kind(), target, edit.name(), edit.values(), model);
  }

  /**
   * Returns whether there was nothing to set aside. An edit that nothing can compile is no misfit.
   */
  private boolean setAsideWhatFails(Manifest trial) {
    var causes = new HashMap<String, String>();
    draft
        .with(trial)
        .editorResult(draft.monitor())
        .problems()
        .forEach(problem -> causes.put(Objects.toString(problem.key()), problem.message()));
    List<ObjectEdit> failing =
        carried.keySet().stream()
            .filter(edit -> causes.containsKey(carried.get(edit).key()))
            .filter(
                edit ->
                    !edit.equals(carried.get(edit))
                        || draft.state().registry().unsupported(edit).isEmpty())
            .toList();
    failing.forEach(edit -> misfits.put(edit, causes.get(carried.remove(edit).key())));
    return failing.isEmpty();
  }

  private String what(ObjectEdit edit) {
    return "edit" + Wording.nameOf(old, edit).map(name -> " of " + Texts.quote(name)).orElse("");
  }
}
