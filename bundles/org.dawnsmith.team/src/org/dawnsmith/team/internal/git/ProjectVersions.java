package org.dawnsmith.team.internal.git;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.SavedSupplement;
import org.dawnsmith.store.internal.git.GitRunner;
import org.dawnsmith.store.internal.json.JsonFile;
import org.dawnsmith.team.internal.merge.MergeDriver;
import org.dawnsmith.team.internal.merge.MergedSupplement;

/** The manifest and its supplement at many commits and on disk. Each content is read once. */
final class ProjectVersions {
  /** Stands for the files on disk, where a commit's id is asked for. */
  static final String ON_DISK = "on disk";

  private static final int MOST_READ = 100;
  private static final int MOST_BYTES = 32 << 20;

  private final GitProject project;
  private final Map<String, Ids> ids = new HashMap<>();
  private final Map<String, JsonFile> manifests = new HashMap<>();
  private final Map<List<String>, Map<String, Integer>> changes = new HashMap<>();
  private long bytesRead;

  /** The content ids; empty for a file that is not there. */
  record Ids(String manifest, String supplement) {}

  ProjectVersions(GitProject project) {
    this.project = project;
    var command = new ArrayList<>(List.of("hash-object", "--", ProjectFolder.MANIFEST));
    if (Files.exists(project.folder().resolve(ProjectFolder.SUPPLEMENT))) {
      command.add(ProjectFolder.SUPPLEMENT);
    }
    String[] found =
        new GitRunner(project.folder(), project.git().monitor())
            .run(command.toArray(String[]::new))
            .text()
            .split("\n");
    ids.put(ON_DISK, new Ids(found[0], found.length > 1 ? found[1] : ""));
  }

  /** Comes before any other question about these commits. */
  void lookUp(Stream<String> commits) {
    List<String> unknown = commits.filter(commit -> !ids.containsKey(commit)).distinct().toList();
    project.lookUpManifests(unknown);
    Map<String, Optional<String>> supplements = project.idsAt(unknown, ProjectFolder.SUPPLEMENT);
    for (String commit : unknown) {
      ids.put(
          commit,
          new Ids(
              project.manifestIdAt(commit).orElse(""),
              supplements.getOrDefault(commit, Optional.empty()).orElse("")));
    }
  }

  Ids idsAt(String commit) {
    return ids.get(commit);
  }

  JsonFile manifestAt(String commit) {
    return manifests.computeIfAbsent(
        idsAt(commit).manifest,
        first -> {
          JsonFile file =
              commit.equals(ON_DISK)
                  ? MergeDriver.read(project.folder().resolve(ProjectFolder.MANIFEST))
                  : project.manifestFileAt(commit).orElseThrow();
          bytesRead += file.text().length();
          return file;
        });
  }

  String guardAt(String commit) {
    if (commit.equals(ON_DISK)) {
      return SavedSupplement.in(project.folder()).content().guard();
    }
    String id = idsAt(commit).supplement;
    return id.isEmpty()
        ? ""
        : MergedSupplement.read(project.jsonFile(ProjectFolder.SUPPLEMENT, id, commit)).guard();
  }

  /** As {@link MergeByLines#gained}; nothing if a version is unreadable, or beyond the limits. */
  Map<String, Integer> gained(String before, String after) {
    List<String> contents = List.of(idsAt(before).manifest, idsAt(after).manifest);
    boolean hasRoom = manifests.size() < MOST_READ && bytesRead < MOST_BYTES;
    if (contents.contains("") || !hasRoom && !manifests.keySet().containsAll(contents)) {
      return Map.of();
    }
    return changes.computeIfAbsent(
        contents,
        first -> {
          try {
            return MergeByLines.gained(manifestAt(before), manifestAt(after));
          } catch (Refusal unreadable) {
            GitRunner.requireAnswer(unreadable);
            return Map.of();
          }
        });
  }
}
