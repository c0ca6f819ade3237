package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Assets and payloads that Git parts from what names them, with no conflict. */
class AssetsInGitTest {
  private static final String BLOB = "80EEE000";
  private static final Tag OLD = Tag.of(0xC00, 0);
  private static final Tag NEXT = Tag.of(0xC00, 1);

  @TempDir Path temp;
  private Clone clone;

  @BeforeEach
  void makeRepository() {
    clone = new Clone(temp);
    clone.ok("mod", "--id", "dev.example.rows");
  }

  @Test
  void aRebaseDoesNotRenumberWhatItsLaterCommitsName() {
    bothAdd();
    clone.git("checkout", "theirs");
    name(OLD);
    clone.commit("Name it");
    clone.git(1, "rebase", "main");

    assertHas(
        clone.output(1, "resolve"),
        "scripts/lamp.lua mentions " + OLD + " in a commit that is still to be replayed",
        BLOB + " holds " + OLD + " at 0x14");
  }

  @Test
  void whatALaterMergeOrPickNamesByTheOldTagFailsUntilItIsCorrected() {
    // With no guard, Git merges without a stop and without the driver.
    Folders.write(clone.root.resolve(".git/info/exclude"), "dawnsmith.json\n");
    bothAdd();
    clone.git(1, "merge", "theirs");
    assertHas(clone.ok("resolve"), "Renumbered");
    clone.commit("Merge");
    clone.git("checkout", "theirs");
    name(OLD);
    clone.git("add", "--all");
    // A replay is known by being later than its original.
    clone.git("-c", "alias.old=!GIT_COMMITTER_DATE='2020-01-01 12:00' git commit -m Name", "old");
    clone.ok("check");

    for (String way : new String[] {"merge", "cherry-pick"}) {
      clone.git("checkout", "--detach", "main");
      clone.git(way, "theirs");
      assertHas(clone.output(1, "check"), "lamp.lua", BLOB + " holds " + OLD, "now " + NEXT);
      assertHas(clone.output(1, "package"), "\"theirs.bin\"");
      name(NEXT);
      clone.ok("check");
      clone.commit("Correct it");
    }
    Folders.write(clone.project.resolve("scripts/other.lua"), "return 0x" + OLD + "\n");
    clone.ok("check");
  }

  @Test
  void checkWarnsOfAPayloadThatACommitLeftOut() {
    clone.commit("Start");
    clone.flip(BLOB, 20);
    assertFalse(clone.ok("check").contains("does not track"));
    clone.git("add", "--update");
    assertHas(clone.ok("check"), "does not track", BLOB);
    clone.git("commit", "-m", "Flip");
    assertHas(clone.ok("check"), "does not track", BLOB);
    clone.commit("Add the delta");
    assertFalse(clone.ok("check").contains("does not track"));
  }

  @Test
  void resolveFindsAPayloadInTheFolderThatTheProjectLeft() throws IOException {
    clone.add("new.bin", new byte[] {7});
    String payload = clone.manifest().assets().getFirst().path();
    Path left = clone.root.resolve("old folder").resolve(payload);
    Files.createDirectories(left.getParent());
    Files.move(clone.project.resolve(payload), left);
    clone.commit("As Git merges a move");

    assertHas(clone.ok("resolve"), "Restored 1 data file");
    assertArrayEquals(new byte[] {7}, clone.bytes(OLD.toString()));
  }

  private void bothAdd() {
    clone.diverge(
        () -> clone.add("ours.bin", new byte[] {1}), () -> clone.add("theirs.bin", new byte[] {2}));
  }

  private void name(Tag tag) {
    Folders.write(clone.project.resolve("scripts/lamp.lua"), "return 0x" + tag + "\n");
    byte[] bytes = clone.bytes(BLOB);
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(20, tag.value());
    clone.ok("replace", BLOB, Folders.write(temp.resolve("bytes"), bytes));
  }
}
