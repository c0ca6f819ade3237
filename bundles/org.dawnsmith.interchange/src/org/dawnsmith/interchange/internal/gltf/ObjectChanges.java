package org.dawnsmith.interchange.internal.gltf;

import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.ImportQuestion;
import org.dawnsmith.interchange.internal.gltf.ExportLedger.Fact;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.interchange.internal.gltf.Matching.Match;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.scene.internal.world.Scene;
import org.eclipse.core.runtime.IProgressMonitor;

/** Works out which objects a file moves and duplicates. */
final class ObjectChanges {
  private final ProjectState state;
  private final Matching matching;
  private final ObjectPlaces places;
  private final ProjectChanges since;
  private final Scene scene;
  private final ExportLedger ledger;
  private final Findings findings;
  private final ObjectPlan plan = new ObjectPlan();

  ObjectChanges(Matching matching, ObjectPlaces places, ProjectChanges since, Findings findings) {
    this.matching = matching;
    this.places = places;
    this.since = since;
    this.findings = findings;
    state = since.state();
    scene = since.scene();
    ledger = since.ledger();
  }

  ObjectPlan plan(IProgressMonitor monitor) {
    for (Match match : matching.matches()) {
      Progress.checkCanceled(monitor);
      try {
        if (match.isDuplicate()) {
          duplicate(match);
        } else {
          move(match);
        }
      } catch (Refusal e) {
        skip(match.node().name(), match.item(), e.getMessage());
      }
    }
    return plan;
  }

  /** A file has only the world place of a node whose parent was not selected. */
  private NodePose poseOf(Match match) {
    Optional<Item> lost = match.item().parent().filter(parent -> !matching.isPresent(parent));
    if (lost.isPresent() && !since.isExportedPlaceKnown(lost.get())) {
      throw new Refusal(
          "its parent "
              + lost.get().name()
              + " is not in the file, and may have moved since the export; select that too, or the \"Dawnsmith\" empty");
    }
    return places.poseOf(match);
  }

  private void move(Match match) {
    Item item = match.item();
    NodePose now = poseOf(match);
    Pose shown = scene.pose(item.object());
    Values differing = now.changesFrom(shown);
    if (differing.isEmpty() && !scene.isRemoved(item.object())) {
      return; // As nearly all of a map's half a million are.
    }
    Pose start = since.start(item).orElse(shown);
    Values changed = now.changesFrom(start).keeping(differing::has);
    for (Pose exported : ledger.exportedPoses(item.name())) {
      changed = changed.keeping(now.changesFrom(exported)::has);
    }
    Values wanted = unopposed(item, now, changed);
    listKept(item, now, changed);
    if (scene.isRemoved(item.object()) && !wanted.isEmpty()) {
      findings.note(item.key() + " is removed, so its new values show once it is restored.");
    }
    if (!wanted.isEmpty()) {
      if (!item.hasOwnKey()) {
        throw new Refusal("it has no place of its own; move its parent, " + item.key());
      }
      findings.label(item.key(), matching.label(item));
      Set<Values.Field> settable = state.registry().layout(item.key()).fields();
      wanted.fields().stream()
          .filter(field -> !settable.contains(field))
          .forEach(
              field ->
                  skip(
                      match.node().name(),
                      item,
                      "a "
                          + item.key().layout()
                          + " has no "
                          + field.name().toLowerCase(Locale.ROOT)));
      set(item.key(), wanted.keeping(settable::contains), now);
      Pose earlier = ledger.pose(Fact.APPLIED_POSE, item.name()).orElse(start);
      ledger.apply(item.name(), wanted.over(earlier));
      noteOtherPlaces(item);
    }
  }

  /**
   * A value that is as it was exported undoes nothing: a file in which a change was taken back
   * cannot be told from another person's, which never had it.
   */
  private void listKept(Item item, NodePose now, Values changed) {
    if (isCollision(item) && !state.manifest().edits().containsKey(item.key().toString())) {
      return;
    }
    Set<Values.Field> untouched = since.differing(item, now.pose());
    untouched.removeIf(changed::has);
    boolean isImported =
        ledger
            .pose(Fact.APPLIED_POSE, item.name())
            .filter(applied -> !since.differing(item, applied).containsAll(untouched))
            .isPresent();
    if (isImported
        || scene.isRemoved(item.object()) && ledger.get(Fact.REMOVED, item.key()).isPresent()) {
      findings.label(item.key(), matching.label(item));
      findings.keepImported(item.key().toString());
    } else if (!untouched.isEmpty()) {
      findings.keep(item.key());
    }
  }

  /** Of the values that the file changes, those that would not undo a change of the project's. */
  private Values unopposed(Item item, NodePose now, Values changed) {
    if (changed.isEmpty() || !item.hasOwnKey()) {
      return changed;
    }
    Set<Values.Field> theirs = since.of(item);
    Values opposed =
        changed.keeping(theirs::contains).keeping(since.differing(item, now.pose())::contains);
    Values fresh = opposed.keeping(notAsApplied(item.name(), now)::contains);
    findings.label(item.key(), matching.label(item));
    if (!fresh.fields().equals(opposed.fields())) {
      findings.keepNewer(item.key().toString());
    }
    boolean overwrites =
        !fresh.isEmpty()
            && findings.ask(
                ImportQuestion.OVERWRITE,
                item.key().toString(),
                "the file gives it " + Wording.of(fresh) + ", " + doubt());
    return changed.keeping(field -> !theirs.contains(field) || overwrites && fresh.has(field));
  }

  private String doubt() {
    return ledger.knowsExport()
        ? "but the project or an earlier import has changed that since the export"
        : "which it may have been exported with";
  }

  private Set<Values.Field> notAsApplied(String node, NodePose now) {
    return ledger
        .pose(Fact.APPLIED_POSE, node)
        .map(applied -> now.changesFrom(applied).fields())
        .orElseGet(() -> EnumSet.allOf(Values.Field.class));
  }

  private boolean isCollision(Item item) {
    return state.registry().traits(item.key()).isCollision();
  }

  private void set(RowKey key, Values values, NodePose node) {
    if (!values.isEmpty()) {
      state.object(key);
      plan.move(key, values, node);
    }
  }

  private void duplicate(Match match) {
    Item item = match.item();
    if (!item.hasOwnKey()) {
      throw new Refusal("it cannot be copied: it is a part of " + item.key());
    }
    Addition copy = Addition.copyOf(state, item.key());
    NodePose now = poseOf(match);
    Optional<RowKey> earlier = copyOf(match.node().name()).or(() -> copyAt(item, now));
    if (earlier.isPresent()) {
      moveCopy(match.node().name(), earlier.get(), now);
    } else {
      plan.add(match.node().name(), copy.with(Values.of(now.snappedTo(scene.pose(item.object())))));
      noteOtherPlaces(item);
      ledger.apply(match.node().name(), now.pose());
    }
  }

  private void moveCopy(String node, RowKey copy, NodePose now) {
    Pose applied = ledger.pose(Fact.APPLIED_POSE, node).orElse(now.pose());
    ledger.put(Fact.COPY, node, copy.toString());
    ledger.apply(node, applied);
    Values changed = now.changesFrom(applied);
    if (!changed.isEmpty() && isSameCopy(node, copy)) {
      set(copy, changed, now);
      ledger.apply(node, changed.over(applied));
    }
  }

  /** Blender gives the duplicates of two people the same name. */
  private boolean isSameCopy(String node, RowKey copy) {
    return findings.ask(
        ImportQuestion.OVERWRITE,
        node,
        "an earlier import made "
            + copy
            + " from a duplicate of this name; overwriting moves that, and a new name in Blender makes a second copy");
  }

  private Optional<RowKey> copyOf(String node) {
    return ledger
        .get(Fact.COPY, node)
        .filter(state.manifest().edits()::containsKey)
        .flatMap(RowKey::parse);
  }

  /** A copy that was not exported and is just there came from this node, in another clone. */
  private Optional<RowKey> copyAt(Item source, NodePose pose) {
    String prefix = source.key().row() + "/";
    return state.manifest().edits().subMap(prefix, prefix + Character.MAX_VALUE).values().stream()
        .filter(
            edit ->
                edit.isAddition()
                    && !edit.object().equals(source.key())
                    && ledger.get(Fact.EXPORTED_POSE, NodeName.of(edit.object(), 1)).isEmpty()
                    && pose.changesFrom(edit.values().over(pose.pose())).isEmpty())
        .map(ObjectEdit::object)
        .findFirst();
  }

  private void noteOtherPlaces(Item item) {
    int count = matching.nodes().placesOf(item.key()).size();
    if (count > 1) {
      findings.note(
          item.key() + " shows in " + count + " places, and the change applies to all of them.");
    }
  }

  private void skip(String node, Item item, String cause) {
    findings.label(
        node,
        state
            .manifest()
            .nameOf(item.key())
            .filter(name -> item.hasOwnKey())
            .orElseGet(() -> matching.label(item)));
    findings.skip(node, cause);
  }
}
