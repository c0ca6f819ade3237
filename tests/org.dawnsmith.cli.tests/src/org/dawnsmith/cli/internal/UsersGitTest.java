package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.team.internal.git.Committer;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.UnfinishedMerge;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.OperationCanceledException;
import org.junit.jupiter.api.Test;

/** The IDE's commands and diff, in repositories that use more of Git than its defaults. */
class UsersGitTest extends InAClone {
  private static final IProgressMonitor NONE = Progress.none();

  @Test
  void aSparseCheckoutKeepsWhatIsNotCheckedOut() {
    Folders.write(clone.project.resolve("art/source.txt"), "art");
    clone.commit("Start");
    clone.git("sparse-checkout", "set", "--sparse-index", "my mods/rows/deltas");
    assertFalse(Files.exists(clone.project.resolve("art")));

    assertEquals("No changes.", clone.ok("diff").strip());
    clone.ok("name", CRATE, "Box");
    ide(branches -> commit(branches, "Name it", NONE));

    assertEquals("art", clone.git("show", "HEAD:my mods/rows/art/source.txt"));
    assertEquals("", clone.git("status", "--porcelain"));
  }

  @Test
  void aCommitHasTheIncludedAuthorASignatureAndItsMessageAsTyped() {
    new Bash(temp, Map.of()).run(0, "ssh-keygen -q -t ed25519 -N '' -f key");
    Path signers =
        Folders.write(temp.resolve("signers"), "* " + Folders.text(temp.resolve("key.pub")));
    Path alias = Folders.write(temp.resolve("alias"), "[user]\nname = Zoë\n");
    clone.git("config", "includeIf.onbranch:main.path", alias.toString());
    Map.of(
            "commit.gpgsign", "true",
            "commit.cleanup", "strip",
            "log.showSignature", "true",
            "gpg.format", "ssh",
            "gpg.ssh.allowedSignersFile", signers.toString(),
            "user.signingKey", temp.resolve("key").toString())
        .forEach((key, value) -> clone.git("config", key, value));
    String message = "#1 --amend \"$(x)\" 50% →";

    ide(
        branches -> {
          commit(branches, message, NONE);
          Branches.Commit commit = branches.log(9).getFirst();
          assertEquals(List.of(message, "Zoë"), List.of(commit.subject(), commit.author()));
          assertRefused(() -> commit(branches, "Again", NONE), "nothing to commit");
        });

    assertHas(clone.git("verify-commit", "HEAD"), "Good");
  }

  @Test
  void aHookCanRefuseGetsNoInputAndEndsWithACancel() {
    Path hook = clone.root.resolve(".git/hooks/pre-commit");
    Bash.executable(hook, "read answer; echo 'Not on a Friday'; exit 1");
    ide(branches -> assertRefused(() -> commit(branches, "Start", NONE), "Not on a Friday"));

    Path pid = clone.root.resolve(".git/hook.pid");
    Bash.executable(hook, "echo $$ >.git/pid; mv .git/pid .git/hook.pid; exec sleep 600");
    var onceTheHookRuns =
        new NullProgressMonitor() {
          @Override
          public boolean isCanceled() {
            return Files.exists(pid);
          }
        };
    assertThrows(
        OperationCanceledException.class,
        () -> ide(branches -> commit(branches, "Start", onceTheHookRuns)));

    Bash.executable(hook, "exit 0");
    ide(branches -> commit(branches, "Start", NONE));
    assertEquals("Start", clone.git("log", "--format=%s").strip());
  }

  @Test
  void aWorktreeCommitsToItsOwnBranchAndCannotTakeAnothers() {
    clone.commit("Start");
    clone.git("worktree", "add", temp.resolve("second").toString());
    Path project = temp.resolve("second/my mods/rows");
    Folders.write(project.resolve("notes.txt"), "note");

    try (GitProject git = GitProject.open(project)) {
      var branches = new Branches(git);
      commit(branches, "Note", NONE);
      assertRefused(() -> branches.switchTo("main", NONE), clone.root.getFileName());
      assertEquals("second", branches.current());
    }

    assertEquals("notes.txt: file added", clone.ok("diff", "main..second").strip());
    assertEquals("", clone.git("status", "--porcelain"));
  }

  @Test
  void sha256AndASplitIndexMergeAndDiffByAnyRevision() {
    clone = new Clone(temp.resolve("sha256"), "--object-format=sha256");
    clone.git("config", "core.splitIndex", "true");
    clone.diverge(
        () -> clone.ok("set", CRATE, "--position", 1, 2, 3), () -> clone.ok("name", CRATE, "Box"));

    ide(branches -> assertTrue(branches.merge("theirs", ChosenGame.NONE, NONE).isComplete()));

    assertEquals("No changes.", clone.ok("diff").strip());
    String merged = clone.ok("diff", "HEAD^", "HEAD");
    assertHas(merged, "Box");
    for (String revision : List.of("HEAD@{1}", "@{1}..", ":/Ours", "HEAD^!", "HEAD^{/Ours}")) {
      assertEquals(merged, clone.ok("diff", revision), revision);
    }
    assertHas(clone.output(1, "diff", "HEAD@{99}"), "Git failed", "HEAD");
  }

  @Test
  void filesInLfsAreUnchangedAndGiveTheirContent() {
    clone.git("lfs", "install", "--local");
    Folders.write(clone.project.resolve(".gitattributes"), "*.bin filter=lfs -text\n");
    byte[] content = {1, 2, 3};
    Folders.write(clone.project.resolve("art.bin"), content);

    ide(branches -> commit(branches, "Start", NONE));

    assertHas(clone.git("show", "HEAD:my mods/rows/art.bin"), "oid sha256:");
    Folders.write(clone.project.resolve("art.bin"), content);
    assertEquals("No changes.", clone.ok("diff").strip());
    clone.git("rm", "my mods/rows/art.bin");
    clone.commit("Drop it");
    clone.commit("Go on");
    try (GitProject git = GitProject.open(clone.project)) {
      assertArrayEquals(
          content, new UnfinishedMerge(git).versionsOf("art.bin").findFirst().orElseThrow());
    }
  }

  @Test
  void usersTextIsNeverAnOption() {
    clone.diverge(() -> {}, () -> clone.ok("name", CRATE, "Box"));
    clone.git("update-ref", "refs/heads/--abort", "theirs");
    clone.git("tag", "theirs", "main");
    clone.git("remote", "add", "our/hub", clone.root.toString());
    clone.git("update-ref", "refs/remotes/our/hub/quay/west", "main");
    Path stray = temp.resolve("stray");

    Shell.Result diff =
        new Shell(temp).run("diff", "--project", clone.project, "--", "--output=" + stray);
    ide(
        branches -> {
          for (String name : List.of("--force", "a b", "@{-1}", "", "a\nb")) {
            assertRefused(() -> branches.create(name), "cannot be the name of a branch");
          }
          assertEquals(List.of("--abort", "theirs", "our/hub/quay/west"), branches.others());
          assertRefused(() -> branches.switchTo("--detach", NONE), "There is no branch");
          branches.switchTo("our/hub/quay/west", NONE);
          branches.merge("--abort", ChosenGame.NONE, NONE);
          assertEquals("quay/west", branches.current());
          branches.switchTo("main", NONE);
          branches.merge("theirs", ChosenGame.NONE, NONE);
        });

    assertHas(diff.err(), "is not a commit");
    assertFalse(Files.exists(stray));
    assertEquals("our/hub", clone.git("config", "branch.quay/west.remote").strip());
    assertEquals("Box", clone.manifest().names().get("edit:" + CRATE));
    assertEquals("No changes.", clone.ok("diff", "quay/west").strip());
  }

  @Test
  void withoutGitOnlyWhatNeedsItIsRefused() throws IOException {
    clone.commit("Start");
    var bash = new Bash(clone.project, Map.of("DAWNSMITH", clone.launcher().toString()));
    String dawnsmith = "PATH=/nowhere \"$DAWNSMITH\" ";

    assertHas(bash.run(1, dawnsmith + "diff"), "This needs Git");
    bash.run(0, dawnsmith + "check --no-game");
    Files.writeString(clone.root.resolve(".git/MERGE_HEAD"), clone.git("rev-parse", "HEAD"));
    assertHas(bash.run(1, dawnsmith + "check --no-game"), "a merge is under way");
  }

  private static void commit(Branches branches, String message, IProgressMonitor monitor) {
    new Committer(branches.project()).commit(message, Set.of(), monitor);
  }

  private void ide(Consumer<Branches> commands) {
    try (GitProject git = GitProject.open(clone.project)) {
      commands.accept(new Branches(git));
    }
  }
}
