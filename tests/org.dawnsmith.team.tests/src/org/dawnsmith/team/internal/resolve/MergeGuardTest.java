package org.dawnsmith.team.internal.resolve;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Reverts;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.SavedSupplement;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.resolve.Repository.Driver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Merges by lines of which Git keeps no record. */
class MergeGuardTest {
  private static final RowKey ROCK = RowKey.parse("810B8008/StaticInstance/F0").orElseThrow();
  private static final RowKey CRATE = RowKey.parse("810B8006/Placement/30").orElseThrow();
  private static final RowKey LIGHT = RowKey.parse("810B8013/Light/200").orElseThrow();

  @TempDir Path temp;
  private Repository repository;

  @BeforeEach
  void makeRepository() {
    repository = Repository.create(temp.resolve("project"), Driver.NONE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "stash",
        "cherry-pick --no-commit theirs",
        "merge --squash theirs",
        "rebase theirs"
      })
  void aChangeOfOneInstalledObjectNeverGoesToAnother(String how) {
    assertEquals(0, scaleCrateAgainstItsRevert(repository.unguarded(), how));
    assertEquals(3f, values(ROCK).scale(), "What Git makes of it without the guard");

    repository = Repository.create(temp.resolve("guarded"), Driver.NONE);
    assertNotEquals(0, scaleCrateAgainstItsRevert(repository, how));
    assertFalse(repository.opens());
    assertEquals(List.of(), repository.resolve(Choices.NONE).conflicts());
    assertEquals(at(20), values(ROCK));
    assertEquals(Values.NONE.withScale(3f), values(CRATE));
    assertEquals("", repository.git("ls-files", "--unmerged"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"stash", "pick", "committed pick"})
  void theFirstGuardIsTracedIntoABranchThatAnotherEditorMade(String how) throws IOException {
    repository.unguarded().diverge(ObjectEdits.set(ROCK, at(20)), ObjectEdits.set(CRATE, at(1)));
    Files.delete(repository.root().resolve(".git/info/exclude"));
    Files.delete(repository.root().resolve(ProjectFolder.SUPPLEMENT));
    repository.git("checkout", "theirs");
    repository.perform(ObjectEdits.set(CRATE, Values.NONE.withScale(3f)));
    if (how.equals("stash")) {
      repository.git("stash");
      repository.git("checkout", "main");
      repository.git("stash", "pop");
    } else {
      repository.commit("Scale");
      repository.git("checkout", "main");
      repository.git("cherry-pick", "--no-commit", "theirs");
    }
    if (how.startsWith("committed")) {
      repository.commit("In other words");
    }
    assertEquals(3f, values(ROCK).scale(), "Git sees no conflict");
    assertTrue(repository.fault().orElseThrow().message().contains(ROCK.toString()));
    repository.resolve(Choices.NONE);
    assertEquals(List.of(at(20), Values.NONE.withScale(3f)), List.of(values(ROCK), values(CRATE)));
    assertEquals(Optional.empty(), repository.fault());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGroupOfNewObjectsIsGuardedUntilItIsUndone(boolean hasOnlyStudioEdited) {
    var made = new ArrayList<RowKey>();
    Operation copy = Additions.copy(ROCK, at(1), made::add);
    if (hasOnlyStudioEdited) {
      repository.performInStudio(copy);
    } else {
      repository.perform(copy);
    }
    repository.commit("Start");

    repository.perform(Groups.create("Wall", Members.of(made.getFirst())));
    assertTrue(repository.git("diff", "HEAD").contains("+  \"mergeGuard\""));
    Project.open(repository.root(), Repository.GAME).undo(Progress.none());

    assertEquals("", repository.git("status", "--short"));
  }

  @Test
  void aConflictThatGitDidNotSeeHoldsTheManifestAndCanBeGivenUp() {
    var made = new ArrayList<RowKey>();
    repository.perform(Additions.copy(ROCK, at(1).withScale(1f), made::add));
    RowKey first = made.getFirst();
    repository.diverge(
        Operation.all(
            "",
            List.of(
                Additions.remove(List.of(first)),
                Additions.copy(ROCK, at(20).withScale(1f), made::add))),
        ObjectEdits.set(first, Values.NONE.withScale(3f)));
    assertEquals(1, repository.attempt("merge", "theirs").code());
    assertEquals("dawnsmith.json", repository.git("diff", "--name-only", "--diff-filter=U"));
    assertEquals(
        List.of(first.toString()),
        repository.resolve(Choices.NONE).conflicts().stream().map(Conflict::key).toList());
    assertNotEquals(0, repository.attempt("commit", "--no-edit").code());
    repository.git("merge", "--abort");

    repository.attempt("cherry-pick", "--no-commit", "theirs");
    repository.resolve(Choices.of(Side.THEIRS, repository.resolve(Choices.NONE).conflicts()));
    assertEquals(List.of(3f, 1f), List.of(values(first).scale(), values(made.getLast()).scale()));
  }

  @Test
  void aMergeThatCannotBeTracedIsRefusedAndLeftAsItIs() {
    scaleCrateAgainstItsRevert(repository, "cherry-pick --no-commit theirs");
    String edited = editByHand("\"scale\": 3", "\"scale\": 4");
    assertRefused(() -> repository.resolve(Choices.NONE), "git diff HEAD");
    assertEquals(edited, Folders.text(repository.root().resolve(ProjectFolder.MANIFEST)));
  }

  @Test
  void workThatWasStagedBeforeAStashPopIsKept() {
    repository.perform(ObjectEdits.set(CRATE, at(1)));
    repository.commit("Start");
    repository.perform(ObjectEdits.set(CRATE, Values.NONE.withScale(3f)));
    repository.git("stash");
    repository.perform(replaceCrate());
    repository.commit("Replace");
    repository.perform(ObjectEdits.name(LIGHT, "Staged"));
    repository.git("add", "--all");
    repository.attempt("stash", "pop");

    assertEquals(List.of(), repository.resolve(Choices.NONE).conflicts());

    assertEquals(List.of(at(20), Values.NONE.withScale(3f)), List.of(values(ROCK), values(CRATE)));
    assertEquals(Optional.of("Staged"), repository.manifest().nameOf(LIGHT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"main theirs", "theirs main"})
  void markersThatAreSettledByHandHideNothingOutsideThem(String branches) {
    repository.perform(ObjectEdits.set(CRATE, at(1)));
    repository.diverge(replaceCrate(), ObjectEdits.set(CRATE, Values.NONE.withScale(3f)));
    for (String branch : branches.split(" ")) {
      repository.git("checkout", branch);
      editByHand("\"Team\"", "\"" + branch + "\"");
      repository.commit("Rename");
    }
    repository.attempt("merge", branches.split(" ")[0]);
    assertTrue(editByHand("(?s)<{7}.*?\n(.*?)={7}.*?>{7}.*?\n", "$1").contains("\"scale\": 3"));

    repository.resolve(Choices.of(Side.OURS, repository.resolve(Choices.NONE).conflicts()));

    assertEquals(List.of(at(20), Values.NONE.withScale(3f)), List.of(values(ROCK), values(CRATE)));
  }

  @Test
  void aMergeCommitWithOtherEditsIsCheckedByObject() {
    scaleCrateAgainstItsRevert(repository.unguarded(), "merge --no-commit theirs");
    repository.perform(ObjectEdits.set(ROCK, at(21)));
    repository.perform(ObjectEdits.set(LIGHT, Values.NONE.withScale(3f)));
    repository.commit("Merge");

    assertTrue(repository.fault().orElseThrow().message().contains(ROCK.toString()));
    repository.resolve(Choices.NONE);

    Values scaled = Values.NONE.withScale(3f);
    assertEquals(
        List.of(at(21), scaled, scaled), List.of(values(ROCK), values(CRATE), values(LIGHT)));
    assertEquals(Optional.empty(), repository.fault());
  }

  @Test
  void aStashOfAFirstMoveNeverGoesToAnotherObject() {
    repository.diverge(ObjectEdits.set(ROCK, at(20)), ObjectEdits.set(CRATE, at(1)));
    repository.git("checkout", "theirs");
    repository.perform(ObjectEdits.set(CRATE, Values.NONE.withScale(3f)));
    repository.git("stash");
    repository.git("checkout", "main");

    assertEquals(1, repository.attempt("stash", "pop").code());
    assertFalse(repository.opens());
    repository.resolve(Choices.NONE);
    assertEquals(List.of(at(20), Values.NONE.withScale(3f)), List.of(values(ROCK), values(CRATE)));
  }

  @ParameterizedTest
  @ValueSource(strings = {".", "mods/a [b] \u00e9"})
  void aCloneThatRelease1SetUpStillMergesByItself(String folder) {
    Path root = temp.resolve("old");
    repository = Repository.create(root, Driver.WORKING);
    Path project = root.resolve(folder).normalize();
    if (!project.equals(root)) {
      Project.create(project, "Team", null, Repository.GAME);
    }
    Folders.write(
        project.resolve(".gitattributes"),
        "/sunrise.project.json merge=dawnsmith diff=dawnsmith\n/deltas/** binary\n/assets/** binary\n");
    Path own = Folders.write(root.resolve(".git/info/attributes"), "*.lua -diff");
    var inside = new Repository(project);
    inside.diverge(ObjectEdits.set(CRATE, at(1)), ObjectEdits.set(LIGHT, at(2)));

    repository.git("merge", "theirs");

    assertEquals(2, inside.manifest().edits().size());
    assertEquals("", repository.git("status", "--porcelain"));
    List<String> lines = Folders.text(own).lines().toList();
    assertEquals(List.of("*.lua -diff", 2), List.of(lines.getFirst(), lines.size()));
  }

  @Test
  void anUntrackedProjectHasNoGuardAndGoingBackLeavesGitNothingToShow() {
    repository.perform(ObjectEdits.set(CRATE, at(1)));
    assertEquals("", SavedSupplement.in(repository.root()).content().guard());
    for (int round = 0; round < 2; round++) {
      repository.commit("More");
      Project project = Project.open(repository.root(), Repository.GAME);
      project.perform(ObjectEdits.set(CRATE, at(5 + round)), Progress.none());
      assertTrue(repository.git("diff", "--name-only").contains("dawnsmith.json"));
      project.undo(Progress.none());
      assertEquals("", repository.git("status", "--porcelain"));
      project.redo(Progress.none());
    }
  }

  @Test
  void aCheckThatGitCannotAnswerFails() throws IOException {
    repository.diverge(ObjectEdits.set(CRATE, at(1)), ObjectEdits.name(LIGHT, "Lamp"));
    assertEquals(Optional.empty(), repository.fault());
    String parent = repository.git("rev-parse", "HEAD^");
    Files.delete(
        repository
            .root()
            .resolve(".git/objects/" + parent.substring(0, 2) + "/" + parent.substring(2)));
    Problem fault = repository.fault().orElseThrow();
    assertTrue(fault.isError() && fault.message().contains("Git failed"), fault.message());
  }

  /** One side scales the crate, and the other reverts it and moves the rock. */
  private static int scaleCrateAgainstItsRevert(Repository clone, String how) {
    clone.perform(ObjectEdits.set(CRATE, at(1)));
    Operation scale = ObjectEdits.set(CRATE, Values.NONE.withScale(3f));
    Operation replace = replaceCrate();
    if (!how.equals("stash")) {
      clone.diverge(replace, scale);
      return clone.attempt(how.split(" ")).code();
    }
    clone.commit("Start");
    clone.perform(scale);
    clone.git("stash");
    clone.perform(replace);
    clone.commit("Replace");
    return clone.attempt("stash", "pop").code();
  }

  private static Operation replaceCrate() {
    return Operation.all("", List.of(Reverts.of(Members.of(CRATE)), ObjectEdits.set(ROCK, at(20))));
  }

  private String editByHand(String pattern, String replacement) {
    Path manifest = repository.root().resolve(ProjectFolder.MANIFEST);
    return Folders.text(
        Folders.write(manifest, Folders.text(manifest).replaceAll(pattern, replacement)));
  }

  private static Values at(float x) {
    return Values.NONE.withPosition(new Vec3(x, 0, 0));
  }

  private Values values(RowKey key) {
    return repository.manifest().edits().get(key.toString()).values();
  }
}
