package org.dawnsmith.team.internal.git;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.StudioJson;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.revwalk.RevCommit;

/**
 * What Git knows of a merge, rebase, cherry-pick, revert or stash that has stopped at a conflict.
 */
public final class UnfinishedMerge {
  private static final List<String> HEADS =
      List.of(
          Constants.HEAD,
          Constants.MERGE_HEAD,
          Constants.CHERRY_PICK_HEAD,
          "REBASE_HEAD",
          Constants.REVERT_HEAD,
          Constants.R_STASH);

  private final GitProject project;

  /** The content ids of each unmerged file, by its path in the repository and then by stage. */
  private final SortedMap<String, Map<Integer, ObjectId>> unmerged = new TreeMap<>();

  /**
   * The three versions of the manifest.
   *
   * @param base blank if both sides made it
   */
  public record Inputs(JsonFile base, JsonFile ours, JsonFile theirs) {}

  public UnfinishedMerge(GitProject project) {
    this.project = project;
    DirCache index = project.call(git -> git.getRepository().readDirCache());
    IntStream.range(0, index.getEntryCount())
        .mapToObj(index::getEntry)
        .filter(entry -> entry.getStage() != DirCacheEntry.STAGE_0)
        .forEach(
            entry ->
                unmerged
                    .computeIfAbsent(entry.getPathString(), path -> new HashMap<>())
                    .put(entry.getStage(), entry.getObjectId()));
  }

  /** Whether a path in a project is its manifest or in a folder of payloads. */
  static boolean isOwnFile(String path) {
    return path.equals(ProjectFolder.MANIFEST)
        || path.startsWith("deltas/")
        || path.startsWith("assets/");
  }

  /** Whether Git is waiting for the manifest to be merged. */
  public boolean holdsManifest() {
    return unmerged.containsKey(project.prefix() + ProjectFolder.MANIFEST);
  }

  /** From the index or, once the manifest has been staged, from the commits being merged. */
  public Optional<Inputs> inputs() {
    Map<Integer, ObjectId> stages =
        unmerged.getOrDefault(project.prefix() + ProjectFolder.MANIFEST, Map.of());
    if (stages.get(DirCacheEntry.STAGE_2) instanceof ObjectId ours
        && stages.get(DirCacheEntry.STAGE_3) instanceof ObjectId theirs) {
      JsonFile base =
          stages.get(DirCacheEntry.STAGE_1) instanceof ObjectId id
              ? project.manifestFile(id, "base")
              : blank();
      return Optional.of(
          new Inputs(
              base, project.manifestFile(ours, "ours"), project.manifestFile(theirs, "theirs")));
    }
    return project
        .find(Constants.MERGE_HEAD)
        .flatMap(theirs -> inputs(project, project.commit(Constants.HEAD), theirs));
  }

  /** Empty unless both commits have the project. */
  static Optional<Inputs> inputs(GitProject project, RevCommit ours, RevCommit theirs) {
    return project
        .manifestFileAt(ours)
        .flatMap(
            our ->
                project
                    .manifestFileAt(theirs)
                    .map(their -> new Inputs(ancestor(project, ours, theirs), our, their)));
  }

  /** The versions of a payload that the commits concerned hold, likeliest first. */
  public Stream<byte[]> versionsOf(String path) {
    Stream<ObjectId> staged =
        unmerged.getOrDefault(project.prefix() + path, Map.of()).values().stream();
    return Stream.concat(staged, commits().flatMap(commit -> project.idAt(commit, path).stream()))
        .distinct()
        .map(id -> project.blob(id, ProjectFolder.LARGEST_PAYLOAD));
  }

  /** The manifest and the payloads that Git could not merge, by their paths in the project. */
  public List<String> ownFiles() {
    String prefix = project.prefix();
    return unmerged.keySet().stream()
        .filter(path -> path.startsWith(prefix))
        .map(path -> path.substring(prefix.length()))
        .filter(UnfinishedMerge::isOwnFile)
        .toList();
  }

  /** Every other file that Git could not merge, by its path in the repository. */
  public List<String> otherFiles() {
    var others = new TreeSet<>(unmerged.keySet());
    ownFiles().forEach(path -> others.remove(project.prefix() + path));
    return List.copyOf(others);
  }

  /** Tells Git that these files of the project, or their absence, are the result. */
  public void stage(Collection<String> paths) {
    String prefix = project.prefix();
    if (!unmerged.isEmpty() || project.find(Constants.MERGE_HEAD).isPresent()) {
      project.call(
          git ->
              git.add()
                  .addFilepatterns(paths.stream().map(path -> prefix + path).toList())
                  .setAll(true)
                  .call());
    }
  }

  /** Several best ancestors are merged into one, as Git does. */
  private static JsonFile ancestor(GitProject project, RevCommit ours, RevCommit theirs) {
    List<RevCommit> bases = project.mergeBases(ours, theirs);
    if (bases.size() > 1
        && inputs(project, bases.get(0), bases.get(1)).orElse(null) instanceof Inputs inner) {
      byte[] merged =
          MergeDriver.merge(inner.base, inner.ours, inner.theirs, note -> {}).bytes(StudioJson.LF);
      return JsonFile.decode(inner.ours.path(), merged);
    }
    return bases.stream()
        .findFirst()
        .flatMap(project::manifestFileAt)
        .orElseGet(UnfinishedMerge::blank);
  }

  private static JsonFile blank() {
    return new JsonFile(Path.of(ProjectFolder.MANIFEST), "");
  }

  private Stream<RevCommit> commits() {
    List<RevCommit> heads = HEADS.stream().flatMap(name -> project.find(name).stream()).toList();
    // A squashed merge leaves no record of the other branch.
    Stream<RevCommit> branches =
        project
            .call(
                git ->
                    git.getRepository()
                        .getRefDatabase()
                        .getRefsByPrefix(Constants.R_HEADS, Constants.R_REMOTES))
            .stream()
            .map(Ref::getName)
            .flatMap(name -> project.find(name).stream());
    return Stream.concat(heads.stream(), branches)
        .flatMap(
            head ->
                Stream.of(
                        List.of(head),
                        project.find(head.name() + "^").stream().toList(),
                        heads.isEmpty() ? heads : project.mergeBases(heads.getFirst(), head))
                    .flatMap(List::stream));
  }
}
