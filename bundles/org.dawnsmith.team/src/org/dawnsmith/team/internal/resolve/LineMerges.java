package org.dawnsmith.team.internal.resolve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.MergeByLines;
import org.dawnsmith.team.internal.git.PastMerges;
import org.dawnsmith.team.internal.git.PastMerges.Origin;
import org.dawnsmith.team.internal.git.PastMerges.Past;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Item;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.Salvage;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.merge.ThreeWay;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Finds what Git got wrong in merging manifests by lines. Objects look so alike that, where one
 * side has replaced one with another, Git gives that the changes meant for the first.
 */
final class LineMerges {
  private static final int SUBJECTS_SHOWN = 5;
  private static final int SHORT_ID = 7;

  /** The manifest that {@link #faults} are about; null if there is none. */
  private final @Nullable JsonFile latest;

  /** For each wrong merge that nobody has seen to, what that manifest would be without it. */
  private final List<Merged> faults;

  /** The commits behind those faults whose merge only the content tells of. */
  private final List<String> suspects;

  private LineMerges(@Nullable JsonFile latest, List<Merged> faults, List<String> suspects) {
    this.suspects = suspects;
    this.latest = latest;
    this.faults = faults;
  }

  /** For a project with no history. */
  static LineMerges none() {
    return new LineMerges(null, List.of(), List.of());
  }

  /** Follows each wrong merge through the commits after it, until it comes right or HEAD. */
  static LineMerges in(PastMerges history, List<Past> commits) {
    Map<String, Map<String, Merged>> faultsAt = new HashMap<>();
    for (Past commit : commits) {
      Map<String, Merged> byCulprit = new LinkedHashMap<>();
      for (String parent : commit.parents()) {
        faultsAt
            .getOrDefault(parent, Map.of())
            .forEach(
                (culprit, meant) ->
                    byCulprit.computeIfAbsent(
                        culprit, first -> inherited(history, commit, parent, meant)));
      }
      // On top of a wrong merge, the commit has just been merged again.
      if (commit.isCombined()
          && faultsAt.getOrDefault(commit.parents().getFirst(), Map.of()).isEmpty()) {
        byCulprit.computeIfAbsent(commit.id(), first -> ownFault(history, commit));
      }
      faultsAt.put(commit.id(), byCulprit);
    }
    if (commits.isEmpty() || faultsAt.get(commits.getLast().id()).isEmpty()) {
      return none();
    }
    String head = commits.getLast().id();
    Map<String, Merged> left = faultsAt.get(head);
    var found =
        new LineMerges(
            history.manifestAt(head).orElse(null), List.copyOf(left.values()), List.of());
    for (Past commit : commits) {
      found = left.containsKey(commit.id()) ? found.blaming(commit) : found;
    }
    return found;
  }

  /** Has the error say where a merge came from, if it is only inferred. */
  LineMerges blaming(Past merge) {
    var all = new ArrayList<>(suspects);
    merge.origin().filter(Origin::isInferred).ifPresent(origin -> all.addAll(origin.theirs()));
    return new LineMerges(latest, faults, all);
  }

  /** With a merge that Git has made and not yet committed. */
  LineMerges followedBy(List<Inputs> inputs, JsonFile result) {
    var next = new ArrayList<Merged>();
    if (faults.isEmpty()) {
      ifReadable(() -> ifWrong(inputs, result)).ifPresent(next::add);
    }
    for (Merged meant : faults) {
      ifReadable(() -> continued(meant, inputs, result)).ifPresent(next::add);
    }
    return new LineMerges(result, next, suspects);
  }

  /** An error if the manifest holds something that a merge should not have made. */
  Optional<Problem> check(Manifest manifest) {
    Merged corrected = corrected(manifest);
    if (corrected.equals(Merged.of(manifest))) {
      return Optional.empty();
    }
    var now = new ManifestItems(manifest);
    Set<String> subjects = new TreeSet<>();
    for (Side side : Side.values()) {
      var right = new ManifestItems(corrected.of(side));
      for (Item item : ManifestItems.differing(now, right)) {
        Object value = now.get(item) != null ? now.get(item) : right.get(item);
        subjects.add(item.subject(Objects.requireNonNull(value)));
      }
    }
    return Optional.of(
        Problem.error(
            "Git merged the manifest by lines, and that is not what the two sides meant for "
                + subjects.stream().limit(SUBJECTS_SHOWN).collect(Collectors.joining(", "))
                + (subjects.size() > SUBJECTS_SHOWN ? " and more" : "")
                + "; run \"dawnsmith resolve\", or use the IDE's Conflicts view"
                + doubt()));
  }

  private String doubt() {
    return suspects.isEmpty()
        ? ""
        : ". Git has no record of that merge, but the changes are those of the stash or commit "
            + suspects.stream()
                .map(id -> id.substring(0, SHORT_ID))
                .collect(Collectors.joining(" and "))
            + ". If somebody made them on purpose, resolve, commit, and then make them again";
  }

  /**
   * Whether a file has just the lines that the sides' changes add up to, so that merging it again
   * drops nothing that a person decided.
   *
   * @param branches all with the same "ours"
   */
  static boolean explains(List<Inputs> branches, JsonFile result) {
    JsonFile ours = branches.getFirst().ours();
    Map<String, Integer> unexplained = MergeByLines.gained(ours, result);
    var changed = new HashSet<String>();
    // A change that two sides have made counts once, so those lines tell nothing.
    var shared = new HashSet<String>();
    for (Inputs inputs : branches) {
      Map<String, Integer> our = MergeByLines.gained(inputs.base(), ours);
      MergeByLines.gained(inputs.base(), inputs.theirs())
          .forEach(
              (line, count) -> {
                unexplained.merge(line, -count, Integer::sum);
                if (!changed.add(line) || our.containsKey(line)) {
                  shared.add(line);
                }
              });
    }
    unexplained.values().removeIf(count -> count == 0);
    return shared.containsAll(unexplained.keySet());
  }

  /** The manifest with what merging by meaning gives, where a merge by lines has left its mark. */
  Merged corrected(Manifest manifest) {
    Merged result = Merged.of(manifest);
    for (Merged meant : faults) {
      // A second fault waits until the conflicts of the first are settled.
      if (latest instanceof JsonFile base && result.conflicts().isEmpty()) {
        Manifest now = result.ours();
        result = ifReadable(() -> ifUnmet(onto(meant, base, Merged.of(now)), now)).orElse(result);
      }
    }
    return result;
  }

  /**
   * The merge that Git has stopped at, on top of what the commits before it should have been. A
   * rebase goes on over a wrong merge by lines, and nobody should choose between its results.
   */
  Merged merge(Inputs inputs) {
    Optional<Merged> result = Optional.empty();
    if (!faults.isEmpty()
        && latest instanceof JsonFile head
        && head.text().equals(inputs.ours().text())) {
      result = ifReadable(() -> joined(faults.getFirst(), List.of(inputs)));
    }
    return result.orElseGet(() -> MergeDriver.merge(inputs.base(), inputs.ours(), inputs.theirs()));
  }

  private static @Nullable Merged ownFault(PastMerges history, Past commit) {
    return ifReadable(
            () -> ifWrong(history.inputs(commit), history.manifestAt(commit.id()).orElseThrow()))
        .orElse(null);
  }

  /** What a commit should be, given what one of its parents should be; null if it is that. */
  private static @Nullable Merged inherited(
      PastMerges history, Past commit, String parent, Merged meant) {
    if (history.isSame(commit.id(), parent)) {
      return meant;
    }
    return ifReadable(
            () -> {
              if (!(history.manifestAt(commit.id()).orElse(null) instanceof JsonFile result)) {
                return null;
              }
              List<Inputs> inputs =
                  parent.equals(commit.parents().getFirst()) ? history.inputs(commit) : List.of();
              return inputs.isEmpty()
                  ? edited(meant, history.manifestAt(parent).orElseThrow(), result)
                  : continued(meant, inputs, result);
            })
        .orElse(null);
  }

  /** A commit that held no project says nothing of what was meant. */
  private static Optional<Merged> ifReadable(Supplier<@Nullable Merged> work) {
    try {
      return Optional.ofNullable(work.get());
    } catch (Refusal unreadable) {
      GitRunner.requireAnswer(unreadable);
      return Optional.empty();
    }
  }

  /** Whether a file, if it came of that merge, holds something that the two sides did not mean. */
  static boolean isWrong(Inputs inputs, JsonFile result) {
    return ifReadable(() -> ifWrong(List.of(inputs), result)).isPresent();
  }

  /** What a merge should have given, if Git made something else of it by lines. */
  private static @Nullable Merged ifWrong(List<Inputs> branches, JsonFile result) {
    if (branches.isEmpty()) {
      return null;
    } else if (!explains(branches, result)) {
      return branches.size() > 1
          ? null
          : StrayValues.of(branches.getFirst())
              .mend(Salvage.asAncestor(result).ours())
              .orElse(null);
    }
    Inputs first = branches.getFirst();
    List<Inputs> others = branches.subList(1, branches.size());
    String base = first.base().text();
    if (others.isEmpty()
        && (base.equals(first.ours().text()) || base.equals(first.theirs().text()))) {
      return null;
    }
    Merged meant = MergeDriver.merge(first.base(), first.ours(), first.theirs());
    return ifUnmet(joined(meant, others), result);
  }

  /** A later merge on top of that: merged again, or as a person has settled it. */
  private static @Nullable Merged continued(Merged meant, List<Inputs> branches, JsonFile result) {
    return explains(branches, result)
        ? ifUnmet(joined(meant, branches), result)
        : edited(meant, branches.getFirst().ours(), result);
  }

  private static Merged joined(Merged meant, List<Inputs> branches) {
    Merged result = meant;
    for (Inputs inputs : branches) {
      result = onto(result, inputs.base(), Merged.read(inputs.theirs()));
    }
    return result;
  }

  private static @Nullable Merged edited(Merged meant, JsonFile before, JsonFile after) {
    return ifUnmet(onto(meant, before, Merged.read(after)), after);
  }

  /** In a dispute, the result's first side stays as it was meant and its second follows theirs. */
  private static Merged onto(Merged meant, JsonFile base, Merged theirs) {
    Merged old = base.text().isBlank() ? null : Salvage.asAncestor(base);
    return new Merged(
        ThreeWay.merge(old, meant.ours(), theirs.ours()).ours(),
        ThreeWay.merge(old, meant.theirs(), theirs.theirs()).theirs());
  }

  /** Whether some choice of sides gives that file. */
  static boolean isMet(Merged meant, JsonFile actual) {
    return ifUnmet(meant, actual) == null;
  }

  private static @Nullable Merged ifUnmet(Merged meant, JsonFile actual) {
    return ifUnmet(meant, Salvage.asAncestor(actual).ours());
  }

  /** Null if some choice of sides gives that manifest. */
  private static @Nullable Merged ifUnmet(Merged meant, Manifest manifest) {
    if (manifest.equals(meant.ours())) {
      return null;
    }
    var actual = new ManifestItems(manifest);
    var ifOurs = new ManifestItems(meant.ours());
    var ifTheirs = new ManifestItems(meant.theirs());
    for (Item item : ManifestItems.differing(actual, ifOurs)) {
      if (!actual.agrees(ifTheirs, item)) {
        return meant;
      }
    }
    for (Conflict conflict : meant.conflicts()) {
      List<Item> items = conflict.items();
      if (!items.stream().allMatch(item -> actual.agrees(ifOurs, item))
          && !items.stream().allMatch(item -> actual.agrees(ifTheirs, item))) {
        return meant;
      }
    }
    return null;
  }
}
