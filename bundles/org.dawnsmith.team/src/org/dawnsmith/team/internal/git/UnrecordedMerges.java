package org.dawnsmith.team.internal.git;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.SavedSupplement;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.PastMerges.Commit;
import org.dawnsmith.team.internal.git.PastMerges.Origin;
import org.dawnsmith.team.internal.git.SideCommits.Work;
import org.dawnsmith.team.internal.git.UnfinishedMerge.Inputs;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.MergedSupplement;
import org.dawnsmith.team.internal.merge.Salvage;

/**
 * Recognises the merges of which Git keeps no record by their content: a step changes the lines
 * that some other work changes, and Git, asked to merge the two, makes the step's very mistake.
 */
final class UnrecordedMerges {
  /** Stands for the files on disk, as a step after HEAD. */
  static final String UNCOMMITTED = "uncommitted";

  private static final int STEPS = 20;
  private static final int TRIALS = 6;
  private static final int VERSIONS_READ = 100;
  private static final int BYTES_READ = 32 << 20;

  private final GitProject project;
  private final Map<String, JsonFile> manifests = new HashMap<>();
  private final Map<List<String>, Map<String, Integer>> changes = new HashMap<>();
  private long bytesRead;

  /** A commit that has changed the manifest, or the files on disk. */
  private record Step(String id, String parent, long time) {}

  /**
   * @param share how much of the work's lines the step has
   */
  private record Suspect(Step step, Work work, double share) {}

  private UnrecordedMerges(GitProject project) {
    this.project = project;
  }

  /**
   * By the id of each commit that was such a merge, or {@link #UNCOMMITTED}, what it brought in.
   *
   * @param own the commits of the current branch, newest first
   * @param recorded the origins that Git does tell
   */
  static Map<String, Origin> find(
      PastMerges history, List<Commit> own, Map<String, Origin> recorded) {
    var steps =
        new ArrayList<>(List.of(new Step(UNCOMMITTED, own.getFirst().id(), Long.MAX_VALUE)));
    own.stream()
        .filter(commit -> commit.parents().size() == 1 && !recorded.containsKey(commit.id()))
        .map(commit -> new Step(commit.id(), commit.parents().getFirst(), commit.committed()))
        .filter(step -> history.project().manifestIdAt(step.id).isPresent())
        .filter(step -> !history.isSame(step.id, step.parent))
        .limit(STEPS)
        .forEach(steps::add);
    var search = new UnrecordedMerges(history.project());
    return search.confirmed(
        search.suspects(steps, new SideCommits(history).find(own)), recorded.values());
  }

  /** The likeliest, oldest step first. */
  private List<Suspect> suspects(List<Step> steps, List<Work> works) {
    if (works.isEmpty()) {
      return List.of();
    }
    List<String> commits =
        Stream.concat(
                steps.stream().map(Step::parent),
                works.stream().flatMap(work -> Stream.of(work.base(), work.theirs())))
            .distinct()
            .toList();
    project.lookUpManifests(commits);
    Map<String, Optional<String>> supplements = project.idsAt(commits, ProjectFolder.SUPPLEMENT);
    var suspects = new ArrayList<Suspect>();
    for (Step step : steps) {
      for (Work work : works) {
        if (work.since() <= step.time && mayMerge(step.parent, work, supplements)) {
          suspects.add(new Suspect(step, work, share(step, work)));
        }
      }
    }
    return suspects.stream()
        .filter(suspect -> suspect.share > 0)
        .sorted(Comparator.comparingDouble(Suspect::share).reversed())
        .limit(TRIALS)
        .sorted(Comparator.comparingInt((Suspect suspect) -> -steps.indexOf(suspect.step)))
        .toList();
  }

  /** Whether both sides have changed the manifest, and the merge guard would not stop them. */
  private boolean mayMerge(String ours, Work work, Map<String, Optional<String>> supplements) {
    Optional<String> base = project.manifestIdAt(work.base());
    return base.isPresent()
        && Stream.of(ours, work.theirs())
            .map(project::manifestIdAt)
            .allMatch(side -> side.isPresent() && !side.equals(base))
        && Stream.of(ours, work.theirs())
            .map(supplements::get)
            .toList()
            .contains(supplements.get(work.base()));
  }

  private double share(Step step, Work work) {
    Map<String, Integer> own = gained(step.parent, step.id);
    Map<String, Integer> their = own.isEmpty() ? own : gained(work.base(), work.theirs());
    long shared =
        their.entrySet().stream()
            .filter(line -> (long) line.getValue() * own.getOrDefault(line.getKey(), 0) > 0)
            .count();
    return shared == 0 ? 0 : (double) shared / their.size();
  }

  /** Nothing once the limits are reached, or if a version is no project. */
  private Map<String, Integer> gained(String before, String after) {
    return changes.computeIfAbsent(
        List.of(before, after),
        pair -> {
          try {
            return manifests.size() < VERSIONS_READ && bytesRead < BYTES_READ
                ? MergeByLines.gained(manifestAt(before), manifestAt(after))
                : Map.of();
          } catch (Refusal unreadable) {
            GitRunner.requireAnswer(unreadable);
            return Map.of();
          }
        });
  }

  /** Work is merged once, so the same lines in a later step are somebody's own. */
  private Map<String, Origin> confirmed(List<Suspect> suspects, Collection<Origin> recorded) {
    Set<String> merged = new HashSet<>();
    recorded.forEach(origin -> merged.addAll(origin.theirs()));
    var found = new HashMap<String, Origin>();
    for (Suspect suspect : suspects) {
      Work work = suspect.work;
      if (!found.containsKey(suspect.step.id)
          && !merged.contains(work.theirs())
          && isMerge(suspect.step, work)) {
        merged.add(work.theirs());
        found.put(suspect.step.id, new Origin(List.of(work.theirs()), Optional.of(work.base())));
      }
    }
    return found;
  }

  private boolean isMerge(Step step, Work work) {
    var inputs =
        new Inputs(manifestAt(work.base()), manifestAt(step.parent), manifestAt(work.theirs()));
    if (!(MergeByLines.of(inputs, project).orElse(null) instanceof JsonFile byLines)) {
      return false;
    }
    try {
      Manifest result = Salvage.asAncestor(manifestAt(step.id)).ours();
      Manifest gits = Salvage.asAncestor(byLines).ours();
      if (result.equals(gits)) {
        // A third value shows that Dawnsmith has saved just this, because someone asked for it.
        return List.of(guardAt(step.parent), guardAt(work.theirs())).contains(guardAt(step.id));
      }
      Merged meant = MergeDriver.merge(inputs.base(), inputs.ours(), inputs.theirs());
      return gits.edits().values().stream().anyMatch(edit -> keepsMistake(result, edit, meant));
    } catch (Refusal unreadable) {
      GitRunner.requireAnswer(unreadable);
      return false;
    }
  }

  private static boolean keepsMistake(Manifest result, ObjectEdit byLines, Merged meant) {
    return byLines.values().fields().stream()
        .anyMatch(
            field ->
                has(result, byLines, field)
                    && !has(meant.ours(), byLines, field)
                    && !has(meant.theirs(), byLines, field));
  }

  private static boolean has(Manifest manifest, ObjectEdit edit, Values.Field field) {
    return manifest.edits().get(edit.key()) instanceof ObjectEdit own
        && own.values().agrees(edit.values(), field);
  }

  private JsonFile manifestAt(String step) {
    return manifests.computeIfAbsent(
        step,
        first -> {
          JsonFile file =
              step.equals(UNCOMMITTED)
                  ? MergeDriver.read(project.folder().resolve(ProjectFolder.MANIFEST))
                  : project.manifestFileAt(step).orElseThrow();
          bytesRead += file.text().length();
          return file;
        });
  }

  private String guardAt(String step) {
    return step.equals(UNCOMMITTED)
        ? SavedSupplement.in(project.folder()).content().guard()
        : project
            .idAt(step, ProjectFolder.SUPPLEMENT)
            .map(id -> MergedSupplement.read(project.jsonFile(ProjectFolder.SUPPLEMENT, id, step)))
            .map(MergedSupplement::guard)
            .orElse("");
  }
}
