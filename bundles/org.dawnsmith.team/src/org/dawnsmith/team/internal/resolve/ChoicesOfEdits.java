package org.dawnsmith.team.internal.resolve;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.internal.Identities;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Supplements;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.MergedSupplement;
import org.dawnsmith.team.internal.merge.NewObjects;
import org.dawnsmith.team.internal.merge.Side;

/**
 * Gives an edit that wins a conflict what its own side says of it in {@code dawnsmith.json}. Git
 * merges that file by itself, which would leave the loser's choice on the winner's KEY.
 */
final class ChoicesOfEdits {
  private final Merged start;
  private final Supplement ours;
  private final Supplement theirs;
  private final Set<String> inAncestor;
  private Merged result;

  private ChoicesOfEdits(Merged start, Merged result, Supplements sides, Set<String> inAncestor) {
    this.inAncestor = inAncestor;
    this.start = start;
    this.result = result;
    ours = MergedSupplement.read(sides.ours()).ours();
    theirs = MergedSupplement.read(sides.theirs()).theirs();
  }

  /**
   * @param start before any of its conflicts was settled
   */
  static Merged carried(Merged start, Merged result, Workspace workspace) {
    List<String> settled =
        Stream.of(start.ours(), start.theirs())
            .flatMap(side -> side.edits().keySet().stream())
            .distinct()
            .filter(key -> !agree(start.ours(), start.theirs(), key))
            .filter(key -> agree(result.ours(), result.theirs(), key))
            .toList();
    if (settled.isEmpty()
        || !(workspace.git.flatMap(UnfinishedMerge::supplements).orElse(null)
            instanceof Supplements sides)) {
      return result;
    }
    Set<String> inAncestor =
        workspace.ancestor().<Set<String>>map(base -> base.edits().keySet()).orElse(Set.of());
    var choices = new ChoicesOfEdits(start, result, sides, inAncestor);
    settled.forEach(choices::carry);
    return choices.result;
  }

  private void carry(String key) {
    if (refugeOf(key).orElse(null) instanceof String refuge) {
      for (Section section : List.of(Section.COLLISION, Section.GROUPS)) {
        take(Side.OURS, section, key, key);
        take(Side.THEIRS, section, key, refuge);
      }
      return;
    }
    for (Side side : Side.values()) {
      if (agree(start.of(side), result.ours(), key)) {
        take(side, Section.COLLISION, key, key);
        if (isOnlyOf(side, key)) {
          takeGroup(side, key);
        }
      }
    }
  }

  /** Whether the other side has deleted this new object, or has another under its number. */
  private boolean isOnlyOf(Side side, String key) {
    return start.of(side).edits().get(key) instanceof ObjectEdit edit
        && edit.isAddition()
        && (!start.of(side.other()).edits().containsKey(key)
            || NewObjects.isCounted(edit) && !inAncestor.contains(key));
  }

  private void takeGroup(Side side, String key) {
    take(side, Section.GROUPS, key, key);
    if (side.of(ours, theirs).items(Section.GROUPS).get(key) instanceof String id
        && !result.of(side).supplement().items(Section.GROUP_NAMES).containsKey(id)) {
      take(side, Section.GROUP_NAMES, id, id);
    }
  }

  /** The KEY that their object has been given, if both have been kept. */
  private Optional<String> refugeOf(String key) {
    if (start.theirs().edits().get(key) instanceof ObjectEdit edit && NewObjects.isCounted(edit)) {
      for (RowKey next = Identities.refuge(edit.object());
          has(result, next);
          next = Identities.refuge(next)) {
        if (!has(start, next)) {
          return Optional.of(next.toString());
        }
      }
    }
    return Optional.empty();
  }

  private void take(Side side, Section section, String from, String to) {
    Optional<String> value = Optional.ofNullable(side.of(ours, theirs).items(section).get(from));
    result =
        new Merged(
            with(result.ours(), section, to, value), with(result.theirs(), section, to, value));
  }

  private static Manifest with(
      Manifest manifest, Section section, String key, Optional<String> value) {
    Supplement old = manifest.supplement();
    return manifest.withSupplement(
        value.isPresent() ? old.with(section, key, value.get()) : old.without(section, key));
  }

  private static boolean has(Merged merged, RowKey key) {
    return Stream.of(merged.ours(), merged.theirs())
        .anyMatch(side -> side.edits().containsKey(key.toString()));
  }

  private static boolean agree(Manifest first, Manifest second, String key) {
    return Objects.equals(first.edits().get(key), second.edits().get(key));
  }
}
