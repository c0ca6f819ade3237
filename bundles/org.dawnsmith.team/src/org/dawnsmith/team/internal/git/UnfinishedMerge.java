package org.dawnsmith.team.internal.git;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.LooseFiles;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.git.UnmergedFiles;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.store.internal.json.StudioJson;
import org.dawnsmith.team.internal.merge.MergeDriver;

/**
 * What Git knows of a merge, rebase, cherry-pick, revert or stash that has stopped at a conflict.
 */
public final class UnfinishedMerge {
  private static final List<String> HEADS =
      List.of(
          GitProject.HEAD,
          GitProject.MERGE_HEAD,
          "CHERRY_PICK_HEAD",
          "REBASE_HEAD",
          "REVERT_HEAD",
          "refs/stash",
          "refs/stash^3"); // A stash's untracked files.

  /** Where their side is when it is no branch. */
  private static final List<String> REPLAYED =
      List.of("CHERRY_PICK_HEAD", "REBASE_HEAD", "REVERT_HEAD^", "refs/stash");

  private static final Pattern SQUASHED = Pattern.compile("(?m)^commit (\\p{XDigit}{40,64})\\b");
  private static final int SQUASHED_READ = 200;
  private static final int BASE = 1;
  private static final int OURS = 2;
  private static final int THEIRS = 3;

  private final GitProject project;

  /** The content ids of each unmerged file, by its path in the repository and then by stage. */
  private final SortedMap<String, Map<Integer, String>> unmerged = new TreeMap<>();

  /**
   * The three versions of the manifest, or of its supplement.
   *
   * @param base blank if both sides made it
   */
  public record Inputs(JsonFile base, JsonFile ours, JsonFile theirs) {}

  /** The supplement as each side has it; blank for a side that has no such file. */
  public record Supplements(JsonFile ours, JsonFile theirs) {}

  public UnfinishedMerge(GitProject project) {
    this.project = project;
    for (String entry : project.git().run("ls-files", "--unmerged", "-z").fields()) {
      String[] modeIdStagePath = entry.split("[ \t]", 4);
      unmerged
          .computeIfAbsent(modeIdStagePath[3], path -> new TreeMap<>())
          .put(Integer.valueOf(modeIdStagePath[2]), modeIdStagePath[1]);
    }
  }

  /** Whether Git is waiting for the manifest to be merged. */
  public boolean holdsManifest() {
    return !stages(ProjectFolder.MANIFEST).isEmpty();
  }

  /**
   * From the index or, once the manifest has been staged, from the commits being merged.
   *
   * @throws Refusal if only one side still has the project here
   */
  public Optional<Inputs> inputs() {
    Map<Integer, String> stages = stages(ProjectFolder.MANIFEST);
    if (stages.isEmpty()) {
      return project
          .find(GitProject.MERGE_HEAD)
          .flatMap(theirs -> inputs(project, project.commit(GitProject.HEAD), theirs));
    } else if (stages.get(OURS) instanceof String ours
        && stages.get(THEIRS) instanceof String theirs) {
      JsonFile base =
          mergedAncestors()
              .orElseGet(
                  () ->
                      stages.get(BASE) instanceof String id
                          ? project.manifestFile(id, "base")
                          : blank());
      return Optional.of(
          new Inputs(
              base, project.manifestFile(ours, "ours"), project.manifestFile(theirs, "theirs")));
    }
    throw Refusal.in(
        project.folder().resolve(ProjectFolder.MANIFEST),
        (stages.containsKey(OURS) ? "their" : "our")
            + " side has deleted or moved the project; keep this file with \"git add\", or drop it with \"git rm\"");
  }

  /** Empty unless Git holds the supplement unmerged. A side that has no such file is blank. */
  public Optional<Inputs> supplementInputs() {
    return stages(ProjectFolder.SUPPLEMENT).isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Inputs(
                supplement(BASE, "base"), supplement(OURS, "ours"), supplement(THEIRS, "theirs")));
  }

  /** Empty unless Git holds the loose tags' numbers unmerged. A side that has none is blank. */
  public Optional<Inputs> allocationInputs() {
    Map<Integer, String> stages = stages(LooseFiles.ALLOCATION);
    BiFunction<Integer, String, JsonFile> version =
        (stage, name) ->
            stages.get(stage) instanceof String id
                ? project.jsonFile(LooseFiles.ALLOCATION, id, name)
                : blank();
    return stages.containsKey(OURS) || stages.containsKey(THEIRS)
        ? Optional.of(
            new Inputs(
                version.apply(BASE, "base"),
                version.apply(OURS, "ours"),
                version.apply(THEIRS, "theirs")))
        : Optional.empty();
  }

  /** Also if Git has merged the file. Empty if their side's commit cannot be told. */
  public Optional<Supplements> supplements() {
    return supplementInputs()
        .map(inputs -> new Supplements(inputs.ours, inputs.theirs))
        .or(
            () ->
                theirCommit()
                    .map(
                        theirs ->
                            new Supplements(
                                supplementAt(GitProject.HEAD, "ours"),
                                supplementAt(theirs, "theirs"))));
  }

  private Optional<String> theirCommit() {
    Optional<String> manifest = Optional.ofNullable(stages(ProjectFolder.MANIFEST).get(THEIRS));
    if (manifest.isEmpty()) {
      return branchesBeingMerged().stream().findFirst();
    }
    return Stream.concat(branchesBeingMerged().stream(), project.ids(REPLAYED).stream())
        .filter(commit -> project.idAt(commit, ProjectFolder.MANIFEST).equals(manifest))
        .findFirst();
  }

  private JsonFile supplementAt(String commit, String version) {
    return supplement(project.idAt(commit, ProjectFolder.SUPPLEMENT), version);
  }

  /** The manifests that Git may have merged along with an unmerged supplement, likeliest first. */
  public Stream<Inputs> likelyInputs() {
    List<Inputs> branches = uncommitted();
    return branches.size() == 1
        ? branches.stream()
        : new ReplayedCommits(project, supplementId(BASE), supplementId(THEIRS)).candidates();
  }

  private JsonFile supplement(int stage, String version) {
    return supplement(supplementId(stage), version);
  }

  private JsonFile supplement(Optional<String> content, String version) {
    return content
        .map(id -> project.jsonFile(ProjectFolder.SUPPLEMENT, id, version))
        .orElseGet(UnfinishedMerge::blank);
  }

  private Optional<String> supplementId(int stage) {
    return stages(ProjectFolder.SUPPLEMENT).get(stage) instanceof String id
        ? Optional.of(id)
        : Optional.empty();
  }

  /** Empty unless both commits have the project. */
  static Optional<Inputs> inputs(GitProject project, String ours, String theirs) {
    return inputsOfEach(project, ours, List.of(theirs)).stream().findFirst();
  }

  /** The tips of the branches whose commits the message of a squash lists. */
  static List<String> squashed(GitProject project, String message) {
    List<String> named =
        SQUASHED
            .matcher(message)
            .results()
            .limit(SQUASHED_READ)
            .map(line -> line.group(1))
            .toList();
    List<String> commits = named.isEmpty() ? named : project.ids(named);
    if (commits.isEmpty() || !commits.getFirst().equals(named.getFirst())) {
      return List.of();
    }
    var command = new ArrayList<>(List.of("merge-base", "--independent"));
    command.addAll(commits);
    return project.git().run(command.toArray(String[]::new)).text().lines().toList();
  }

  /** One for each branch, in the order that Git merges them; none unless all have the project. */
  static List<Inputs> inputsOfEach(GitProject project, String ours, List<String> branches) {
    var all = new ArrayList<Inputs>();
    var merged = new ArrayList<>(List.of(ours));
    for (String theirs : branches) {
      if (!(project.manifestFileAt(ours).orElse(null) instanceof JsonFile our
          && project.manifestFileAt(theirs).orElse(null) instanceof JsonFile their)) {
        return List.of();
      }
      all.add(new Inputs(ancestor(project, project.mergeBases(theirs, merged)), our, their));
      merged.add(theirs);
    }
    return all;
  }

  /** What went into a merge that is waiting for its commit, as far as that can be told. */
  public List<Inputs> uncommitted() {
    List<String> branches = branchesBeingMerged();
    if (branches.isEmpty()) {
      return ReplayedCommits.ofFirstStaged(project).stream().toList();
    }
    return project.hasCommits()
        ? inputsOfEach(project, project.commit(GitProject.HEAD), branches)
        : List.of();
  }

  /** The manifest in Git's index, which lacks the edits made since a merge. */
  public Optional<JsonFile> staged() {
    return project.idAt(":0", ProjectFolder.MANIFEST).map(id -> project.manifestFile(id, "staged"));
  }

  /** The versions of a payload that the commits concerned hold, likeliest first. */
  public Stream<byte[]> versionsOf(String path) {
    // Each search runs only if those before it gave nothing that fits.
    Stream<Supplier<Collection<String>>> searches =
        Stream.of(
            () -> stages(path).values(),
            () -> idsNear(project.ids(HEADS), path),
            () -> idsNear(lastChanges(path), path),
            () -> idsNear(branchTips(), path),
            () -> idsElsewhere(path));
    return searches
        .flatMap(search -> search.get().stream())
        .distinct()
        .flatMap(id -> Stream.of(project.checkedOut(id, path), project.stored(id)));
  }

  /**
   * The manifest, supplement and payloads that Git could not merge, by their paths in the project.
   */
  public List<String> ownFiles() {
    String prefix = project.prefix();
    return unmerged.keySet().stream()
        .filter(path -> path.startsWith(prefix))
        .map(path -> path.substring(prefix.length()))
        .filter(UnmergedFiles::isOwnFile)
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
    if (unmerged.isEmpty() && project.find(GitProject.MERGE_HEAD).isEmpty()) {
      return;
    }
    var input = new StringBuilder();
    paths.forEach(path -> input.append(project.prefix()).append(path).append('\0'));
    project
        .git()
        .feed(
            input.toString(),
            "update-index",
            "--add",
            "--remove",
            "--ignore-skip-worktree-entries",
            "-z",
            "--stdin");
  }

  /**
   * For a merge with conflicts left: stages those payloads that are not unmerged themselves. Git
   * cannot give a merge up over a file that differs from its index.
   */
  public void stageSettled(Collection<String> paths) {
    stage(
        paths.stream()
            .filter(path -> !path.equals(ProjectFolder.MANIFEST) && stages(path).isEmpty())
            .toList());
  }

  /** Has Git hold the manifest unmerged, as its merge by lines may have seen no conflict. */
  public void hold(Inputs inputs) {
    String path = project.prefix() + ProjectFolder.MANIFEST;
    // Git has merged already, so it is too late to cancel.
    var git = new GitRunner(project.root(), Progress.none());
    var entries = new StringBuilder();
    List<JsonFile> versions = List.of(inputs.base, inputs.ours, inputs.theirs);
    for (int stage = BASE; stage <= THEIRS; stage++) {
      String text = versions.get(stage - BASE).text();
      String id = git.feed(text, "hash-object", "-w", "--stdin", "--path=" + path).text();
      if (stage == BASE) {
        entries.append("0 " + id + "\t" + path + "\0"); // Mode 0 removes the entries so far.
      }
      entries.append("100644 " + id + " " + stage + "\t" + path + "\0");
    }
    git.feed(entries.toString(), "update-index", "-z", "--index-info");
  }

  private Map<Integer, String> stages(String path) {
    return unmerged.getOrDefault(project.prefix() + path, Map.of());
  }

  /**
   * Without a working driver, Git makes one of several ancestors by lines or by taking the first,
   * which hides what they dispute. Empty if there are not several.
   */
  private Optional<JsonFile> mergedAncestors() {
    return branchesBeingMerged().stream()
        .findFirst()
        .map(theirs -> project.mergeBases(GitProject.HEAD, theirs))
        .filter(bases -> bases.size() > 1)
        .map(bases -> ancestor(project, bases));
  }

  List<String> branchesBeingMerged() {
    String heads = project.note(GitProject.MERGE_HEAD);
    return heads.isEmpty()
        ? squashed(project, project.note("SQUASH_MSG"))
        : project.ids(heads.lines().toList());
  }

  /** Several best ancestors are merged into one, as Git does. */
  private static JsonFile ancestor(GitProject project, List<String> bases) {
    JsonFile merged = blank();
    for (String base : bases) {
      if (project.manifestFileAt(base).orElse(null) instanceof JsonFile next) {
        merged =
            merged.text().isEmpty()
                ? next
                : JsonFile.decode(
                    next.path(),
                    MergeDriver.merge(
                            ancestor(project, project.mergeBases(bases.getFirst(), base)),
                            merged,
                            next)
                        .bytes(StudioJson.LF));
      }
    }
    return merged;
  }

  private static JsonFile blank() {
    return new JsonFile(Path.of(ProjectFolder.MANIFEST), "");
  }

  /** A merge by lines that is already committed may have dropped a payload. */
  private List<String> lastChanges(String path) {
    String file = GitRunner.literal(project.prefix() + path);
    return project
        .git()
        .run(
            "rev-list",
            "--ignore-missing",
            "--full-history",
            "--max-count=20",
            GitProject.HEAD,
            "--",
            file)
        .text()
        .lines()
        .toList();
  }

  /** A squashed merge leaves no record of the other branch. */
  private List<String> branchTips() {
    return project
        .git()
        .run("for-each-ref", "--format=%(objectname)", "refs/heads", "refs/remotes")
        .text()
        .lines()
        .toList();
  }

  /**
   * Git leaves a new file in the old folder if the other side has moved the project. Only a name
   * with a hash in it is sure to be the same file there.
   */
  private List<String> idsElsewhere(String path) {
    var ids = new ArrayList<String>();
    if (path.matches(".*\\p{XDigit}{64}.*")) {
      var entries = new ArrayList<>(project.git().run("ls-files", "--stage", "-z").fields());
      for (String commit : project.ids(HEADS)) {
        entries.addAll(project.git().run("ls-tree", "-r", "-z", commit).fields());
      }
      for (String entry : entries) {
        if (entry.endsWith("/" + path) || entry.endsWith("\t" + path)) {
          String[] words = entry.split("[ \t]");
          ids.add(words[1].equals("blob") ? words[2] : words[1]);
        }
      }
    }
    return ids;
  }

  /** A file's content ids at some commits, at their parents, and where they left ours. */
  private List<String> idsNear(List<String> commits, String path) {
    var names = new ArrayList<String>();
    String suffix = ":" + project.prefix() + path;
    for (String commit : new LinkedHashSet<>(commits)) {
      names.add(commit + suffix);
      names.add(commit + "^" + suffix);
      project.mergeBases(GitProject.HEAD, commit).forEach(base -> names.add(base + suffix));
    }
    return project.ids(names);
  }
}
