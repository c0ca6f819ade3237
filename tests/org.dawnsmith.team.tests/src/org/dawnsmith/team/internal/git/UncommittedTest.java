package org.dawnsmith.team.internal.git;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.git.Askpass;
import org.dawnsmith.store.internal.git.GitRunner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UncommittedTest {
  private Desk desk;

  @BeforeEach
  void create(@TempDir Path temp) {
    desk = Desk.create(temp);
  }

  @Test
  void theDataIsCommittedWholeOrNotAtAll() {
    desk.editBytes(2);
    desk.write(Desk.SCRIPT, "new");
    desk.write(Desk.NOTES, "staged");
    desk.write("notes 1.txt", "matches the other name as a pattern");
    desk.git("add", GitRunner.literal("my mod/" + Desk.NOTES), "my mod/sunrise.project.json");

    desk.commit(Uncommitted.DATA, Desk.NOTES);
    assertEquals(
        "my mod/notes 1.txt\nmy mod/scripts/quay.lua",
        desk.git("show", "--format=", "--name-only"));

    // Naming one of the data's files does not split it off.
    desk.commit(Desk.NOTES, ProjectFolder.SUPPLEMENT);
    assertEquals("M  notes [1].txt;", desk.status());
    assertRefused(() -> desk.commit(Desk.NOTES), "nothing to commit");
  }

  @Test
  void whatIsStagedOutsideTheProjectOrWasNotChosenStaysOutOfACommit() {
    desk.write("../secret.txt", "staged in a terminal");
    desk.git("add", "secret.txt");
    assertRefused(desk::commit, "nothing to commit");

    desk.editBytes(2);
    desk.commit();
    assertEquals("A  secret.txt;", desk.status());

    desk.write(Desk.SCRIPT, "chosen");
    desk.write("unseen.txt", "");
    new Committer(desk.project()).commitOnly("Work", Set.of(Desk.SCRIPT), Desk.NONE);
    assertEquals("A  secret.txt;?? unseen.txt;", desk.status());
  }

  @Test
  void aCommitThatWouldLackAnIgnoredDeltaIsRefused() {
    desk.write(".gitignore", "/.local/\ndeltas/\n");
    desk.editBytes(2);

    assertRefused(desk::commit, "could not open", "deltas/");
  }

  @Test
  void discardingTakesBackOnlyWhatIsChosenAndKeepsCopies() {
    desk.write(Desk.NOTES, "kept");
    Map<String, String> before = desk.hashes();
    desk.editBytes(2);
    desk.write(ProjectFolder.MANIFEST, "damaged");
    desk.write(Desk.SCRIPT, "changed");
    desk.write("scripts/new.lua", "new");

    Path copies =
        new Uncommitted(desk.project())
            .discard(Set.of(Uncommitted.DATA, Desk.SCRIPT, "scripts/new.lua"), Desk.NONE);

    assertEquals(before, desk.hashes());
    assertEquals("changed", Folders.text(copies.resolve("my mod/" + Desk.SCRIPT)));
    assertEquals("new", Folders.text(copies.resolve("my mod/scripts/new.lua")));
    assertEquals(1, SafeFiles.list(copies.resolve("my mod/deltas")).size());
  }

  @Test
  void onlyOldCopiesAreDeletedAndNoneCanBeCommitted() {
    String recent = LocalDate.now(ZoneId.systemDefault()).minusDays(29) + " 00.00.00.0";
    var kept = new TreeSet<>(Set.of("2001 keep this"));
    for (int i = 10; i < 22; i++) {
      kept.add(recent + i);
    }
    kept.forEach(name -> desk.write(KeptCopies.FOLDER + "/" + name + "/a.lua", "a"));
    desk.write(KeptCopies.FOLDER + "/2001-01-01 00.00.00.000/a.lua", "old");
    desk.git("rm", "--cached", "my mod/.gitignore");
    desk.git("commit", "--message=Ignore nothing");
    desk.write("secret.txt", "secret");

    Path copies =
        new Uncommitted(desk.project()).discard(Set.of(".gitignore", "secret.txt"), Desk.NONE);

    kept.addAll(Set.of(".gitignore", copies.getFileName().toString()));
    assertEquals(
        List.copyOf(kept),
        SafeFiles.list(copies.getParent()).stream().map(one -> "" + one.getFileName()).toList());
    assertEquals("", desk.git("status", "--porcelain", "-uall", "my mod/" + KeptCopies.FOLDER));
  }

  @Test
  void abortingAfterFurtherEditsLeavesAWholeProjectAndTheWorkFromBefore() {
    desk.diverge(
        () -> desk.write(Desk.SCRIPT, "ours\n"),
        () -> {
          desk.write(Desk.SCRIPT, "theirs\n");
          desk.editBytes(2);
        });
    desk.write(Desk.NOTES, "unfinished");
    desk.write("scripts/draft.lua", "draft");
    Map<String, String> before = desk.hashes();
    assertFalse(desk.merge("theirs").isComplete());
    desk.editBytes(3);
    desk.write(Desk.SCRIPT, "half settled");

    Path copies = new Uncommitted(desk.project()).abort(Desk.NONE);

    assertEquals(before, desk.hashes());
    assertEquals(" M notes [1].txt;?? scripts/draft.lua;", desk.status());
    assertFalse(new Branches(desk.project()).isMerging());
    assertEquals("half settled", Folders.text(copies.resolve("my mod/" + Desk.SCRIPT)));
  }

  @Test
  void aMergeThatBringsALinkCanBeAborted() {
    desk.diverge(
        () -> desk.write(Desk.SCRIPT, "ours\n"),
        () -> {
          desk.write(Desk.SCRIPT, "theirs\n");
          desk.git("-c", "alias.link=!ln -s nowhere link && git add link", "link");
          desk.git("commit", "--message=Link");
        });
    desk.merge("theirs");

    new Uncommitted(desk.project()).abort(Desk.NONE);

    assertEquals("", desk.status());
  }

  @Test
  void thePassphraseOfASigningKeyIsAskedOfThePerson() {
    desk.git("-c", "alias.key=!ssh-keygen -q -t ed25519 -a 1 -N 'open sesame' -f .git/key", "key");
    desk.git("config", "gpg.format", "ssh");
    desk.git("config", "user.signingKey", desk.root().resolve(".git/key").toString());
    desk.git("config", "commit.gpgsign", "true");
    desk.write(Desk.SCRIPT, "signed");

    try (var monitor = new Askpass(Desk.NONE, question -> Optional.of("open sesame"))) {
      new Committer(desk.project()).commit("Signed", Set.of(), monitor);
    }

    assertTrue(desk.git("cat-file", "commit", "HEAD").contains("BEGIN SSH SIGNATURE"));
  }

  @Test
  void aMergeDoesNotOverwriteUncommittedWork() {
    desk.diverge(() -> desk.write(Desk.NOTES, "ours"), () -> desk.write(Desk.SCRIPT, "theirs"));
    desk.git("config", "merge.autoStash", "true");
    desk.write(Desk.SCRIPT, "unfinished");
    Map<String, String> before = desk.hashes();

    assertRefused(() -> desk.merge("theirs"), Desk.SCRIPT);

    assertEquals(before, desk.hashes());
    desk.editBytes(2);
    assertRefused(() -> desk.merge("theirs"), "Commit first");
  }

  @Test
  void aMissingNameIsNoticedAndSaved() {
    desk.git("config", "user.name", "");
    assertFalse(Identity.isKnown(desk.project()));

    new Identity("-Ben", "ben@example.invalid").save(desk.project(), false);

    assertTrue(Identity.isKnown(desk.project()));
    assertTrue(desk.git("var", "GIT_AUTHOR_IDENT").startsWith("-Ben <ben@example.invalid>"));
  }
}
