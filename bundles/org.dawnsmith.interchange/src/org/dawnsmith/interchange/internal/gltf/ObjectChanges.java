package org.dawnsmith.interchange.internal.gltf;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.internal.ObjectInfo;
import org.dawnsmith.editing.internal.ProjectState;
import org.dawnsmith.editing.internal.operations.Addition;
import org.dawnsmith.editing.internal.operations.Additions;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.interchange.internal.gltf.Ledger.Fact;
import org.dawnsmith.interchange.internal.gltf.MapNodes.Item;
import org.dawnsmith.interchange.internal.gltf.Matching.Match;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.scene.world.Scene;
import org.eclipse.core.runtime.IProgressMonitor;

/** Works out which objects a file moves, duplicates and deletes. */
final class ObjectChanges {
  private final ProjectState state;
  private final Matching matching;
  private final Scene scene;
  private final Ledger ledger;
  private final Findings findings;
  private final ObjectPlan plan = new ObjectPlan();

  ObjectChanges(ProjectState state, Matching matching, Ledger ledger, Findings findings) {
    this.state = state;
    this.matching = matching;
    this.ledger = ledger;
    this.findings = findings;
    scene = matching.nodes().scene();
  }

  /**
   * @param marker of the export, if the file still has it
   */
  ObjectPlan plan(Optional<Marker> marker, IProgressMonitor monitor) {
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
    if (marker.isPresent()) {
      matching.nodes().all().stream()
          .filter(item -> !matching.isPresent(item) && wasExported(item, marker.get()))
          .forEach(this::delete);
      deleteEarlierCopies();
    }
    return plan;
  }

  private void move(Match match) {
    Item item = match.item();
    Pose shown = scene.pose(item.object());
    NodePose now = matching.poseOf(match);
    Pose exported = ledger.pose(Fact.EXPORTED_POSE, item.name()).orElse(shown);
    Values wanted = now.changesFrom(exported).over(takenBack(item, now.snappedTo(exported)));
    if (scene.isRemoved(item.object()) && ledger.get(Fact.REMOVED, item.key()).isPresent()) {
      plan.restore(item.key());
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
      ledger.put(Fact.APPLIED_POSE, item.name(), now.snappedTo(exported));
      noteOtherPlaces(item);
    }
  }

  /** The values that an earlier import of this file changed, and that nobody has changed since. */
  private Values takenBack(Item item, Pose pose) {
    return ledger
        .pose(Fact.APPLIED_POSE, item.name())
        .map(
            applied -> {
              Values current = ObjectInfo.of(state, item.key()).current();
              Values inFile = Values.of(pose);
              return inFile.keeping(
                  field ->
                      current.agrees(Values.of(applied), field) && !current.agrees(inFile, field));
            })
        .orElse(Values.NONE);
  }

  private void set(RowKey key, Values values, NodePose node) {
    if (key.isAddition() && values.scale() instanceof Float scale && scale < 0) {
      throw new Refusal("a new object cannot be mirrored");
    } else if (!values.isEmpty()) {
      ObjectInfo.of(state, key);
      plan.move(key, values, node);
    }
  }

  private void duplicate(Match match) {
    Item item = match.item();
    if (!item.hasOwnKey() || !Additions.canCopyOrRemove(item.key())) {
      throw new Refusal(
          "only statics can be duplicated, and this is a "
              + scene.kind(item.object()).label().toLowerCase(Locale.ROOT));
    }
    NodePose now = matching.poseOf(match);
    Optional<RowKey> earlier =
        copyOf(match.node().name())
            .or(() -> !ledger.knowsExport() ? copyAt(item, now) : Optional.empty());
    if (earlier.isPresent()) {
      Pose current = ObjectInfo.of(state, earlier.get()).pose();
      Values changes =
          now.changesFrom(ledger.pose(Fact.APPLIED_POSE, match.node().name()).orElse(current));
      set(earlier.get(), changes, now);
    } else if (now.pose().scale() < 0) {
      throw new Refusal("a new object cannot be mirrored");
    } else {
      plan.add(
          match.node().name(),
          Addition.copyOf(state, item.key())
              .with(Values.of(now.snappedTo(scene.pose(item.object())))));
      noteOtherPlaces(item);
    }
    ledger.put(Fact.APPLIED_POSE, match.node().name(), now.pose());
  }

  private Optional<RowKey> copyOf(String node) {
    return ledger
        .get(Fact.COPY, node)
        .filter(state.manifest().edits()::containsKey)
        .flatMap(RowKey::parse);
  }

  /** With no ledger, a copy that is already just there is taken for this one. */
  private Optional<RowKey> copyAt(Item source, NodePose pose) {
    String prefix = source.key().row() + "/";
    return state.manifest().edits().subMap(prefix, prefix + Character.MAX_VALUE).values().stream()
        .filter(
            edit ->
                edit.isAddition()
                    && !edit.object().equals(source.key())
                    && pose.changesFrom(edit.values().over(pose.pose())).isEmpty())
        .map(ObjectEdit::object)
        .findFirst();
  }

  private boolean wasExported(Item item, Marker marker) {
    return !scene.isRemoved(item.object())
        && (ledger.knowsExport()
            ? ledger.get(Fact.EXPORTED_POSE, item.name()).isPresent()
            : marker.isWhole() && !item.key().isAddition());
  }

  private void delete(Item item) {
    if (!item.hasOwnKey() || !Additions.canCopyOrRemove(item.key())) {
      skip(item.name(), item, "it was deleted, but only statics can be removed");
    } else if (matching.nodes().placesOf(item.key()).stream().anyMatch(matching::isPresent)) {
      skip(
          item.name(),
          item,
          "it was deleted in one place, but its row also shows elsewhere; delete all of them");
    } else if (matching.mayBeRenamed(item)) {
      skip(
          item.name(),
          item,
          "it is missing, but is not removed, since a node with no KEY has its mesh");
    } else {
      findings.label(item.key(), matching.label(item));
      ledger.put(Fact.REMOVED, item.key(), "");
      plan.remove(item.key());
    }
  }

  private void deleteEarlierCopies() {
    Set<String> present =
        matching.file().nodes().stream().map(GlbFile.Placed::name).collect(Collectors.toSet());
    for (String node : ledger.subjects(Fact.COPY)) {
      copyOf(node)
          .filter(key -> !present.contains(node) && isAsApplied(node, key))
          .ifPresent(plan::remove);
    }
  }

  /** A KEY is free again after an undo, so it may be somebody else's object by now. */
  private boolean isAsApplied(String node, RowKey key) {
    return ledger
        .pose(Fact.APPLIED_POSE, node)
        .filter(
            pose ->
                new NodePose(pose, 1e-2f).changesFrom(ObjectInfo.of(state, key).pose()).isEmpty())
        .isPresent();
  }

  private void noteOtherPlaces(Item item) {
    int places = matching.nodes().placesOf(item.key()).size();
    if (places > 1) {
      findings.note(
          item.key() + " shows in " + places + " places, and the change applies to all of them.");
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
