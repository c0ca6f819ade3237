package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Values;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.SavedManifest;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.GitSetup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code dawnsmith.json} in diffs and merges. */
class SupplementInGitTest extends InAClone {
  @ParameterizedTest
  @ValueSource(strings = {"driver", "none", "false"})
  void needsMergeOneByOneAndToTheHigherVersion(String driver) {
    clone.withDriver();
    if (driver.equals("none")) {
      clone.git("config", "--remove-section", "merge.dawnsmith");
    } else if (driver.equals("false")) {
      clone.git("config", "merge.dawnsmith.driver", driver);
    }
    needs("a", "1.0.0", "b", "1.0.0");
    clone.diverge(
        () -> needs("a", "1.9.0"), () -> needs("a", "1.10.0", "b", "1.0.0", "c", "2.0.0"));
    clone.git(driver.equals("driver") ? 0 : 1, "merge", "theirs");
    if (!driver.equals("driver")) {
      assertHas(clone.output(1, "status"), "dawnsmith.json", "dawnsmith resolve");
      clone.ok("resolve");
      clone.git("commit", "--no-edit");
    }
    assertEquals(Map.of("a", "1.10.0", "c", "2.0.0"), clone.manifest().neededPlugins());
    assertHas(
        clone.ok("diff", "HEAD^", "HEAD"),
        "now needs the plugin a 1.10.0",
        "needs the plugin c 2.0.0");
    assertHas(clone.ok("describe"), "plugins/c");
    assertHas(clone.ok("describe", file()), "needs the plugin a 1.10.0");
  }

  @Test
  void aFileThatOneSideEmptiedKeepsWhatTheOtherAdded() {
    needs("a", "1.0.0");
    clone.diverge(() -> needs(), () -> needs("a", "1.0.0", "b", "1.0.0"));
    clone.git(1, "merge", "theirs");
    assertHas(clone.output(1, "status"), "Git has not finished merging");
    clone.ok("resolve");
    assertEquals(Map.of("b", "1.0.0"), clone.manifest().neededPlugins());
  }

  @Test
  void aSectionOfALaterReleaseConflictsAsAWhole() {
    clone.diverge(
        () -> Folders.write(file(), "{\"version\": 1, \"notes\": [\"ours\"]}"),
        () -> Folders.write(file(), "{\"version\": 1, \"notes\": [\"theirs\"], \"more\": 1}"));
    clone.git(1, "merge", "theirs");
    assertHas(clone.output(1, "resolve"), "section/notes");
    assertHas(clone.output(1, "status"), "section/notes");
    clone.ok("resolve", "--ours", "section/notes");
    assertEquals(
        "{\"version\":1,\"more\":1,\"notes\":[\"ours\"]}",
        Folders.text(file()).replaceAll("\\s", ""));
    clone.git("commit", "--no-edit");
    clone.assertWhole();
  }

  @Test
  void aCloneThatRelease1SetUpIsToldOnlyIfNobodyEditsInItAndResolveSettlesItsMerges() {
    clone.withDriver();
    Path attributes = clone.project.resolve(".gitattributes");
    Folders.write(attributes, Folders.text(attributes).replaceAll("/dawnsmith.json.*\n", ""));
    clone.ok("set", CRATE, "--position", 1, 0, 0);
    clone.diverge(
        () -> clone.ok("set", CRATE, "--position", 2, 0, 0),
        () -> clone.ok("set", CRATE, "--scale", 2));
    try (GitProject git = GitProject.open(clone.project)) {
      assertEquals(Optional.empty(), new GitSetup(git).fault());
      SafeFiles.LOCAL.delete(clone.root.resolve(".git/info/attributes"));
      assertHas(new GitSetup(git).fault().orElseThrow(), "/dawnsmith.json merge=dawnsmith");
    }
    clone.git(1, "merge", "theirs");
    clone.ok("resolve");
    clone.git("commit", "--no-edit");
    clone.assertWhole();
    Values values = clone.manifest().edits().get(CRATE).values();
    assertEquals(List.of(new Vec3(2, 0, 0), 2f), List.of(values.position(), values.scale()));
    assertFalse(clone.ok("diff", "HEAD^", "HEAD").contains("dawnsmith.json"));
  }

  private Path file() {
    return clone.project.resolve(ProjectFolder.SUPPLEMENT);
  }

  private void needs(String... idsAndVersions) {
    var folder = new ProjectFolder(clone.project, SafeFiles.LOCAL);
    SavedManifest saved = folder.read(null);
    Manifest next = saved.manifest().withSupplement(Supplement.EMPTY);
    for (int at = 0; at < idsAndVersions.length; at += 2) {
      next = next.withNeededPlugin(idsAndVersions[at], idsAndVersions[at + 1]);
    }
    folder.commit(saved, next, Map.of());
  }
}
