package org.dawnsmith.team.internal.git;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Leftovers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.store.internal.ManifestReader;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.SupplementFile;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.git.WorkTree;
import org.dawnsmith.store.internal.json.JsonFile;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * A project folder in a Git repository, whose root it need not be. Commits and blobs go by their
 * full ids, which Git cannot take for an option. For one thread.
 */
public final class GitProject implements AutoCloseable {
  static final String HEAD = "HEAD";
  static final String MERGE_HEAD = "MERGE_HEAD";

  private static final Pattern FOUND =
      Pattern.compile("(\\p{XDigit}+) (commit|tag|tree|blob) (\\d+)");
  private static final Pattern BLOB = Pattern.compile("(\\p{XDigit}+) blob (\\d+)");
  private static final int SHORT_ID = 7;
  private static final int MANIFESTS_KEPT = 16;

  private final WorkTree tree;
  private final Path folder;
  private final GitRunner git;

  /** One merge asks for the same few manifests many times. */
  private final Map<String, byte[]> manifests = new HashMap<>();

  /** The content id of the manifest at the commits that were asked about. */
  private final Map<String, Optional<String>> manifestIds = new HashMap<>();

  private final Map<String, Long> sizes = new HashMap<>();

  private GitProject(WorkTree tree, Path folder, IProgressMonitor monitor) {
    this.tree = tree;
    this.folder = folder;
    git = new GitRunner(tree.root(), monitor);
  }

  /** Empty if the folder is in no repository. It does not start Git. */
  public static Optional<GitProject> find(Path projectFolder, IProgressMonitor monitor) {
    Path folder = SafeFiles.realPath(projectFolder);
    return WorkTree.around(folder).map(tree -> new GitProject(tree, folder, monitor));
  }

  public static Optional<GitProject> find(Path projectFolder) {
    return find(projectFolder, Progress.none());
  }

  /**
   * @throws Refusal if the folder is in no repository
   */
  public static GitProject open(Path projectFolder, IProgressMonitor monitor) {
    return find(projectFolder, monitor)
        .orElseThrow(
            () ->
                Refusal.in(
                    projectFolder, "this is not in a Git repository; make one with \"git init\""));
  }

  public static GitProject open(Path projectFolder) {
    return open(projectFolder, Progress.none());
  }

  /** Makes the folder the root of a new repository. */
  public static GitProject create(Path projectFolder, IProgressMonitor monitor) {
    var git = new GitRunner(projectFolder, monitor);
    if (git.ask("config", "--get", "init.defaultBranch").isSuccess()) {
      git.run("init");
    } else {
      git.run("init", "--initial-branch=main");
    }
    return open(projectFolder, monitor);
  }

  public Path folder() {
    return folder;
  }

  public Path root() {
    return tree.root();
  }

  /** The manifest at a commit, with its supplement; empty if the project is not in it. */
  public Optional<Manifest> manifestAt(String revision) {
    String commit = commit(revision);
    SupplementFile beside =
        idAt(commit, ProjectFolder.SUPPLEMENT)
            .map(
                id ->
                    SupplementFile.read(
                        jsonFile(ProjectFolder.SUPPLEMENT, id, commit.substring(0, SHORT_ID))))
            .orElse(SupplementFile.ABSENT);
    return manifestFileAt(commit)
        .map(file -> ManifestReader.read(file).withSupplement(beside.supplement()));
  }

  /** Whether the last commit has the project. */
  public boolean isCommitted() {
    return idAt(HEAD, ProjectFolder.MANIFEST).isPresent();
  }

  /** Whether there is a first commit. */
  public boolean hasCommits() {
    return !ids(List.of(HEAD)).isEmpty();
  }

  @Override
  public void close() {
    manifests.clear();
  }

  /** Runs at the repository's root. */
  GitRunner git() {
    return git;
  }

  Path gitFolder() {
    return tree.gitFolder();
  }

  /** A free name in {@code .local}. What a kill leaves under it goes with the next save. */
  static String scratchName() {
    return "merge." + Leftovers.stamp(32) + ".tmp";
  }

  /** A file in Git's folder; empty if it is not there. */
  String note(String name) {
    Path file = gitFolder().resolve(name);
    return Files.exists(file)
        ? new String(SafeFiles.read(file, Integer.MAX_VALUE), StandardCharsets.UTF_8)
        : "";
  }

  /** The project's path in the repository with a final slash; empty at the root. */
  String prefix() {
    return tree.prefix();
  }

  /** The pathspec of all of the project's files. */
  String pathspec() {
    return GitRunner.literal(prefix());
  }

  String commit(String revision) {
    return find(revision)
        .orElseThrow(
            () ->
                new Refusal(
                    Texts.quote(revision)
                        + " is not a commit, branch or tag of the repository in "
                        + root()
                        + "; a shallow clone may lack it"));
  }

  /** The commit that Git understands by any text. */
  Optional<String> find(String revision) {
    // All but a plain name take two steps, since a suffix would change a search such as ":/crate".
    return (revision.matches("[\\w/]+") ? List.of(revision) : ids(List.of(revision)))
        .stream().flatMap(id -> ids(List.of(id + "^{commit}")).stream()).findFirst();
  }

  /** The ids of those names that stand for an object, in order. */
  List<String> ids(List<String> names) {
    var input = new StringBuilder();
    for (String name : names) {
      if (!Texts.hasControls(name)) {
        input.append(name).append('\n');
      }
    }
    String answers = git.feed(input.toString(), "cat-file", "--batch-check").text();
    var ids = new ArrayList<String>();
    for (String answer : answers.split("\n")) {
      Matcher found = FOUND.matcher(answer);
      if (found.matches()) {
        ids.add(found.group(1));
        sizes.put(found.group(1), Long.valueOf(found.group(3)));
      }
    }
    return ids;
  }

  /** The best common ancestors. */
  List<String> mergeBases(String first, String second) {
    return mergeBases(first, List.of(second));
  }

  /** The best common ancestors of a commit and a merge of others. */
  List<String> mergeBases(String commit, List<String> others) {
    var command = new ArrayList<>(List.of("merge-base", "--all", commit));
    command.addAll(others);
    return git.ask(command.toArray(String[]::new)).text().lines().toList();
  }

  Optional<JsonFile> manifestFileAt(String commit) {
    return manifestIdAt(commit).map(id -> manifestFile(id, commit.substring(0, SHORT_ID)));
  }

  Optional<String> manifestIdAt(String commit) {
    if (!manifestIds.containsKey(commit)) {
      lookUpManifests(List.of(commit));
    }
    return manifestIds.getOrDefault(commit, Optional.empty());
  }

  /** Spares a start of Git for each commit. */
  void lookUpManifests(List<String> commits) {
    List<String> unknown = commits.stream().filter(id -> !manifestIds.containsKey(id)).toList();
    manifestIds.putAll(idsAt(unknown, ProjectFolder.MANIFEST));
  }

  /** As {@link #idAt}, by commit. */
  Map<String, Optional<String>> idsAt(List<String> commits, String path) {
    var ids = new HashMap<String, Optional<String>>();
    if (commits.isEmpty() || Texts.hasControls(prefix())) {
      return ids;
    }
    var input = new StringBuilder();
    commits.forEach(commit -> input.append(commit + ":" + prefix() + path + "\n"));
    GitRunner.Exit exit = git.feed(input.toString(), "cat-file", "--batch-check");
    if (exit.errors().contains("error:")) {
      throw exit.refusal(); // Git calls a damaged object missing, and goes on.
    }
    String[] answers = exit.text().split("\n");
    for (int i = 0; i < commits.size(); i++) {
      Matcher blob = BLOB.matcher(answers[i]);
      Optional<String> id = blob.matches() ? Optional.of(blob.group(1)) : Optional.empty();
      id.ifPresent(found -> sizes.put(found, Long.valueOf(blob.group(2))));
      ids.put(commits.get(i), id);
    }
    return ids;
  }

  long sizeOf(String blob) {
    return sizes.computeIfAbsent(blob, id -> Long.valueOf(git.run("cat-file", "-s", id).text()));
  }

  /** Messages call it as Git would, but with no character that Windows keeps out of paths. */
  JsonFile manifestFile(String id, String version) {
    return jsonFile(ProjectFolder.MANIFEST, id, version);
  }

  JsonFile jsonFile(String path, String id, String version) {
    Path name = Path.of(path + "@" + version);
    if (!manifests.containsKey(id)) {
      if (sizeOf(id) > ProjectFolder.LARGEST_MANIFEST) {
        throw Refusal.in(name, "it is over the " + ProjectFolder.LIMIT);
      }
      if (manifests.size() == MANIFESTS_KEPT) {
        manifests.clear();
      }
      manifests.put(id, checkedOut(id, path));
    }
    return JsonFile.decode(name, manifests.get(id));
  }

  /** The content id of a file of the project at a commit. */
  Optional<String> idAt(String commit, String path) {
    return ids(List.of(commit + ":" + prefix() + path)).stream().findFirst();
  }

  /** A blob as Git would write it to a path of the project: through LFS and other filters. */
  byte[] checkedOut(String id, String path) {
    return git.run("cat-file", "--filters", "--path=" + prefix() + path, id).output();
  }

  /** A blob as it was committed. */
  byte[] stored(String id) {
    return git.run("cat-file", "blob", id).output();
  }
}
