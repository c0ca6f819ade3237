package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.GameFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A merge that Git has stopped, with nothing in the files to show it. */
class UnmergedProjectTest extends InAClone {
  private static final String UNMERGED = "Git has not finished merging";

  @BeforeEach
  void breakTheDriver() {
    clone.ok("mod", "--id", "dev.example.rows");
    clone.ok("git-setup");
    clone.git("config", "merge.dawnsmith.driver", "false");
  }

  @Test
  void everyCommandButResolveRefuses() {
    bothMoveTheCrate();
    Project open = Project.open(clone.project, ChosenGame.at(GameFiles.in(clone.game)));
    clone.git(1, "merge", "theirs");
    Map<String, ?> before = Folders.hashes(clone.game);

    for (String command :
        List.of(
            "status",
            "check",
            "build",
            "install",
            "package",
            "objects",
            "diff",
            "describe",
            "clashes")) {
      assertHas(clone.output(1, command), UNMERGED, "dawnsmith resolve");
    }
    assertHas(clone.output(1, "set", CRATE, "--scale", 2), UNMERGED);
    assertHas(clone.output(1, "revert", CRATE), UNMERGED);
    RowKey crate = RowKey.parse(CRATE).orElseThrow();
    assertRefused(() -> open.perform(ObjectEdits.name(crate, "Box"), Progress.none()), UNMERGED);
    assertRefused(() -> Mods.LOCAL.pack(open.state(), null, Progress.none()), UNMERGED);

    assertEquals(before, Folders.hashes(clone.game));
    assertHas(clone.output(1, "resolve"), "theirs: position 2 0 0");
    clone.ok("resolve", "--theirs", CRATE);
    open.refresh();
    assertEquals(new Vec3(2, 0, 0), open.state().manifest().edits().get(CRATE).values().position());
  }

  @Test
  void everyKindOfMergeIsSeenAndKeepsBothSides() {
    clone.diverge(() -> clone.ok("name", CRATE, "Ours"), () -> clone.ok("name", LIGHT, "Theirs"));
    clone.git("switch", "--create", "undone", "theirs");
    clone.git("revert", "--no-edit", "HEAD");
    clone.git("restore", "--source=theirs", "--staged", "--worktree", ".");
    clone.git("stash");

    for (String command :
        List.of(
            "rebase theirs",
            "cherry-pick theirs",
            "revert undone",
            "merge --squash theirs",
            "stash pop")) {
      clone.git("switch", "--detach", "main");
      clone.git(1, command.split(" "));
      assertHas(clone.output(1, "status"), UNMERGED);
      clone.ok("resolve");
      assertHas(clone.ok("describe"), "Ours", "Theirs");
      clone.git("reset", "--hard");
      clone.git("cherry-pick", "--quit");
      if (command.startsWith("rebase")) {
        clone.git("rebase", "--abort");
      }
    }
  }

  @Test
  void onlyTheWorktreeAndTheProjectThatAreUnmergedRefuse() {
    Path neighbour = clone.project.resolveSibling("rows 2");
    var shell = new Shell(temp.resolve("home"));
    shell.run("new", neighbour, "--name", "Neighbour");
    bothMoveTheCrate();
    Path second = temp.resolve("second");
    clone.git("worktree", "add", second.toString());
    clone.git(1, "-C", second.toString(), "merge", "theirs");

    assertHas(shell.run("status", "--project", second.resolve("my mods/rows")).err(), UNMERGED);
    assertEquals(0, shell.run("status", "--project", second.resolve("my mods/rows 2")).code());
    clone.ok("status");
  }

  @Test
  void anUnmergedScriptStopsShippingButNotEditing() {
    Path script = Folders.write(clone.project.resolve("scripts/lib/door.lua"), "return 1\n");
    clone.diverge(
        () -> Folders.write(script, "return 2\n"), () -> clone.git("rm", script.toString()));
    clone.git(1, "merge", "theirs");

    assertHas(clone.output(1, "check"), "door.lua: " + UNMERGED);
    assertHas(clone.output(1, "package"), "door.lua: " + UNMERGED);
    clone.ok("name", CRATE, "Box");
    clone.git("add", script.toString());
    clone.ok("package");
  }

  @Test
  void aMergeCanBeGivenUpAfterResolveHasDoneSomeOrAllOfIt() {
    clone.flip(BLOB, 60);
    clone.diverge(
        () -> {
          clone.ok("set", CRATE, "--position", 1, 0, 0);
          clone.flip(BLOB, 20);
        },
        () -> {
          clone.ok("set", CRATE, "--position", 2, 0, 0);
          clone.flip(BLOB, 40);
        });

    clone.git(1, "merge", "theirs");
    assertHas(clone.output(1, "resolve"), "Combined");
    clone.git("merge", "--abort");
    clone.assertWhole();

    clone.git(1, "merge", "theirs");
    clone.ok("resolve", "--rest", "theirs");
    clone.git("merge", "--abort");
    clone.assertWhole();
  }

  @Test
  void resolveDoesNotChooseBetweenADeletedProjectAndAChangedOne() {
    clone.diverge(() -> clone.ok("name", CRATE, "Box"), () -> clone.git("rm", "-r", "my mods"));
    clone.git(1, "merge", "theirs");

    assertHas(clone.output(1, "resolve"), "their side has deleted or moved the project");
    assertHas(clone.git("status", "--porcelain"), "UD ");
  }

  @Test
  void aLauncherThatHasGoneLeavesMarkersSoThatACommitDropsNothing() throws IOException {
    clone.withDriver();
    Files.delete(clone.launcher());
    bothMoveTheCrate();
    assertHas(clone.ok("check"), "which does not start; run \"dawnsmith git-setup\"");

    clone.git(1, "merge", "theirs");
    clone.git("commit", "--all", "--no-edit");

    assertHas(clone.output(1, "check"), "conflict markers", CRATE);
    assertHas(clone.output(1, "resolve"), "position 1 0 0", "position 2 0 0");
  }

  @Test
  void checkTellsOfAMissingDriverOrOverriddenAttributesUntilTheyAreMended() {
    Path attributes = clone.project.resolve(".gitattributes");
    clone.commit("Start");
    clone.git("config", "--remove-section", "merge.dawnsmith");
    assertHas(clone.ok("check"), "this clone has no merge driver");
    clone.withDriver();
    Folders.write(attributes, Folders.text(attributes) + "*.json merge=text text\n");
    assertHas(clone.ok("check"), "is missing or overridden");

    clone.withDriver();

    assertFalse(clone.ok("check").contains("git-setup"));
    assertHas(clone.git("check-attr", "merge", "my mods/rows/sunrise.project.json"), "dawnsmith");
    assertHas(clone.git("check-attr", "text", "my mods/rows/deltas/a.json"), "unset");
    Folders.write(clone.root.resolve(".git/info/attributes"), "*.json merge=union\n");
    assertHas(clone.output(1, "git-setup"), "is overridden", "info/attributes");
  }

  @Test
  void aClonesLineEndsDoNotReachThePlayersArchive() {
    Folders.write(clone.project.resolve("scripts/lib/door.lua"), "return [[a\nb]]\n");
    clone.flip(BLOB, 60);
    clone.add("notes.bin", new byte[] {'a', '\n'});
    clone.commit("Start");
    Path windows = temp.resolve("windows");
    clone.git("clone", "--config", "core.autocrlf=true", ".", windows.toString());
    Path project = windows.resolve("my mods/rows");
    assertHas(Folders.text(project.resolve("scripts/lib/door.lua")), "\r\n");

    clone.ok("package", "--out", temp.resolve("lf.zip"));
    new Shell(temp.resolve("home"))
        .run(
            "package",
            "--out",
            temp.resolve("crlf.zip"),
            "--project",
            project,
            "--game",
            clone.game);

    new Bash(temp, Map.of()).run(0, "cmp lf.zip crlf.zip");
  }

  private void bothMoveTheCrate() {
    clone.diverge(
        () -> clone.ok("set", CRATE, "--position", 1, 0, 0),
        () -> clone.ok("set", CRATE, "--position", 2, 0, 0));
  }
}
