package org.dawnsmith.cli.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.team.internal.git.Committer;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.GitSetup;
import org.junit.jupiter.api.Test;

class GitCommandsTest extends InAClone {

  @Test
  void gitMergesTwoValuesOfOneObjectAndShowsThemReadably() {
    clone.git("config", "core.autocrlf", "true");
    clone
        .withDriver()
        .diverge(
            () -> clone.ok("set", CRATE, "--position", 1, 2, 3),
            () -> {
              clone.ok("set", CRATE, "--scale", 4);
              clone.ok("name", CRATE, "Big crate");
              clone.add("notes.bin", "one\ntwo\r\n".getBytes(StandardCharsets.US_ASCII));
            });

    clone.git("merge", "theirs");

    Values values = clone.manifest().edits().get(CRATE).values();
    assertEquals(List.of(new Vec3(1, 2, 3), 4f), List.of(values.position(), values.scale()));
    clone.assertWhole();
    assertHas(
        clone.git("diff", "HEAD^", "HEAD"),
        "+" + CRATE + " (Big crate): position 1 2 3",
        "scale 4");
  }

  @Test
  void aTrueConflictStopsGitAndTheBuildUntilASideIsTaken() {
    clone
        .withDriver()
        .diverge(
            () -> clone.ok("set", CRATE, "--position", 1, 0, 0),
            () -> {
              clone.ok("set", CRATE, "--position", 2, 0, 0);
              clone.ok("name", LIGHT, "Lamp");
            });

    assertHas(clone.git(1, "cherry-pick", "theirs"), CRATE, "position 2 0 0");

    assertHas(clone.output(1, "check", "--no-game", "--json"), "\"key\": \"" + CRATE);
    assertHas(clone.output(1, "build"), CRATE);
    assertHas(clone.output(1, "resolve"), "ours:   position 1 0 0");
    assertHas(clone.output(1, "resolve", "--ours", LIGHT), "no conflict about this");
    assertHas(clone.git("status", "--porcelain"), "UU ");
    clone.ok("resolve", "--theirs", CRATE);
    clone.git("cherry-pick", "--continue");
    assertEquals(new Vec3(2, 0, 0), clone.manifest().edits().get(CRATE).values().position());
    assertEquals("Lamp", clone.manifest().names().get("edit:" + LIGHT));
    clone.assertWhole();
  }

  @Test
  void aRebaseCombinesDeltasAgainstTheirAncestorAndRenumbersAssets() {
    byte[] installed = clone.bytes(BLOB);
    clone.flip(BLOB, 20, 60);
    clone
        .withDriver()
        .diverge(
            () -> {
              clone.flip(BLOB, 20, 30);
              clone.add("ours.bin", new byte[] {1});
            },
            () -> {
              clone.flip(BLOB, 40);
              clone.add("theirs.bin", new byte[] {2});
            });
    clone.git(1, "rebase", "theirs");

    assertHas(clone.ok("resolve"), "Combined", "Renumbered");
    clone.git("rebase", "--continue");

    assertArrayEquals(Clone.flipped(installed, 30, 40, 60), clone.bytes(BLOB));
    assertArrayEquals(new byte[] {2}, clone.bytes(Tag.of(0xC00, 0).toString()));
    assertArrayEquals(new byte[] {1}, clone.bytes(Tag.of(0xC00, 1).toString()));
    clone.assertWhole();
  }

  @Test
  void resolveMergesWhatGitMarkedByLinesAndSaysWhatItCannot() {
    Tag shared = Tag.of(0xC00, 0);
    clone.flip(BLOB, 60);
    byte[] ours = Clone.flipped(clone.bytes(BLOB), 20);
    byte[] theirs = clone.bytes(BLOB);
    theirs[20] ^= 2;
    clone.diverge(
        () -> {
          clone.ok("set", CRATE, "--position", 1, 2, 3);
          clone.flip(BLOB, 20);
          clone.add("ours.bin", new byte[] {1});
        },
        () -> {
          clone.ok("set", CRATE, "--scale", 4);
          clone.ok("replace", BLOB, Folders.write(temp.resolve("theirs"), theirs));
          clone.add("theirs.bin", new TagEditor(8).put(4, shared).toArray());
        });
    clone.git(1, "merge", "theirs");
    assertHas(clone.output(1, "check"), BLOB);

    assertHas(
        clone.output(1, "resolve"),
        "by meaning",
        "both change the byte at 0x14",
        "\"theirs.bin\" holds " + shared + " at 0x4");
    clone.ok("resolve", "--renumber", "ours.bin", "--rest", "ours");
    clone.git("commit", "--no-edit");

    assertArrayEquals(ours, clone.bytes(BLOB));
    assertEquals("theirs.bin", clone.manifest().asset(shared).orElseThrow().name());
    assertEquals(4f, clone.manifest().edits().get(CRATE).values().scale());
    clone.assertWhole();
  }

  @Test
  void aDriverThatDoesNotStartLosesNothing() throws IOException {
    clone
        .withDriver()
        .diverge(() -> clone.ok("name", CRATE, "A"), () -> clone.ok("name", LIGHT, "B"));
    Files.delete(temp.resolve("it's 100% here/dawnsmith"));
    try (GitProject git = GitProject.open(clone.project)) {
      assertTrue(new GitSetup(git).fault().isPresent());
    }
    clone.git(1, "merge", "theirs");

    clone.ok("resolve");

    assertTrue(clone.manifest().names().values().containsAll(List.of("A", "B")));
  }

  @Test
  void theIdesMergeLeavesWhatGitWould() {
    clone.diverge(
        () -> clone.ok("set", CRATE, "--position", 1, 2, 3),
        () -> clone.ok("set", CRATE, "--scale", 4));
    try (GitProject git = GitProject.open(clone.project)) {
      var branches = new Branches(git);
      assertTrue(branches.merge("theirs", ChosenGame.NONE, Progress.none()).isComplete());
      clone.assertWhole();
      assertEquals(clone.git("rev-parse", "theirs"), clone.git("rev-parse", "HEAD^2"));

      clone.ok("group", "create", "Ours", LIGHT);
      assertRefused(() -> branches.switchTo("theirs", Progress.none()), "Commit first");
      new Committer(git).commit("Group it", Set.of(), Progress.none());
      branches.switchTo("theirs", Progress.none());
      clone.ok("group", "create", "Theirs", LIGHT);
      new Committer(git).commit("Group it too", Set.of(), Progress.none());

      assertEquals(1, branches.merge("main", ChosenGame.NONE, Progress.none()).conflicts().size());
      assertHas(clone.git("status", "--porcelain"), "UU ");
      assertRefused(() -> new Committer(git).commit("Too early", Set.of(), Progress.none()), LIGHT);
      assertEquals(
          List.of("Group it too", "Theirs", "Start"),
          branches.log(9).stream().map(Branches.Commit::subject).toList());
    }
  }

  @Test
  void diffSpeaksOfObjectsWithOrWithoutTheGameAndEscapesTheirNames() {
    clone.ok("set", CRATE, "--position", 1, 0, 0, "--euler", 0, 0, 10);
    clone.ok("name", CRATE, "Crate");
    clone.commit("Start");
    assertEquals("No changes.", clone.ok("diff").strip());
    clone.ok("set", CRATE, "--position", 1, 1.5, 2, "--euler", 0, 0, 100);
    clone.ok("name", LIGHT, "<b>a|b</b> [x](y) @all");
    Folders.write(clone.project.resolve("scripts/main.lua"), "return 1");
    String uncommitted = clone.ok("diff");
    clone.commit("Move");
    var noGame = new Shell(temp.resolve("runner"));

    assertHas(
        uncommitted,
        "Crate: moved 2.5 m (Y +1.5, Z +2), turned 90°",
        "scripts/main.lua: file added");
    assertEquals(uncommitted, noGame.run("diff", "HEAD^...HEAD", "--project", clone.project).out());
    assertHas(
        noGame.run("diff", "HEAD^", "HEAD", "--markdown", "--project", clone.project).out(),
        "| &lt;b&gt;a\\|b&lt;/b&gt; \\[x\\](y) \\@all",
        "| Crate | moved 2.5 m");
    assertHas(clone.output(1, "diff", "nonesuch"), "\"nonesuch\" is not a commit");
  }

  @Test
  void setupKeepsTheTeamsAttributesAndWritesAWorkflowAtTheRoot() {
    Path attributes = Folders.write(clone.project.resolve(".gitattributes"), "* text=auto");

    clone.ok("git-setup", "--dawnsmith-from", "https://example.invalid/it's.tar.gz");
    String once = Folders.text(attributes);
    clone.ok("git-setup");

    assertEquals(once, Folders.text(attributes));
    assertTrue(once.startsWith("* text=auto\n"));
    assertHas(clone.git("check-attr", "text", "my mods/rows/deltas/a.json"), "text: unset");
    assertHas(
        Folders.text(clone.root.resolve(".github/workflows/dawnsmith-my-mods-rows.yml")),
        "PROJECT: 'my mods/rows'",
        "it''s.tar.gz'",
        "check --no-game",
        "--markdown");
    assertHas(clone.output(1, "git-setup", "--workflow"), "already here");
    assertEquals(
        0, new Shell(temp).run("new", temp.resolve("new"), "--name", "New", "--workflow").code());
    assertHas(Folders.text(temp.resolve("new/.github/workflows/dawnsmith.yml")), "PROJECT: '.'");
  }

  @Test
  void clashesNamesObjectsPackagesAndTheWinnerForModsInAnyForm() {
    Path other = temp.resolve("other");
    var shell = new Shell(temp.resolve("home"), Map.of("DAWNSMITH_GAME", clone.game.toString()));
    shell.run("new", other, "--name", "Other", "--mod-id", "zz.other");
    shell.run("set", CRATE, "--position", 7, 7, 7, "--project", other);
    shell.run("package", "--out", temp.resolve("other.zip"), "--project", other);
    shell.run("install", "--project", other);
    clone.ok("mod", "--id", "aa.ours");
    clone.ok("set", CRATE, "--position", 1, 2, 3);

    String report = clone.output(1, "clashes", other);

    assertHas(report, "Load order: aa.ours, zz.other", CRATE, "both change it; zz.other wins");
    for (Object form :
        List.of(
            temp.resolve("other.zip"),
            "zz.other",
            InstalledMod.folders(GameFiles.in(clone.game)).getFirst())) {
      assertEquals(report, clone.output(1, "clashes", form));
    }
    clone.add("ours.bin", new byte[] {1});
    shell.run(
        "add",
        temp.resolve("ours.bin"),
        "--class",
        "80800001",
        "--package",
        "0C00",
        "--project",
        other);
    assertHas(clone.output(1, "clashes", other), "0C00", "moves that of zz.other");
    assertHas(clone.output(1, "clashes", temp.resolve("ours.bin")), "not a zip archive");
    assertHas(clone.ok("rebase", "--from", clone.game, "--dry-run"), "0 carried, 0 left");
  }

  static void assertHas(String text, String... parts) {
    Stream.of(parts).forEach(part -> assertTrue(text.contains(part), () -> part + " in:\n" + text));
  }
}
