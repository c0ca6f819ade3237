package org.dawnsmith.loadcheck.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.loadcheck.internal.references.EntryReferences;
import org.dawnsmith.loadcheck.internal.references.ReferenceField.Flag;
import org.dawnsmith.loadcheck.internal.references.TagReference;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/** Tells what a mod made an entry name from what the game shipped in it. */
final class ChangedReferences {
  private final ServedGame game;
  private final Map<Tag, List<TagReference>> gained = new HashMap<>();
  private final Map<Tag, List<TagReference>> guessed = new HashMap<>();

  ChangedReferences(ServedGame game) {
    this.game = game;
  }

  /** The described references of an entry that its installed bytes lack; all, for a new one. */
  List<TagReference> gainedBy(Tag tag) {
    return gained.computeIfAbsent(
        tag,
        key -> {
          EntryReferences now = game.references().of(tag);
          return now.references().isEmpty() ? List.of() : now.notIn(installed(tag));
        });
  }

  /** Finds the same among the words of entries whose class is not described. */
  void guessIn(Collection<Tag> changed) {
    game.references()
        .guessed(changed)
        .forEach(
            (tag, now) -> {
              if (!now.references().isEmpty()) {
                guessed.put(tag, now.notIn(game.unmodded().references().guessed(tag)));
              }
            });
  }

  /** What {@link #guessIn} has found in an entry. */
  List<TagReference> guessedIn(Tag changed) {
    return guessed.getOrDefault(changed, List.of());
  }

  /** What the mod broke in an entry, each as a sentence. */
  List<String> faultsWrittenInto(Tag tag) {
    EntryReferences now = game.references().of(tag);
    var faults = new ArrayList<String>();
    if (!now.malformed().isEmpty()) {
      faults.addAll(now.brokenSince(installed(tag)));
    }
    for (TagReference reference : gainedBy(tag)) {
      // Data names its header only when it loads, which the check of its lists covers.
      if (isWrong(reference)
          && !(reference.field().is(Flag.PARTNER) && reference.field().is(Flag.BACK))) {
        faults.add(reference.describe(reference.fault().orElseThrow()));
      }
    }
    return faults;
  }

  /** Whether the game would trip over what the field names. */
  boolean isWrong(TagReference reference) {
    return reference.fault().isPresent()
        && (!reference.field().is(Flag.INFERRED)
            || gainedBy(reference.owner()).contains(reference) && !isInherited(reference));
  }

  /** Whether a new entry holds what some installed one of its class holds in that field too. */
  private boolean isInherited(TagReference reference) {
    Catalog stock = game.unmodded().catalog();
    var single = new EntryReferences(List.of(reference), Map.of());
    return stock.find(reference.owner()).isEmpty()
        && stock.ofClass(game.catalog().entry(reference.owner()).reference()).stream()
            .anyMatch(other -> single.notIn(installed(other)).isEmpty());
  }

  /** Whether nothing says that the field is a reference, and no mod has made it one. */
  boolean isMereGuess(TagReference reference) {
    return reference.field().is(Flag.OPTIONAL)
        && reference.field().is(Flag.INFERRED)
        && !gainedBy(reference.owner()).contains(reference);
  }

  /** Every tag that the installed bytes of an entry name. */
  Set<Tag> installedTargetsOf(Tag tag) {
    var targets = new HashSet<Tag>();
    for (EntryReferences part :
        List.of(installed(tag), game.unmodded().references().guessed(tag))) {
      for (TagReference reference : part.references()) {
        reference.target().ifPresent(target -> targets.add(target.tag()));
      }
    }
    return targets;
  }

  private EntryReferences installed(Tag tag) {
    return game.unmodded().references().of(tag);
  }
}
