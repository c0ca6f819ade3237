package org.dawnsmith.cli.internal;

import static org.dawnsmith.cli.internal.GitCommandsTest.assertHas;
import static org.junit.jupiter.api.Assertions.assertFalse;

import org.dawnsmith.fixtures.Folders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The checks that ask Git, where it has little or nothing to say. */
class HistoryChecksTest extends InAClone {
  @BeforeEach
  void addAnAsset() {
    clone.ok("mod", "--id", "dev.example.rows");
    clone.add("new.bin", new byte[] {1, 2, 3});
  }

  @Test
  void aRepositoryWithNoCommitOrAShortHistoryPasses() {
    assertFalse(clone.ok("check").contains("Git failed"));
    clone.diverge(() -> clone.ok("set", CRATE, "--scale", 2), () -> {});
    clone.git("merge", "theirs");
    Folders.write(clone.root.resolve(".git/shallow"), clone.git("rev-parse", "HEAD"));
    assertFalse(clone.ok("check").contains("Git failed"));
  }

  @Test
  void aRepositoryThatGitCannotReadStopsEveryBuild() {
    clone.commit("Start");
    Folders.write(clone.root.resolve(".git/config"), "[damaged");
    assertHas(
        clone.output(1, "check"),
        "to the wrong object. Git failed",
        "mean another asset. Git failed",
        "bad config");
    assertHas(clone.output(1, "build"), "Git failed");
    clone.ok("set", CRATE, "--scale", 2);
  }
}
