package org.dawnsmith.team.internal.resolve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.resolve.Repository.Driver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineMergesTest {
  private static final RowKey ROCK = RowKey.parse("810B8008/StaticInstance/F0").orElseThrow();
  private static final RowKey LIGHT = RowKey.parse("810B8013/Light/200").orElseThrow();
  private static final RowKey CRATE = RowKey.parse("810B8006/Placement/30").orElseThrow();

  private final List<RowKey> made = new ArrayList<>();
  private Repository repository;

  @BeforeEach
  void makeRepository(@TempDir Path temp) {
    repository = Repository.create(temp.resolve("project"), Driver.NONE).unguarded();
  }

  @ParameterizedTest
  @ValueSource(strings = {"merge", "rebase", "cherry-pick", "merge --squash"})
  void aChangeThatGitGaveToAnotherObjectIsFoundAndTakenBack(String command) {
    mergeWrongly(command);
    RowKey first = made.getFirst();

    assertTrue(repository.fault().orElseThrow().message().contains(made.getLast().toString()));
    List<Conflict> conflicts = repository.resolve(Choices.NONE).conflicts();
    assertEquals(List.of(first.toString()), conflicts.stream().map(Conflict::key).toList());
    repository.resolve(Choices.of(command.equals("rebase") ? Side.OURS : Side.THEIRS, conflicts));

    assertEquals(List.of(3f, 1f), List.of(scaleOf(first), scaleOf(made.getLast())));
    assertEquals(Optional.empty(), repository.fault());
  }

  @ParameterizedTest
  @ValueSource(strings = {"merge", "rebase", "cherry-pick", "merge --squash"})
  void laterCommitsDoNotHideAWrongMergeAndAreKept(String command) {
    mergeWrongly(command);
    RowKey heir = made.getLast();
    repository.git("commit", "--amend", "--no-edit");
    commitReadme();
    repository.perform(scale(LIGHT, 7));
    repository.commit("Another object");
    var place = new Vec3(20, 5, 0);
    repository.perform(ObjectEdits.set(heir, Values.NONE.withPosition(place)));
    repository.commit("Another value of the same object");
    repository.perform(scale(CRATE, 8));

    assertTrue(repository.fault().orElseThrow().message().contains(heir.toString()));
    Side deleting = command.equals("rebase") ? Side.THEIRS : Side.OURS;
    repository.resolve(Choices.of(deleting, repository.resolve(Choices.NONE).conflicts()));

    assertEquals(List.of(1f, 7f, 8f), List.of(scaleOf(heir), scaleOf(LIGHT), scaleOf(CRATE)));
    assertEquals(place, repository.manifest().edits().get(heir.toString()).values().position());
    assertEquals(Optional.empty(), repository.fault());
    repository.commit("Resolved");
    repository.perform(scale(heir, 3));
    assertEquals(Optional.empty(), repository.fault(), "Now it is meant");
  }

  @Test
  void aWrongMergeIsFoundInABranchThatWasPulled() {
    mergeWrongly("merge");
    repository.git("checkout", "-b", "local", "main^");
    repository.perform(ObjectEdits.name(CRATE, "Crate"));
    repository.commit("Local work");
    repository.git("merge", "main");

    repository.resolve(Choices.of(Side.OURS, repository.resolve(Choices.NONE).conflicts()));

    assertEquals(1f, scaleOf(made.getLast()));
    assertEquals(List.of("Crate"), List.copyOf(repository.manifest().names().values()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "merge --squash theirs",
        "merge --no-commit theirs",
        "merge third theirs",
        "merge --no-commit theirs third",
        "merge --squash third theirs"
      })
  void aMergeOfSeveralBranchesOrWithNoCommitYetIsChecked(String command) {
    divergeOverACopy();
    repository.git("checkout", "-b", "third", "main^");
    repository.perform(ObjectEdits.name(CRATE, "Crate"));
    repository.commit("Third");
    repository.git("checkout", "main");
    repository.git(command.split(" "));
    repository.perform(scale(LIGHT, 7));
    assertEquals(3f, scaleOf(made.getLast()), "Git sees no conflict");

    assertTrue(repository.fault().isPresent());
    repository.resolve(Choices.of(Side.OURS, repository.resolve(Choices.NONE).conflicts()));

    assertEquals(List.of(1f, 7f), List.of(scaleOf(made.getLast()), scaleOf(LIGHT)));
    assertEquals(command.contains("third") ? 1 : 0, repository.manifest().names().size());
    assertEquals(Optional.empty(), repository.fault());
  }

  @Test
  void aValueThatSomeoneHasSetSinceIsMeant() {
    mergeWrongly("merge");
    repository.perform(scale(made.getLast(), 5));

    assertEquals(Optional.empty(), repository.fault());
    assertFalse(repository.resolver().hasWork());
  }

  @Test
  void nothingShipsAWrongMergeAndTheQuickCheckDoesNotLook() {
    repository.perform(
        new Operation(
            "",
            draft ->
                draft.set(draft.manifest().withMod(ModDetails.of("dev.team", "1.0.0", "Team")))));
    mergeWrongly("merge");
    commitReadme();
    ProjectState state = Project.open(repository.root(), Repository.GAME).state();
    Problem fault = repository.fault().orElseThrow();

    assertTrue(repository.resolver().hasWork());
    assertTrue(Mods.LOCAL.check(state, Progress.none()).problems().contains(fault));
    assertFalse(Mods.LOCAL.checkQuickly(state, Progress.none()).problems().contains(fault));
    for (Executable shipping :
        List.<Executable>of(
            () -> Mods.LOCAL.build(state, BuildOptions.DEFAULT, Progress.none()),
            () -> Mods.LOCAL.pack(state, null, Progress.none()))) {
      assertEquals(fault, assertThrows(Refusal.class, shipping).problem());
    }
  }

  @Test
  void whatAPersonChangedInAMergeIsLeftAlone() {
    repository.perform(
        Operation.all("", List.of(scale(CRATE, 2), scale(ROCK, 3), scale(LIGHT, 4))));
    repository.diverge(scale(CRATE, 5), scale(LIGHT, 6));
    repository.git("merge", "--no-commit", "theirs");
    repository.perform(scale(ROCK, 5));
    repository.commit("Merge");

    assertEquals(Optional.empty(), repository.fault());
    assertEquals(List.of(), repository.resolve(Choices.NONE).done());
  }

  @Test
  void anObjectInTwoGroupsIsAConflictBetweenTheSidesThatPutItThere() {
    repository.perform(Groups.create("a", "First", Members.of(CRATE)));
    repository.perform(Groups.create("b", "Second", Members.of(LIGHT)));
    repository.diverge(
        Groups.add("Second", Members.of(ROCK)), Groups.add("First", Members.of(ROCK)));
    repository.git("merge", "theirs");
    assertTrue(repository.fault().orElseThrow().message().contains("dawnsmith resolve"));

    repository.resolve(Choices.of(Side.OURS, repository.resolve(Choices.NONE).conflicts()));

    assertEquals("Second", Groups.holding(repository.manifest(), ROCK).orElseThrow().name());
  }

  private void divergeOverACopy() {
    repository.perform(copyAt(1));
    RowKey first = made.getFirst();
    repository.diverge(
        Operation.all("", List.of(Additions.remove(List.of(first)), copyAt(20))), scale(first, 3));
  }

  /** We replace a copy with another, which gets the scale that they gave the first. */
  private void mergeWrongly(String command) {
    divergeOverACopy();
    repository.git((command + " theirs").split(" "));
    repository.attempt("commit", "--no-edit");
    assertEquals(3f, scaleOf(made.getLast()), "Git sees no conflict");
  }

  private void commitReadme() {
    Folders.write(repository.root().resolve("README.md"), "A mod");
    repository.commit("Describe the mod");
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
