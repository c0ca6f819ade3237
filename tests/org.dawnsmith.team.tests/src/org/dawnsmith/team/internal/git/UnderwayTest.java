package org.dawnsmith.team.internal.git;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.team.internal.merge.Side;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a terminal has begun is finished or aborted in the IDE. */
class UnderwayTest {
  private static final String LATER = "scripts/later.lua";

  private Desk desk;

  @BeforeEach
  void create(@TempDir Path temp) {
    desk = Desk.create(temp);
    desk.diverge(
        () -> desk.write(Desk.SCRIPT, "mine\n"), () -> desk.write(Desk.SCRIPT, "others\n"));
    desk.write(Desk.SCRIPT, "mine again\n");
    desk.write(LATER, "committed");
    desk.commit();
    desk.git("config", "pull.rebase", "true");
  }

  @ParameterizedTest
  @CsvSource({"pull . theirs", "rebase --apply theirs"})
  void abortingARebaseKeepsCopiesOfAllThatGitOverwrites(String command) {
    Map<String, String> before = desk.hashes();
    stop(command, Underway.REBASE);
    desk.editBytes(2);
    desk.write(Desk.NOTES, "edited meanwhile");
    desk.write(LATER, "untracked for now");
    var work = new Uncommitted(desk.project());
    assertRefused(() -> work.discard(Set.of(Desk.SCRIPT), Desk.NONE), "abort the rebase");

    Path copies = work.abort(Desk.NONE).resolve("my mod");

    assertEquals(before, desk.hashes());
    assertEquals("## main", desk.git("status", "--porcelain", "--branch"));
    assertEquals("edited meanwhile", Folders.text(copies.resolve(Desk.NOTES)));
    assertEquals("untracked for now", Folders.text(copies.resolve(LATER)));
  }

  @ParameterizedTest
  @CsvSource({"cherry-pick theirs,CHERRY_PICK", "revert HEAD^,REVERT"})
  void abortingAPickLeavesOtherWork(String command, Underway kind) {
    desk.write(Desk.NOTES, "unfinished");
    Map<String, String> before = desk.hashes();
    stop(command, kind);
    desk.write(Desk.SCRIPT, "half settled");

    new Uncommitted(desk.project()).abort(Desk.NONE);

    assertEquals(before, desk.hashes());
    assertEquals(Optional.empty(), Underway.in(desk.project()));
  }

  @Test
  void aRebaseGoesOnFromConflictToConflict() {
    stop("pull . theirs", Underway.REBASE);
    desk.write("draft.txt", "draft");
    assertRefused(this::proceed, "waiting for conflicts");
    take(Side.OURS);
    proceed();
    take(Side.THEIRS);
    desk.write(Desk.NOTES, "adapted");
    proceed();

    assertEquals("main", desk.git("branch", "--show-current"));
    assertEquals(desk.git("rev-parse", "theirs"), desk.git("rev-parse", "HEAD^"));
    assertEquals("mine again\n", desk.text(Desk.SCRIPT));
    assertEquals("adapted", desk.text(Desk.NOTES));
    assertEquals("?? draft.txt;", desk.status());
  }

  @ParameterizedTest
  @CsvSource({"OURS,mine again", "THEIRS,others"})
  void aPickIsFinishedEvenIfNothingIsLeftOfIt(Side side, String text) {
    desk.write(Desk.NOTES, "unfinished");
    stop("cherry-pick theirs", Underway.CHERRY_PICK);
    take(side);
    proceed();

    assertEquals(Optional.empty(), Underway.in(desk.project()));
    assertEquals(text, desk.git("show", "HEAD:my mod/" + Desk.SCRIPT));
    assertEquals(" M notes [1].txt;", desk.status());
  }

  @Test
  void abortingARebaseKeepsCopiesOfWhatItsEarlierStepsCommitted() {
    stop("pull . theirs", Underway.REBASE);
    take(Side.OURS);
    desk.write(Desk.NOTES, "adapted");
    proceed();

    Path copies = new Uncommitted(desk.project()).abort(Desk.NONE).resolve("my mod");

    assertEquals("adapted", Folders.text(copies.resolve(Desk.NOTES)));
    assertEquals("", desk.status());
  }

  @Test
  void aPatchThatDidNotApplyIsNotSkipped() {
    desk.git("format-patch", "-1", "theirs", "--output=.git/theirs.patch");
    stop("am .git/theirs.patch", Underway.PATCHES);

    assertRefused(this::proceed, "Git failed");

    assertEquals(Optional.of(Underway.PATCHES), Underway.in(desk.project()));
  }

  private void stop(String command, Underway kind) {
    assertRefused(() -> desk.git(command.split(" ")), "Git failed");
    assertEquals(Optional.of(kind), Underway.in(desk.project()));
  }

  private void take(Side side) {
    new FileMerge(desk.project(), FileConflict.in(desk.project()).getFirst()).take(side);
  }

  private void proceed() {
    new Committer(desk.project()).proceed(Desk.NONE);
  }
}
