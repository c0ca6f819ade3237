package org.dawnsmith.team.internal.git;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.PastMerges.Commit;
import org.dawnsmith.team.internal.git.PastMerges.Origin;
import org.dawnsmith.team.internal.git.ProjectVersions.Ids;
import org.dawnsmith.team.internal.git.SideCommits.Work;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.Salvage;

/**
 * Recognises the merges of which Git keeps no record by their content: a step changes the lines
 * that some other work changes, and Git, asked to merge the two, makes the step's very mistake.
 */
final class UnrecordedMerges {
  private static final int STEPS = 20;
  private static final int TRIALS = 10;

  /** How many suspects are merged by meaning. Large manifests allow fewer. */
  private static final int MOST_EXAMINED = 100;

  private static final int BYTES_EXAMINED = 8 << 20;

  private final PastMerges history;
  private final Map<String, Origin> recorded;
  private final BiPredicate<Inputs, JsonFile> isOfInterest;
  private final ProjectVersions versions;

  /** Newest first. */
  private final List<MergeStep> steps = new ArrayList<>();

  /**
   * @param shared how many of the work's lines the step has
   * @param missing how many it lacks, of those that a merge had to bring
   */
  private record Suspect(MergeStep step, Work work, int shared, int missing) {
    double share() {
      return shared == 0 ? 0 : (double) shared / (shared + missing);
    }

    /** Higher for a whole branch than for one of its commits. */
    int fit() {
      return shared - missing;
    }
  }

  /**
   * @param recorded the origins that Git does tell
   * @param isOfInterest whether it would matter if a manifest had come of such a merge
   */
  UnrecordedMerges(
      PastMerges history,
      Map<String, Origin> recorded,
      BiPredicate<Inputs, JsonFile> isOfInterest) {
    this.history = history;
    this.recorded = recorded;
    this.isOfInterest = isOfInterest;
    versions = new ProjectVersions(history.project());
  }

  /**
   * By each commit that was such a merge, or {@link ProjectVersions#ON_DISK}, what it brought in.
   *
   * @param own the commits of the current branch, newest first
   */
  Map<String, Origin> find(List<Commit> own) {
    steps.add(new MergeStep(own.getFirst()));
    own.stream()
        .filter(commit -> commit.parents().size() == 1 && history.changesManifest(commit))
        // A rebase carries a mistake along, and its record tells nothing of the merge before it.
        .filter(commit -> !recorded.containsKey(commit.id()) || originalOf(commit.id()).isPresent())
        .limit(STEPS)
        .map(commit -> new MergeStep(commit, own))
        .forEach(steps::add);
    versions.lookUp(steps.stream().flatMap(step -> Stream.of(step.id, step.parent)));
    steps.removeIf(step -> manifestId(step.id).equals(manifestId(step.parent)));
    if (steps.isEmpty()) {
      return Map.of();
    }
    Set<String> merged = new HashSet<>();
    recorded.values().forEach(origin -> merged.addAll(origin.theirs()));
    var sides = new SideCommits(history);
    var works = new ArrayList<>(sides.reverted(own));
    sides.unmerged(steps.stream().anyMatch(this::isUnguarded)).stream()
        .filter(work -> !merged.contains(work.theirs()))
        .forEach(works::add);
    versions.lookUp(
        Stream.concat(works.stream(), steps.stream().flatMap(step -> step.mergedSince().stream()))
            .flatMap(work -> Stream.of(work.base(), work.theirs())));
    return confirmed(suspects(works));
  }

  /** Dawnsmith changes both files together, so this step is Studio's or Git's. */
  private boolean isUnguarded(MergeStep step) {
    return versions.idsAt(step.id).supplement().equals(versions.idsAt(step.parent).supplement());
  }

  /** The likeliest first. */
  private List<Suspect> suspects(List<Work> works) {
    record Pair(MergeStep step, Work work, int distance) {}
    var pairs = new ArrayList<Pair>();
    for (int age = 0; age < steps.size(); age++) {
      MergeStep step = steps.get(age);
      var seen = new HashSet<List<String>>();
      var all = new ArrayList<>(works);
      all.addAll(step.mergedSince());
      for (Work work : all) {
        if (step.couldTake(work)
            && mayMerge(step, work)
            && seen.add(List.of(manifestId(work.base()), manifestId(work.theirs())))) {
          pairs.add(new Pair(step, work, age + seen.size()));
        }
      }
    }
    // Only so many versions are read, and one step with much work before it must not take them all.
    pairs.sort(Comparator.comparingInt(Pair::distance));
    var suspects = new ArrayList<Suspect>();
    pairs.forEach(pair -> suspects.add(compared(pair.step, pair.work)));
    suspects.removeIf(suspect -> suspect.shared == 0);
    suspects.sort(
        Comparator.comparingDouble(Suspect::share).thenComparingInt(Suspect::fit).reversed());
    return suspects;
  }

  /**
   * Whether both sides have changed the manifest, and the merge guard did not stop them or was
   * settled by taking one side's file.
   */
  private boolean mayMerge(MergeStep step, Work work) {
    Ids base = versions.idsAt(work.base());
    List<Ids> sides = List.of(versions.idsAt(step.parent), versions.idsAt(work.theirs()));
    List<String> supplements = sides.stream().map(Ids::supplement).toList();
    return !base.manifest().isEmpty()
        && sides.stream()
            .map(Ids::manifest)
            .noneMatch(side -> side.isEmpty() || side.equals(base.manifest()))
        && (supplements.contains(base.supplement())
            || supplements.contains(versions.idsAt(step.id).supplement()));
  }

  private Suspect compared(MergeStep step, Work work) {
    Map<String, Integer> own = versions.gained(step.parent, step.id);
    Map<String, Integer> their = own.isEmpty() ? own : versions.gained(work.base(), work.theirs());
    var missing = new ArrayList<>(their.entrySet());
    missing.removeIf(line -> hasToo(own, line));
    int shared = their.size() - missing.size();
    if (shared > 0 && !missing.isEmpty()) {
      // A branch that is squashed again brings only what is new.
      Map<String, Integer> earlier = versions.gained(work.base(), step.parent);
      missing.removeIf(line -> hasToo(earlier, line));
    }
    return new Suspect(step, work, shared, missing.size());
  }

  private static boolean hasToo(Map<String, Integer> gained, Map.Entry<String, Integer> line) {
    return Integer.signum(gained.getOrDefault(line.getKey(), 0)) == Integer.signum(line.getValue());
  }

  private Map<String, Origin> confirmed(List<Suspect> suspects) {
    var found = new HashMap<String, Suspect>();
    int examined = 0;
    long bytes = 0;
    int trials = 0;
    for (Suspect suspect : suspects) {
      if (trials == TRIALS
          || examined == MOST_EXAMINED
          || examined >= TRIALS && bytes > BYTES_EXAMINED) {
        break;
      } else if (found.get(suspect.step.id) instanceof Suspect best
          && best.fit() >= suspect.fit()) {
        continue;
      }
      examined++;
      bytes += versions.manifestAt(suspect.step.id).text().length();
      if (isOfInterest(suspect)) {
        trials++;
        if (isMerge(suspect) && !wasMergedBefore(suspect)) {
          found.put(suspect.step.id, suspect);
        }
      }
    }
    var origins = new HashMap<String, Origin>();
    found.forEach(
        (step, merge) ->
            origins.put(
                step,
                new Origin(List.of(merge.work.theirs()), Optional.of(merge.work.base()), true)));
    return origins;
  }

  /**
   * Work is taken once, so the same lines in a later step are somebody's own. That also goes for a
   * stash that was popped where it was made, and for a commit that was amended.
   */
  private boolean wasMergedBefore(Suspect suspect) {
    boolean isMergedSince = suspect.step.isBeside(suspect.work.theirs());
    return steps.subList(steps.indexOf(suspect.step) + 1, steps.size()).stream()
        // The commits that made the work have not taken it from anywhere.
        .filter(step -> !isMergedSince || !suspect.step.isBeside(step.id))
        .filter(step -> step.couldTake(suspect.work))
        .map(step -> compared(step, suspect.work))
        .filter(earlier -> earlier.share() >= suspect.share())
        .anyMatch(earlier -> holdsWork(earlier) || isOfInterest(earlier) && isMerge(earlier));
  }

  private boolean holdsWork(Suspect suspect) {
    try {
      var base = new ManifestItems(read(versions.manifestAt(suspect.work.base())));
      var theirs = new ManifestItems(read(versions.manifestAt(suspect.work.theirs())));
      var result = new ManifestItems(read(versions.manifestAt(suspect.step.id)));
      return ManifestItems.differing(base, theirs).stream()
          .allMatch(item -> result.agrees(theirs, item));
    } catch (Refusal unreadable) {
      GitRunner.requireAnswer(unreadable);
      return false;
    }
  }

  private boolean isOfInterest(Suspect suspect) {
    return isOfInterest.test(inputsOf(suspect), versions.manifestAt(suspect.step.id));
  }

  private boolean isMerge(Suspect suspect) {
    Inputs inputs = inputsOf(suspect);
    try {
      Manifest byLines = read(MergeByLines.of(inputs, history.project()));
      Manifest result = read(versions.manifestAt(suspect.step.id));
      Merged meant = MergeDriver.merge(inputs.base(), inputs.ours(), inputs.theirs());
      if (originalOf(suspect.step.id).flatMap(history::manifestAt).orElse(null)
          instanceof JsonFile original) {
        return allKeepAMistake(List.of(result, read(original)), byLines, meant);
      } else if (result.equals(byLines) && !isSaved(suspect)) {
        return true;
      } else if (result.equals(byLines) && !hasRightChange(read(inputs.ours()), result, meant)) {
        return false; // Someone has asked Dawnsmith for just this.
      }
      return allKeepAMistake(List.of(result), byLines, meant);
    } catch (Refusal unreadable) {
      GitRunner.requireAnswer(unreadable);
      return false;
    }
  }

  /** A merge by lines leaves the guard of one side, and a save gives it a third value. */
  private boolean isSaved(Suspect suspect) {
    return Stream.of(suspect.step.parent, suspect.work.theirs())
        .map(versions::guardAt)
        .noneMatch(versions.guardAt(suspect.step.id)::equals);
  }

  private static boolean hasRightChange(Manifest before, Manifest after, Merged meant) {
    var now = new ManifestItems(after);
    var right = new ManifestItems(meant.ours());
    return ManifestItems.differing(new ManifestItems(before), now).stream()
        .anyMatch(item -> now.agrees(right, item));
  }

  private static boolean allKeepAMistake(List<Manifest> results, Manifest byLines, Merged meant) {
    for (ObjectEdit edit : byLines.edits().values()) {
      for (Values.Field field : edit.values().fields()) {
        if (!meant.hasValue(edit, field)
            && results.stream().allMatch(result -> Merged.of(result).hasValue(edit, field))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The commit that a rebase or cherry-pick has made this one from. */
  private Optional<String> originalOf(String commit) {
    return Optional.ofNullable(recorded.get(commit))
        .filter(origin -> origin.base().isPresent())
        .map(origin -> origin.theirs().getFirst());
  }

  private Inputs inputsOf(Suspect suspect) {
    return new Inputs(
        versions.manifestAt(suspect.work.base()),
        versions.manifestAt(suspect.step.parent),
        versions.manifestAt(suspect.work.theirs()));
  }

  private String manifestId(String commit) {
    return versions.idsAt(commit).manifest();
  }

  private static Manifest read(JsonFile file) {
    return Salvage.asAncestor(file).ours();
  }
}
