package org.dawnsmith.team.internal.resolve;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.resolve.Repository.Driver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Groups that hold new objects, and so lie in both of a project's files. */
class WholeGroupsTest {
  private static final RowKey TREE = RowKey.parse("810B8008/StaticInstance/F0").orElseThrow();
  private static final RowKey LIGHT = RowKey.parse("810B8013/Light/200").orElseThrow();

  @TempDir Path temp;
  private Repository repository;
  private RowKey first;
  private RowKey second;
  private RowKey third;

  @ParameterizedTest
  @CsvSource({"WORKING, cherry-pick, THEIRS", "NONE, merge, OURS"})
  void aGroupWhosePlaceIsInDisputeGoesWholeToEitherSide(Driver driver, String command, Side side) {
    start(driver);
    repository.perform(Groups.create("Wall", Members.of(first, second, LIGHT)));

    assertTakes(
        side,
        command,
        Groups.move("Wall", Motion.by(new Vec3(5, 0, 0))),
        ObjectEdits.set(first, Values.NONE.withPosition(new Vec3(1, 0, 3))));
  }

  @ParameterizedTest
  @CsvSource({
    "WORKING, new, new, merge, THEIRS",
    "WORKING, new, installed, cherry-pick, OURS",
    "WORKING, installed, new, merge, THEIRS",
    "NONE, installed, new, cherry-pick, THEIRS",
    "WORKING, mixed, installed, merge, THEIRS"
  })
  void joiningADeletedGroupConflicts(
      Driver driver, String held, String joining, String command, Side side) {
    start(driver);
    Members members =
        switch (held) {
          case "new" -> Members.of(first, second);
          case "installed" -> Members.of(TREE);
          default -> Members.of(TREE, first);
        };
    repository.perform(Groups.create("Wall", members));

    assertTakes(
        side,
        command,
        Groups.delete("Wall"),
        Groups.add("Wall", Members.of(joining.equals("new") ? third : LIGHT)));
  }

  @Test
  void aNewNameIsNotHiddenByTheFirstInstalledMember() {
    start(Driver.WORKING);
    repository.perform(Groups.create("Wall", Members.of(first)));
    repository.diverge(Groups.add("Wall", Members.of(LIGHT)), Groups.rename("Wall", "Fence"));

    assertEquals(1, repository.attempt("merge", "theirs").code());
    String theirs = repository.resolver().read().conflicts().getFirst().theirs();
    assertTrue(theirs.contains("(" + first + ") is named \"Fence\""), theirs);
    take(Side.THEIRS);

    assertEquals(
        List.of(LIGHT.toString(), first.toString()),
        Groups.find(repository.manifest(), "Fence").keys());
  }

  @ParameterizedTest
  @CsvSource({"true, THEIRS, Pier, 2", "true, OURS, Wall, 1", "false, OURS, Pier, 1"})
  void aNewNameIsNotLostWithTheLastInstalledMember(
      boolean isInStudio, Side side, String name, int members) {
    start(Driver.WORKING);
    repository.perform(Groups.create("Wall", Members.of(LIGHT, first)));
    repository.commit("Start");
    repository.git("switch", "--create", "theirs");
    if (isInStudio) {
      repository.performInStudio(Groups.rename("Wall", "Pier"));
    } else {
      repository.perform(Groups.rename("Wall", "Pier"));
    }
    repository.commit("Theirs");
    repository.git("switch", "main");
    repository.perform(Groups.leave(Members.of(LIGHT)));
    repository.commit("Ours");

    assertEquals(1, repository.attempt("merge", "theirs").code());
    assertTrue(repository.resolver().read().conflicts().getFirst().theirs().endsWith("\"Pier\""));
    take(side);

    assertEquals(members, Groups.find(repository.manifest(), name).keys().size());
  }

  @ParameterizedTest
  @CsvSource({"WORKING, THEIRS", "NONE, OURS"})
  void renamingADeletedGroupConflicts(Driver driver, Side side) {
    start(driver);
    repository.perform(Groups.create("Wall", Members.of(LIGHT, first)));

    assertTakes(side, "merge", Groups.delete("Wall"), Groups.rename("Wall", "Pier"));
  }

  @Test
  void anObjectThatIsKeptAgainstItsDeletionStaysInItsGroup() {
    start(Driver.WORKING);
    repository.perform(Groups.create("Wall", Members.of(first)));

    assertTakes(
        Side.THEIRS,
        "merge",
        Additions.remove(List.of(first)),
        ObjectEdits.set(first, Values.NONE.withScale(2f)));
  }

  private void assertTakes(Side side, String command, Operation ours, Operation theirs) {
    repository.diverge(ours, theirs);
    repository.git("switch", side.of("main", "theirs"));
    Manifest wanted = repository.manifest();
    repository.git("switch", "main");

    assertEquals(1, repository.attempt(command, "theirs").code());
    take(side);

    assertEquals(wanted.groups(), repository.manifest().groups());
    assertEquals(wanted.edits(), repository.manifest().edits());
  }

  private void take(Side side) {
    assertEquals(1, repository.resolve(Choices.NONE).conflicts().size());
    repository.resolve(new Choices(Map.of(), Set.of(), Optional.of(side), Set.of()));
    assertEquals("", repository.git("diff", "--name-only"));
    assertFalse(repository.resolver().hasWork());
  }

  private void start(Driver driver) {
    repository = Repository.create(temp.resolve("project"), driver);
    first = copy(1);
    second = copy(2);
    third = copy(3);
  }

  private RowKey copy(float x) {
    var made = new ArrayList<RowKey>();
    repository.perform(
        Additions.copy(TREE, Values.NONE.withPosition(new Vec3(x, 0, 0)), made::add));
    return made.getFirst();
  }
}
