package org.dawnsmith.interchange.internal.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.editing.Caveats;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.interchange.internal.Findings;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;

/** The object edits of one import. One that a rule refuses is listed, and the others are saved. */
final class ObjectPlan {
  private final Map<RowKey, Move> moves = new LinkedHashMap<>();
  private final Map<String, Addition> additions = new LinkedHashMap<>();
  private final Set<RowKey> removals = new LinkedHashSet<>();

  private record Move(Values values, NodePose node) {
    boolean isShownBy(Values shown) {
      return node.changesFrom(shown.over(Pose.IDENTITY)).keeping(values::has).isEmpty();
    }
  }

  /**
   * @throws Refusal if another place of the same row was moved differently
   */
  void move(RowKey key, Values values, NodePose node) {
    Move first = moves.putIfAbsent(key, new Move(values, node));
    if (first != null && !node.changesFrom(first.node.pose()).isEmpty()) {
      throw new Refusal(
          "its row shows in several places, which were moved differently; the first is stored");
    }
  }

  void add(String node, Addition addition) {
    additions.put(node, addition);
  }

  void remove(RowKey key) {
    removals.add(key);
  }

  void applyTo(Draft draft, ExportLedger ledger, Findings findings) {
    Manifest before = draft.manifest();
    var made = new ArrayList<RowKey>();
    // Adding comes before removing, so that no KEY is freed and taken again in one step.
    draft.perform(Additions.add("", state -> List.copyOf(additions.values()), made::add));
    draft.perform(Additions.remove(removals));
    draft.perform(setting(key -> !isCollision(draft, key)));
    var nodes = new HashMap<String, String>();
    Iterator<RowKey> keys = made.iterator();
    additions.keySet().forEach(node -> nodes.put(keys.next().toString(), node));
    dropRefused(draft, before, (key, cause) -> findings.skip(nodes.getOrDefault(key, key), cause));
    nodes.forEach(
        (key, node) ->
            ledger.put(
                ExportLedger.Fact.COPY,
                node,
                draft.manifest().edits().containsKey(key) ? key : ""));
    moveCollision(draft, findings);
    Stream.concat(made.stream(), removals.stream())
        .flatMap(key -> Caveats.of(draft.manifest(), key).stream())
        .forEach(findings::note);
  }

  /** Collision follows its static by itself, so only what is not in place by now needs an edit. */
  private void moveCollision(Draft draft, Findings findings) {
    Manifest before = draft.manifest();
    Set<RowKey> behind =
        notInPlace(draft, moves.keySet().stream().filter(key -> isCollision(draft, key)));
    draft.perform(setting(behind::contains));
    dropRefused(
        draft,
        before,
        (key, cause) -> {
          RowKey.parse(key).ifPresent(behind::remove);
          findings.skip(key, cause);
        });
    List<String> ignored =
        notInPlace(draft, behind.stream()).stream().map(RowKey::toString).toList();
    ignored.forEach(findings::skipFollower);
    takeBack(draft, before, ignored);
  }

  private Set<RowKey> notInPlace(Draft draft, Stream<RowKey> keys) {
    return keys.filter(
            key ->
                !Objects.requireNonNull(moves.get(key))
                    .isShownBy(draft.state().editorResult(draft.monitor()).values(key)))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private Operation setting(Predicate<RowKey> chosen) {
    var values = new LinkedHashMap<RowKey, Values>();
    moves.keySet().stream()
        .filter(chosen)
        .forEach(key -> values.put(key, Objects.requireNonNull(moves.get(key)).values));
    return ObjectEdits.setWherePossible(values);
  }

  private static void dropRefused(
      Draft draft, Manifest before, BiConsumer<String, String> refused) {
    while (!draft.manifest().edits().equals(before.edits())) {
      var keys = new ArrayList<String>();
      for (Problem problem : draft.state().editorResult(draft.monitor()).problems()) {
        if (problem.key() instanceof String key
            && !Objects.equals(before.edits().get(key), draft.manifest().edits().get(key))) {
          keys.add(key);
          refused.accept(
              Objects.requireNonNull(draft.manifest().edits().get(key)).object().toString(),
              problem.message().replace(key + ": ", ""));
        }
      }
      if (keys.isEmpty()) {
        return;
      }
      takeBack(draft, before, keys);
    }
  }

  private static void takeBack(Draft draft, Manifest before, List<String> keys) {
    if (!keys.isEmpty()) {
      draft.set(
          draft
              .manifest()
              // An edit that only gets its old values back keeps its place in a group.
              .withoutEdits(keys.stream().filter(key -> !before.edits().containsKey(key)).toList())
              .withCollisionStaying(keys, false)
              .withEdits(
                  keys.stream()
                      .filter(before.edits()::containsKey)
                      .map(before.edits()::get)
                      .toList())
              .withCollisionStaying(keys.stream().filter(before::collisionStays).toList(), true));
    }
  }

  private static boolean isCollision(Draft draft, RowKey key) {
    return draft.state().registry().traits(key).isCollision();
  }
}
