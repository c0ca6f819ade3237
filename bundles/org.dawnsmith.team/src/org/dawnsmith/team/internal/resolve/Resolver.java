package org.dawnsmith.team.internal.resolve;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.internal.Game;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ConflictMarkers;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.ProjectLock;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Facts;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.merge.Merged;
import org.dawnsmith.team.internal.merge.Side;
import org.eclipse.core.runtime.IProgressMonitor;

/** Takes a merge as far as it can go, and tells Git once the manifest is whole. */
public record Resolver(Path projectFolder, Game game) {
  private static final String BACKUP = ".local/before-resolve.json";

  /**
   * The two sides of the manifest as it stands, merged by meaning if Git merged it by lines. It
   * writes nothing.
   *
   * @throws Refusal if the manifest is at fault in another way
   */
  public Merged read() {
    return inWorkspace(
        workspace ->
            read(workspace, MergeDriver.read(workspace.folder.manifestFile()), note -> {}));
  }

  /**
   * @throws Refusal with the folder unchanged, if a choice names no conflict
   */
  public Resolution run(Choices choices, IProgressMonitor monitor) {
    return inWorkspace(
        workspace -> {
          try (ProjectLock lock = workspace.folder.lock(monitor)) {
            return run(workspace, choices, monitor);
          }
        });
  }

  private <T> T inWorkspace(Function<Workspace, T> work) {
    ProjectFolder.require(projectFolder);
    Optional<GitProject> git = GitProject.find(projectFolder);
    try {
      return work.apply(
          new Workspace(
              new ProjectFolder(projectFolder, SafeFiles.LOCAL),
              git.map(UnfinishedMerge::new),
              game));
    } finally {
      git.ifPresent(GitProject::close);
    }
  }

  private static Resolution run(Workspace workspace, Choices choices, IProgressMonitor monitor) {
    var done = new ArrayList<String>();
    var obstacles = new HashMap<String, String>();
    JsonFile file = MergeDriver.read(workspace.folder.manifestFile());
    Merged start = read(workspace, file, done::add);
    boolean wasMergedAgain = !done.isEmpty();
    Merged merged =
        settled(chosen(start, choices, done), workspace, choices, done, obstacles, monitor);
    if (choices.rest().isPresent()) {
      merged = taking(merged, choices.rest().get(), merged.conflicts(), done);
    }
    Progress.checkCanceled(monitor);
    Set<String> kept = payloads(merged);
    Map<String, byte[]> lacking = workspace.lacking(kept);
    byte[] manifest = merged.bytes(file.lineEnd());
    if (!file.equals(MergeDriver.read(file.path()))) {
      throw Refusal.in(
          file.path(), "another program changed it meanwhile, so nothing was saved; try again");
    }
    lacking.forEach(
        (path, bytes) -> SafeFiles.LOCAL.replace(workspace.folder.resolve(path), bytes));
    if (wasMergedAgain) {
      // Someone may have begun to settle Git's markers by hand.
      SafeFiles.LOCAL.replace(
          workspace.folder.root().resolve(BACKUP), file.text().getBytes(StandardCharsets.UTF_8));
    }
    if (!done.isEmpty() || ConflictMarkers.in(file) != null && merged.conflicts().isEmpty()) {
      SafeFiles.LOCAL.replace(file.path(), manifest);
    } else if (!lacking.isEmpty()) {
      done.add("Restored " + Numbers.count(lacking.size(), "payload file") + " from Git");
    }
    tidy(workspace, start, merged, done);
    List<Conflict> left = merged.conflicts();
    obstacles.keySet().retainAll(left.stream().map(Conflict::key).collect(Collectors.toSet()));
    return new Resolution(
        done, left, obstacles, workspace.git.map(UnfinishedMerge::otherFiles).orElse(List.of()));
  }

  private static Merged read(Workspace workspace, JsonFile file, Consumer<String> done) {
    ConflictMarkers markers = ConflictMarkers.in(file);
    if (markers != null && !markers.areByLines()) {
      return Merged.read(file);
    }
    Optional<UnfinishedMerge.Inputs> inputs = workspace.git.flatMap(UnfinishedMerge::inputs);
    if (inputs.isEmpty()) {
      return Merged.read(file);
    }
    boolean isWaiting = workspace.git.get().holdsManifest();
    Optional<Merged> asItIs = markers == null ? parsed(file, isWaiting) : Optional.empty();
    // Git leaves our version as it is when the driver does not start.
    if (asItIs.isPresent()
        && !(isWaiting && asItIs.get().equals(Merged.read(inputs.get().ours())))) {
      return asItIs.get();
    }
    var notes = new ArrayList<>(List.of("Merged the manifest by meaning"));
    Merged again =
        MergeDriver.merge(
            inputs.get().base(), inputs.get().ours(), inputs.get().theirs(), notes::add);
    if (asItIs.isPresent() && asItIs.get().ours().equals(again.ours())) {
      return asItIs.get(); // Our side was taken by hand, and theirs had nothing else.
    }
    notes.forEach(done);
    return again;
  }

  /** Empty if Git's merge by lines has made nonsense of it without seeing a conflict. */
  private static Optional<Merged> parsed(JsonFile file, boolean isHandMade) {
    try {
      return Optional.of(Merged.read(file));
    } catch (Refusal e) {
      if (isHandMade) {
        throw e;
      }
      return Optional.empty();
    }
  }

  private static Merged chosen(Merged start, Choices choices, List<String> done) {
    List<Conflict> conflicts = start.conflicts();
    var sides = new LinkedHashMap<Conflict, Side>();
    choices
        .sides()
        .forEach(
            (subject, side) -> {
              List<Conflict> named =
                  conflicts.stream().filter(conflict -> conflict.isAbout(subject)).toList();
              if (named.size() != 1) {
                throw Refusal.about(
                    subject,
                    (named.isEmpty()
                            ? "there is no conflict about this"
                            : "several conflicts have this name")
                        + "; \"dawnsmith resolve\" lists their keys");
              } else if (sides.put(named.getFirst(), side) == side.other()) {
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
    List<Conflict> conflicts = merged.conflicts();
    Optional<Manifest> ancestor = conflicts.isEmpty() ? Optional.empty() : workspace.ancestor();
    var deltas = new Deltas(workspace, ancestor);
    var renumbering = new Renumbering(workspace, ancestor, choices.renumbered());
    for (String name : choices.renumbered()) {
      if (Stream.of(merged.ours(), merged.theirs())
          .flatMap(side -> side.assets().stream())
          .noneMatch(asset -> name.equals(asset.name()) || name.equals(asset.id()))) {
        throw new Refusal("Neither side has an asset " + Texts.quote(name));
      }
    }
    var ours = new Facts(merged.ours());
    var theirs = new Facts(merged.theirs());
    for (Conflict conflict : conflicts) {
      Progress.checkCanceled(monitor);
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
                    .map(Merged::read)
                    .map(Resolver::payloads)
                    .forEach(touched::addAll));
    var kept = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    kept.addAll(payloads(result));
    kept.add(ProjectFolder.MANIFEST);
    touched.stream()
        .filter(path -> !kept.contains(path))
        .forEach(path -> SafeFiles.LOCAL.discard(workspace.folder.resolve(path)));
    if (result.conflicts().isEmpty()) {
      touched.addAll(kept);
      workspace.git.ifPresent(git -> git.stage(touched));
      if (!waiting.isEmpty()) {
        done.add("Staged the manifest and its payloads");
      }
    }
  }

  private static Set<String> payloads(Merged merged) {
    return Stream.of(merged.ours(), merged.theirs())
        .flatMap(side -> side.payloadPaths().stream())
        .collect(Collectors.toSet());
  }
}
