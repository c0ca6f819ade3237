package org.dawnsmith.team.internal.resolve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.internal.Operation;
import org.dawnsmith.editing.internal.operations.Additions;
import org.dawnsmith.editing.internal.operations.Groups;
import org.dawnsmith.editing.internal.operations.Members;
import org.dawnsmith.editing.internal.operations.ObjectEdits;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.team.internal.merge.Conflict;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.resolve.Repository.Driver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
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
    repository = Repository.create(temp.resolve("project"), Driver.NONE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"merge", "rebase", "cherry-pick", "merge --squash"})
  void aChangeThatGitGaveToAnotherObjectIsFoundAndTakenBack(String command) {
    repository.perform(copyAt(1));
    RowKey first = made.getFirst();
    repository.diverge(
        Operation.all("", List.of(Additions.remove(List.of(first)), copyAt(20))),
        ObjectEdits.set(first, Values.NONE.withScale(3f)));
    repository.git((command + " theirs").split(" "));
    repository.attempt("commit", "--no-edit");
    assertEquals(3f, scaleOf(made.getLast()), "Git sees no conflict");

    assertTrue(repository.fault().orElseThrow().message().contains(made.getLast().toString()));
    List<Conflict> conflicts = repository.resolve(Choices.NONE).conflicts();
    assertEquals(List.of(first.toString()), conflicts.stream().map(Conflict::key).toList());
    repository.resolve(Choices.of(command.equals("rebase") ? Side.OURS : Side.THEIRS, conflicts));

    assertEquals(List.of(3f, 1f), List.of(scaleOf(first), scaleOf(made.getLast())));
    assertEquals(Optional.empty(), repository.fault());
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
