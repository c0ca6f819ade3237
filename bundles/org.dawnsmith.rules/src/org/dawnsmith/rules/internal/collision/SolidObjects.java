package org.dawnsmith.rules.internal.collision;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.rules.internal.maps.Holdings;
import org.dawnsmith.rules.internal.revisions.Revision;

/** One call of the {@link SolidObjectRule}. */
final class SolidObjects {
  private final Revision<State> revision;
  private final RuleContext context;
  private PersistentMap<String, List<Gain>> gains;
  private PersistentMap<Tag, PersistentMap<Integer, Integer>> gainCounts;
  private PersistentMap<RowKey, ObjectEdit> removals;
  private PersistentMap<String, ObjectEdit> implied;

  /**
   * What one call leaves to the next.
   *
   * @param gains by the key of the edit that brings them
   * @param gainCounts by compound, and by the bits that the keys of their shapes take
   * @param removals by static
   */
  record State(
      PersistentMap<String, List<Gain>> gains,
      PersistentMap<Tag, PersistentMap<Integer, Integer>> gainCounts,
      PersistentMap<RowKey, ObjectEdit> removals,
      PersistentMap<String, ObjectEdit> implied) {
    static final State NONE =
        new State(
            PersistentMap.empty(),
            PersistentMap.empty(),
            PersistentMap.empty(),
            PersistentMap.empty());
  }

  SolidObjects(Revision<State> revision) {
    this.revision = revision;
    context = revision.context();
    State before = revision.state().orElse(State.NONE);
    gains = before.gains;
    gainCounts = before.gainCounts;
    removals = before.removals;
    implied = before.implied;
  }

  State run() {
    revision.expect(
        change ->
            change.isOfInstances(row -> !isCopied(new InstanceTable(change.after()), row))
                || change.keepsPlacementsOf(Classes.STATIC_PAYLOAD, Classes.COLLISION_PAYLOAD));
    revision.removed().forEach(this::forget);
    revision.added().forEach(this::take);
    Stream.concat(revision.removed().stream(), revision.added().stream())
        .filter(ObjectEdit::isRemoval)
        .forEach(this::settleDrops);
    context.imply(implied);
    if (context.isBuild()) {
      write();
    }
    return new State(gains, gainCounts, removals, implied);
  }

  /** A copy has from its source the values that it does not set, and a key that starts with its. */
  private boolean isCopied(InstanceTable table, int row) {
    String source = Holdings.standIn(table, row).key();
    return !gains.subMap(source + "/", source + "0").isEmpty();
  }

  private void forget(ObjectEdit edit) {
    if (edit.isRemoval()) {
      removals = removals.without(edit.object());
      return;
    }
    for (Gain gain : gains.getOrDefault(edit.key(), List.of())) {
      count(gain, -1);
      implied = implied.without(gain.implied(edit, context).key());
    }
    gains = gains.without(edit.key());
  }

  private void take(ObjectEdit edit) {
    context.checkCanceled();
    if (edit.isRemoval()) {
      removals = removals.with(edit.object(), edit);
      return;
    }
    List<Gain> brought = Gain.of(edit, context);
    for (Gain gain : brought) {
      Compound into = gain.into().baseline(edit, context);
      PersistentMap<Integer, Integer> counts = count(gain, 1);
      int instances =
          into.instanceCount() + counts.values().stream().mapToInt(Integer::intValue).sum();
      if (!into.hasKeysFor(instances)
          || counts.lastKey() > Integer.numberOfLeadingZeros(instances)) {
        throw edit.refusal(
            "its collision compound "
                + into.tag()
                + " cannot number "
                + instances
                + " instances"
                + (counts.lastKey() > into.keyBits()
                    ? " beside a shape with so many triangles"
                    : ""));
      }
      ObjectEdit shown = gain.implied(edit, context).withName(edit.key()); // Tells whose it is.
      implied = implied.with(shown.key(), shown);
    }
    gains = gains.with(edit.key(), brought);
  }

  private PersistentMap<Integer, Integer> count(Gain gain, int change) {
    PersistentMap<Integer, Integer> counts =
        gainCounts.getOrDefault(gain.compound(), PersistentMap.empty());
    int count = counts.getOrDefault(gain.keyBits(), 0) + change;
    counts = count == 0 ? counts.without(gain.keyBits()) : counts.with(gain.keyBits(), count);
    gainCounts = gainCounts.with(gain.compound(), counts);
    return counts;
  }

  private void settleDrops(ObjectEdit removal) {
    for (Ties.Tie tie : tiesOf(removal)) {
      var drop =
          new ObjectEdit(
              EditKinds.REMOVE_INSTANCE, tie.body().rowOf(tie.instance(), 0), Values.NONE);
      if (isDropped(tie, removal)) {
        CompoundChanges.requireRewritable(tie.body(), removal, context);
        implied = implied.with(drop.key(), drop);
      } else {
        implied = implied.without(drop.key());
      }
    }
  }

  /** An instance goes with the last of the statics that share it. */
  private boolean isDropped(Ties.Tie tie, ObjectEdit removal) {
    return removals.containsKey(removal.object())
        && tie.sharers().stream().allMatch(removals::containsKey);
  }

  private List<Ties.Tie> tiesOf(ObjectEdit removal) {
    return Ties.of(
            removal, PackageScene.of(removal.target().source().packageId(), context), context)
        .all();
  }

  private void write() {
    var compounds = new TreeMap<Tag, CompoundChanges>();
    Function<CompoundPlacement, CompoundChanges> changesOf =
        body ->
            compounds.computeIfAbsent(
                body.compound().tag(), tag -> new CompoundChanges(body, context));
    for (ObjectEdit edit : revision.edits()) {
      for (Gain gain : gains.getOrDefault(edit.key(), List.of())) {
        changesOf.apply(gain.into()).add(gain, edit);
      }
      for (Ties.Tie tie : edit.isRemoval() ? tiesOf(edit) : List.<Ties.Tie>of()) {
        if (isDropped(tie, edit)) {
          changesOf.apply(tie.body()).drop(tie.instance(), edit);
        }
      }
    }
    compounds.values().forEach(CompoundChanges::write);
  }
}
