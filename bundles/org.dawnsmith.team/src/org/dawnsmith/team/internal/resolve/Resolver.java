package org.dawnsmith.team.internal.resolve;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ConflictMarkers;
import org.dawnsmith.store.internal.ManifestRepair;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.ProjectLock;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.GroupItems;
import org.dawnsmith.team.internal.merge.GroupNames;
import org.dawnsmith.team.internal.merge.ManifestItems;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.Salvage;
import org.dawnsmith.team.internal.merge.Side;
import org.eclipse.core.runtime.IProgressMonitor;

/** Takes a merge as far as it can go, and tells Git once the manifest is whole. */
public record Resolver(Path projectFolder, ChosenGame game) {
  /**
   * The two sides of the manifest as it stands, merged by meaning if Git merged it by lines. It
   * writes nothing.
   *
   * @throws Refusal if the manifest is at fault in another way
   */
  public Merged read() {
    return inWorkspace(
        Progress.none(),
        workspace -> {
          JsonFile file = MergeDriver.read(workspace.folder.manifestFile());
          Merged merged =
              PendingSupplement.read(workspace)
                  .sides()
                  .joinedTo(Sides.read(workspace, file, note -> {}));
          return SidesOfGroups.widened(merged, workspace, file);
        });
  }

  /**
   * Whether {@link #run} would change something or list a conflict. It writes nothing.
   *
   * @throws Refusal if the manifest is at fault in another way
   */
  public boolean hasWork() {
    return inWorkspace(
        Progress.none(),
        workspace -> {
          JsonFile file = MergeDriver.read(workspace.folder.manifestFile());
          var steps = new ArrayList<String>();
          Merged merged = Sides.read(workspace, file, steps::add);
          PendingSupplement supplement = PendingSupplement.read(workspace);
          GroupNames.apart(supplement.sides().joinedTo(merged).ours(), steps::add);
          return !steps.isEmpty()
              || ConflictMarkers.in(file) != null
              || supplement.hasMarkers()
              || workspace.git.flatMap(UnfinishedMerge::allocationInputs).isPresent()
              || NumberClashes.in(workspace, merged.ours()).isPresent()
              || workspace.git.filter(git -> !git.ownFiles().isEmpty()).isPresent()
              || !payloads(merged).stream().map(workspace.folder::resolve).allMatch(Files::exists);
        });
  }

  /**
   * @throws Refusal with the folder unchanged, if a choice names no conflict
   */
  public Resolution run(Choices choices, IProgressMonitor monitor) {
    return inWorkspace(
        monitor,
        workspace -> {
          try (ProjectLock lock = workspace.folder.lock(monitor)) {
            return run(workspace, choices, monitor);
          }
        });
  }

  private <T> T inWorkspace(IProgressMonitor monitor, Function<Workspace, T> work) {
    ProjectFolder.require(projectFolder);
    Optional<GitProject> git = GitProject.find(projectFolder, monitor);
    try {
      return work.apply(
          new Workspace(new ProjectFolder(projectFolder, SafeFiles.LOCAL), git, game));
    } finally {
      git.ifPresent(GitProject::close);
    }
  }

  private static Resolution run(Workspace workspace, Choices choices, IProgressMonitor monitor) {
    var done = new ArrayList<String>();
    var obstacles = new HashMap<String, String>();
    var repair = new ManifestRepair(workspace.folder);
    JsonFile file = repair.file();
    PendingSupplement supplement = PendingSupplement.read(workspace);
    Optional<PendingAllocation> numbers = PendingAllocation.in(workspace);
    Merged joined = supplement.sides().joinedTo(Sides.read(workspace, file, done::add));
    Merged start = LabelsOfEdits.carried(SidesOfGroups.widened(joined, workspace, file), workspace);
    boolean wasMergedAgain = !done.isEmpty();
    Merged merged =
        settled(
            chosen(start, workspace, choices, done), workspace, choices, done, obstacles, monitor);
    if (choices.rest().isPresent()) {
      merged = taking(merged, choices.rest().get(), merged.conflicts(workspace.game), done);
    }
    merged = ChoicesOfEdits.carried(start, merged, workspace);
    merged = RecordsOfModels.carried(start, merged, workspace);
    merged = LabelsOfEdits.carried(merged, workspace);
    Progress.checkCanceled(monitor);
    var renamed = new ArrayList<String>();
    if (merged.conflicts().isEmpty()) {
      merged = Merged.of(GroupNames.apart(merged.ours(), renamed::add));
    }
    Set<String> kept = payloads(merged);
    Map<String, byte[]> lacking = workspace.lacking(kept);
    byte[] manifest = merged.bytes(file.lineEnd());
    repair.requireUnchanged();
    supplement.saved().requireCurrent();
    lacking.forEach(
        (path, bytes) -> SafeFiles.LOCAL.replace(workspace.folder.resolve(path), bytes));
    if (wasMergedAgain) {
      // Someone may have begun to settle Git's markers by hand.
      repair.backUp();
    }
    if (!done.isEmpty()
        || !renamed.isEmpty()
        || ConflictMarkers.in(file) != null && merged.conflicts().isEmpty()) {
      repair.replace(manifest);
    } else if (!lacking.isEmpty()) {
      done.add("Restored " + Numbers.count(lacking.size(), "data file") + " from Git");
    }
    if (!merged.withoutSupplement().conflicts().isEmpty()) {
      // Git may have merged the manifest, which has just been given markers.
      workspace
          .git
          .filter(git -> !done.isEmpty() && !git.holdsManifest())
          .ifPresent(git -> SidesOfGroups.manifests(workspace, file).ifPresent(git::hold));
    }
    // Last, so that after a kill the guard still stops the merge.
    supplement.save(merged);
    done.addAll(renamed);
    if (supplement.isMergedAgain()) {
      done.add("Merged " + ProjectFolder.SUPPLEMENT + " by meaning");
    }
    numbers.ifPresent(pending -> pending.save(done));
    tidy(workspace, start, merged, done);
    if (merged.conflicts().isEmpty()) {
      NumberClashes.in(workspace, merged.ours()).ifPresent(clashes -> clashes.settle(done));
    }
    List<Conflict> left = merged.conflicts(workspace.game);
    obstacles.keySet().retainAll(left.stream().map(Conflict::key).collect(Collectors.toSet()));
    Optional<UnfinishedMerge> git = numbers.isPresent() ? workspace.askAgain() : workspace.git;
    return new Resolution(
        done, left, obstacles, git.map(UnfinishedMerge::otherFiles).orElse(List.of()));
  }

  private static Conflict named(String subject, List<Conflict> conflicts) {
    List<Conflict> named =
        conflicts.stream().filter(conflict -> conflict.isAbout(subject)).toList();
    if (named.size() != 1) {
      throw Refusal.about(
          subject,
          (named.isEmpty() ? "there is no conflict about this" : "several conflicts have this name")
              + "; \"dawnsmith resolve\" lists their keys");
    }
    return named.getFirst();
  }

  private static Merged chosen(
      Merged start, Workspace workspace, Choices choices, List<String> done) {
    List<Conflict> conflicts = start.conflicts(workspace.game);
    var sides = new LinkedHashMap<Conflict, Side>();
    choices
        .sides()
        .forEach(
            (subject, side) -> {
              if (sides.put(named(subject, conflicts), side) == side.other()) {
                throw Refusal.about(subject, "only one side of a conflict can be taken");
              }
            });
    Merged merged = start;
    for (Side side : Side.values()) {
      merged =
          taking(
              merged,
              side,
              conflicts.stream().filter(conflict -> sides.get(conflict) == side).toList(),
              done);
    }
    return merged;
  }

  private static Merged taking(
      Merged merged, Side side, List<Conflict> conflicts, List<String> done) {
    conflicts.forEach(
        conflict ->
            done.add(
                "Took "
                    + side
                    + " for "
                    + conflict.heading()
                    + ": "
                    + side.of(conflict.ours(), conflict.theirs())));
    return conflicts.isEmpty() ? merged : merged.taking(side, conflicts);
  }

  /** Settles the conflicts in which both sides can be kept. */
  private static Merged settled(
      Merged merged,
      Workspace workspace,
      Choices choices,
      List<String> done,
      Map<String, String> obstacles,
      IProgressMonitor monitor) {
    List<Conflict> conflicts = merged.conflicts(workspace.game);
    Optional<Manifest> ancestor = conflicts.isEmpty() ? Optional.empty() : workspace.ancestor();
    var deltas = new Deltas(workspace, ancestor.map(ManifestItems::new), new GroupItems(merged));
    var renumbering = new Renumbering(workspace, ancestor, choices.renumbered());
    for (String name : choices.renumbered()) {
      if (Stream.of(merged.ours(), merged.theirs()).noneMatch(side -> hasAsset(side, name))) {
        throw new Refusal("Neither side has an asset " + Texts.quote(name));
      }
    }
    var ours = new ManifestItems(merged.ours());
    var theirs = new ManifestItems(merged.theirs());
    var namesakes = new Namesakes(ours, theirs);
    List<Conflict> both = choices.both().stream().map(name -> named(name, conflicts)).toList();
    // First, so that deltas name the right assets before any two are combined.
    List<Conflict> ofGroups =
        conflicts.stream()
            .filter(conflict -> AssetClash.isOfGroups(conflict, merged) && !both.contains(conflict))
            .toList();
    for (Conflict conflict : ofGroups) {
      try {
        done.addAll(
            new AssetClash(workspace, ancestor, conflict, ours, theirs)
                .settle(choices.renumbered()));
      } catch (Refusal e) {
        obstacles.put(conflict.key(), e.getMessage());
      }
    }
    for (Conflict conflict : conflicts.stream().filter(each -> !ofGroups.contains(each)).toList()) {
      Progress.checkCanceled(monitor);
      if (both.contains(conflict)) {
        done.add(namesakes.keepBoth(conflict));
        continue;
      }
      namesakes.advice(conflict).ifPresent(advice -> obstacles.put(conflict.key(), advice));
      try {
        deltas
            .settle(conflict, ours, theirs)
            .or(() -> renumbering.settle(conflict, ours, theirs))
            .ifPresent(done::add);
      } catch (Refusal e) {
        obstacles.put(conflict.key(), e.getMessage());
      }
    }
    return new Merged(ours.toManifest(), theirs.toManifest());
  }

  private static boolean hasAsset(Manifest side, String name) {
    return side.assets().stream()
            .anyMatch(asset -> name.equals(asset.name()) || name.equals(asset.id()))
        || side.assetGroups().stream().anyMatch(group -> name.equals(group.name()));
  }

  /** Deletes the payloads that lost, and stages the rest once nothing is left to decide. */
  private static void tidy(Workspace workspace, Merged start, Merged result, List<String> done) {
    List<String> waiting = workspace.git.map(UnfinishedMerge::ownFiles).orElse(List.of());
    var touched = new TreeSet<>(payloads(start));
    touched.addAll(waiting);
    workspace
        .git
        .flatMap(UnfinishedMerge::inputs)
        .ifPresent(
            inputs ->
                Stream.of(inputs.ours(), inputs.theirs())
                    .map(Salvage::asAncestor)
                    .map(Resolver::payloads)
                    .forEach(touched::addAll));
    var kept = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    kept.addAll(payloads(result));
    kept.addAll(List.of(ProjectFolder.MANIFEST, ProjectFolder.SUPPLEMENT));
    touched.stream()
        .filter(path -> !kept.contains(path))
        .forEach(path -> SafeFiles.LOCAL.discard(workspace.folder.resolve(path)));
    touched.addAll(kept);
    if (!result.conflicts().isEmpty()) {
      workspace.git.ifPresent(git -> git.stageSettled(touched));
      if (result.withoutSupplement().conflicts().isEmpty()) {
        workspace.git.ifPresent(git -> git.stage(List.of(ProjectFolder.MANIFEST)));
      }
    } else {
      workspace.git.ifPresent(git -> git.stage(touched));
      if (!waiting.isEmpty()) {
        done.add("Staged the manifest and its data files");
      }
    }
  }

  private static Set<String> payloads(Merged merged) {
    return Stream.of(merged.ours(), merged.theirs())
        .flatMap(side -> side.payloadPaths().stream())
        .collect(Collectors.toSet());
  }
}
