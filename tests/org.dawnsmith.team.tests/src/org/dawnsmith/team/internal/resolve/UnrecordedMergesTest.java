package org.dawnsmith.team.internal.resolve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.resolve.Repository.Driver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** We replace a copy with another, while they scale the first. One side edits only in Studio. */
class UnrecordedMergesTest {
  private static final RowKey ROCK = RowKey.parse("810B8008/StaticInstance/F0").orElseThrow();
  private static final RowKey LIGHT = RowKey.parse("810B8013/Light/200").orElseThrow();

  private final List<RowKey> made = new ArrayList<>();
  private Repository repository;

  @BeforeEach
  void start(@TempDir Path temp) {
    repository = Repository.create(temp.resolve("project"), Driver.NONE);
    repository.commit("Empty");
    repository.perform(copyAt(1));
    repository.commit("Start");
  }

  @ParameterizedTest
  @CsvSource({
    "squash, THEIRS, commit",
    "squash, OURS, edit and commit",
    "pick, THEIRS, nothing",
    "pick, OURS, commit",
    "stash, THEIRS, edit",
    "stash, OURS, nothing",
    "stash, OURS, edit and commit",
    "autostash, THEIRS, nothing",
    "revert, OURS, commit"
  })
  void aChangeThatWentToAnotherObjectIsFoundAndTakenBack(String way, Side inStudio, String then) {
    mergeWrongly(way, inStudio);
    assertEquals(3f, scaleOf(made.getLast()), "Git sees no conflict");
    if (then.contains("edit")) {
      repository.perform(scale(LIGHT, 7));
    }
    if (then.contains("commit")) {
      repository.commit("In my own words");
    }

    assertTrue(repository.fault().orElseThrow().message().contains(made.getLast().toString()));
    repository.resolve(Choices.of(Side.OURS, repository.resolve(Choices.NONE).conflicts()));

    assertEquals(1f, scaleOf(made.getLast()));
    assertEquals(then.contains("edit") ? 2 : 1, repository.manifest().edits().size());
    assertEquals(Optional.empty(), repository.fault());
    repository.commit("Resolved");
    repository.perform(scale(made.getLast(), 3));
    assertEquals(Optional.empty(), repository.fault(), "Now it is meant");
  }

  @ParameterizedTest
  @CsvSource({"squash, THEIRS", "pick, OURS"})
  void aMistakeIsStillFoundOnceItsBranchIsMerged(String way, Side inStudio) {
    mergeWrongly(way, inStudio);
    repository.commit("In my own words");
    mergeKeepingOurs();
    repository.git("branch", "--delete", "theirs");

    assertIsTakenBack();
  }

  @Test
  void aMistakeIsFollowedThroughARebase() {
    mergeWrongly("stash", Side.THEIRS);
    repository.commit("Popped");
    repository.git("checkout", "-b", "ahead", "HEAD^");
    edit(false, ObjectEdits.name(LIGHT, "Lamp"));
    repository.commit("Ahead");
    repository.git("rebase", "ahead", "main");

    assertIsTakenBack();
  }

  @Test
  void aMistakeIsFoundAfterAConflictElsewhereWasSettledByHand() throws IOException {
    repository.perform(ObjectEdits.name(LIGHT, "Light"));
    repository.commit("Named");
    edit(true, Operation.all("", List.of(scale(made.getFirst(), 3), ObjectEdits.name(LIGHT, "A"))));
    repository.git("stash");
    edit(false, ObjectEdits.name(LIGHT, "B"));
    replace(false);
    assertEquals(1, repository.attempt("stash", "pop").code());
    Path file = repository.root().resolve("sunrise.project.json");
    Files.writeString(
        file, Files.readString(file).replaceAll("(?s)<{7}.*?={7}\n|>{7}[^\n]*\n", ""));
    repository.commit("By hand");

    assertIsTakenBack();
  }

  @Test
  void aMistakeIsFoundAfterTheGuardWasSettledByHand() {
    edit(false, scale(made.getFirst(), 3));
    repository.git("stash");
    replace(false);
    assertEquals(1, repository.attempt("stash", "pop").code());
    repository.git("checkout", "--theirs", "dawnsmith.json");
    repository.git("add", "--all");

    String stash = repository.git("rev-parse", "--short=7", "stash");
    assertTrue(repository.fault().orElseThrow().message().contains("stash or commit " + stash));
    assertIsTakenBack();
  }

  @Test
  void aSaveThatLeavesTheManifestAsGitMadeItExcusesNothing() {
    edit(true, ObjectEdits.name(ROCK, "Rock"));
    mergeWrongly("stash", Side.THEIRS);
    repository.perform(ObjectEdits.name(ROCK, "Stone"));
    repository.perform(ObjectEdits.name(ROCK, "Rock"));

    assertIsTakenBack();
  }

  @Test
  void mergesThatWentWellHideNoEarlierMistake() {
    mergeWrongly("squash", Side.THEIRS);
    repository.commit("In my own words");
    repository.git("checkout", "-b", "names");
    for (int i = 0; i < 7; i++) {
      edit(true, ObjectEdits.name(LIGHT, "Lamp"));
      repository.commit("Step " + i);
    }
    repository.git("checkout", "main");
    edit(true, ObjectEdits.set(made.getLast(), Values.NONE.withPosition(new Vec3(30, 0, 0))));
    repository.commit("Moved");
    repository.git("merge", "--squash", "names");
    repository.commit("The names");

    assertTrue(repository.fault().orElseThrow().message().contains("no record of that merge"));
    assertIsTakenBack();
  }

  @ParameterizedTest
  @ValueSource(strings = {"amend", "stash", "revert"})
  void workThatThisBranchOnceHadIsNotMergedByALaterEditOfTheSameLines(String way) {
    edit(true, scale(made.getFirst(), 3));
    if (way.equals("stash")) {
      repository.git("stash");
      repository.git("stash", "pop");
    }
    repository.commit("Larger");
    if (way.equals("amend")) {
      repository.git("commit", "--amend", "--message", "Much larger");
    } else if (way.equals("revert")) {
      edit(true, scale(made.getFirst(), 1));
      repository.commit("Smaller");
      repository.git("revert", "--no-edit", "HEAD");
    }
    replace(true);
    edit(true, scale(made.getLast(), 3));

    assertEquals(Optional.empty(), repository.fault());
  }

  @Test
  void aValueThatIsSetHereIsNotTakenForThatOfAnUnmergedBranch() {
    diverge(Side.THEIRS);
    repository.perform(scale(made.getLast(), 3));

    assertEquals(Optional.empty(), repository.fault());
    repository.commit("The same size");
    assertEquals(Optional.empty(), repository.fault());
    mergeKeepingOurs();
    assertEquals(Optional.empty(), repository.fault());
  }

  @Test
  void theSameLinesAreNoMergeWhereGitWouldHaveMergedRightly() {
    repository.perform(copyAt(2));
    repository.commit("Another copy");
    repository.git("checkout", "-b", "theirs");
    edit(true, scale(made.getFirst(), 3));
    repository.commit("Theirs");
    repository.git("checkout", "main");
    edit(true, ObjectEdits.name(LIGHT, "Lamp"));
    repository.commit("Ours");
    edit(true, scale(made.getLast(), 3));

    assertEquals(Optional.empty(), repository.fault());
  }

  private void assertIsTakenBack() {
    assertEquals(3f, scaleOf(made.getLast()));
    assertTrue(repository.fault().orElseThrow().message().contains(made.getLast().toString()));
    repository.resolve(Choices.of(Side.OURS, repository.resolve(Choices.NONE).conflicts()));
    assertEquals(1f, scaleOf(made.getLast()));
    assertEquals(Optional.empty(), repository.fault());
  }

  /** With our lines where Git conflicts, so that nothing of Dawnsmith's sees this merge. */
  private void mergeKeepingOurs() {
    repository.git("merge", "-Xours", "theirs");
  }

  private void mergeWrongly(String way, Side inStudio) {
    switch (way) {
      case "stash" -> {
        edit(inStudio == Side.THEIRS, scale(made.getFirst(), 3));
        repository.git("stash");
        replace(inStudio == Side.OURS);
        repository.git("stash", "pop");
      }
      case "autostash" -> {
        repository.git("checkout", "-b", "ahead");
        replace(inStudio == Side.OURS);
        repository.git("checkout", "main");
        edit(inStudio == Side.THEIRS, scale(made.getFirst(), 3));
        repository.git("rebase", "--autostash", "ahead");
        repository.git("reflog", "expire", "--expire=all", "--all");
      }
      case "revert" -> {
        repository.perform(scale(made.getFirst(), 3));
        repository.commit("Larger");
        repository.perform(scale(made.getFirst(), 1));
        repository.commit("Smaller");
        replace(true);
        repository.git("revert", "--no-edit", "HEAD^");
      }
      default -> {
        diverge(inStudio);
        repository.git(
            way.equals("pick") ? "cherry-pick" : "merge",
            way.equals("pick") ? "--no-commit" : "--squash",
            way.equals("pick") ? "theirs^" : "theirs");
      }
    }
  }

  private void diverge(Side inStudio) {
    repository.git("checkout", "-b", "theirs");
    edit(inStudio == Side.THEIRS, scale(made.getFirst(), 3));
    repository.commit("Theirs");
    repository.commit("More");
    repository.git("checkout", "main");
    replace(inStudio == Side.OURS);
  }

  private void replace(boolean isInStudio) {
    Operation removal = Additions.remove(List.of(made.getFirst()));
    edit(isInStudio, Operation.all("", List.of(removal, copyAt(20))));
    repository.commit("Ours");
  }

  private void edit(boolean isInStudio, Operation operation) {
    if (isInStudio) {
      repository.performInStudio(operation);
    } else {
      repository.perform(operation);
    }
  }

  private Operation copyAt(float x) {
    return Additions.copy(
        ROCK, Values.NONE.withPosition(new Vec3(x, 0, 0)).withScale(1f), made::add);
  }

  private static Operation scale(RowKey key, float scale) {
    return ObjectEdits.set(key, Values.NONE.withScale(scale));
  }

  private Float scaleOf(RowKey key) {
    return repository.manifest().edits().get(key.toString()).values().scale();
  }
}
