package org.dawnsmith.team.internal.resolve;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.merge.Side;
import org.dawnsmith.team.internal.resolve.Repository.Driver;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GroupMergeTest {
  private static final RowKey TREE = RowKey.parse("810B8008/StaticInstance/F0").orElseThrow();
  private static final RowKey LIGHT = RowKey.parse("810B8013/Light/200").orElseThrow();
  private static final PartKey TRUNK =
      PartKey.parse("collision/810B8010/810B8011/336/810B800D/2/810B800E/0/-1/0/FFFFFFFF")
          .orElseThrow();

  private Repository repository;

  @BeforeEach
  void makeRepository(@TempDir Path temp) {
    repository = Repository.create(temp.resolve("project"), Driver.WORKING);
  }

  @ParameterizedTest
  @EnumSource
  void aGroupThatBothMovedIsOneConflictAndGoesWholeToEitherSide(Side side) {
    repository.perform(Groups.create("Old oak", new Members(List.of(TREE), List.of(TRUNK))));
    var turn = new Motion(Vec3.ZERO, Quat.fromEuler(new Vec3(0, 0, 90)), 1, null);
    repository.diverge(
        Groups.move("Old oak", Motion.by(new Vec3(5, 0, 0))), Groups.move("Old oak", turn));
    Manifest wanted =
        GitProject.open(repository.root()).manifestAt(side.of("main", "theirs")).orElseThrow();
    repository.attempt("merge", "theirs");

    assertEquals(List.of("Group \"Old oak\""), headings());
    assertRefused(repository::manifest, "Old oak");
    repository.resolve(new Choices(Map.of("Old oak", side), Set.of(), Optional.empty(), Set.of()));

    assertEquals(wanted, repository.manifest());
  }

  @Test
  void aGroupThatOneSideMovedIsCombinedWithOtherBytesOfItsShape() {
    repository.perform(Groups.create("Old oak", new Members(List.of(TREE), List.of(TRUNK))));
    int padding = Repository.GAME.installation().read(TRUNK.shape()).length() - 1;
    Operation patch = ByteEdits.patch(TRUNK.shape(), Map.of(padding, (byte) 0x55));
    repository.diverge(Groups.move("Old oak", Motion.by(new Vec3(5, 0, 0))), patch);
    repository.perform(patch);
    Manifest oneAfterTheOther = repository.manifest();
    repository.git("reset", "--hard");
    repository.git("clean", "--force", "deltas");
    repository.attempt("merge", "theirs");

    assertEquals(List.of(), headings());
    assertEquals(oneAfterTheOther, repository.manifest());
  }

  @Test
  void changesOfDifferentMembersMerge() {
    repository.perform(Groups.create("Lamp", Members.of(TREE, LIGHT)));
    Values twice = Values.NONE.withScale(2f);
    repository.diverge(ObjectEdits.set(TREE, twice), ObjectEdits.set(LIGHT, twice));

    repository.git("merge", "theirs");

    assertEquals(2, repository.manifest().edits().size());
  }

  @ParameterizedTest
  @EnumSource
  void twoNewGroupsWithOneNameConflictAndCanBothBeKept(Driver driver, @TempDir Path temp) {
    repository = Repository.create(temp.resolve("other"), driver).unguarded();
    // Far apart in the file, so that Git sees no conflict between their lines.
    repository.perform(
        Groups.create("m", "Between", Members.of(RowKey.parse("810B8006/Placement/30").get())));
    repository.diverge(
        Groups.create("a", "Crates", Members.of(TREE)),
        Groups.create("z", "Crates", Members.of(LIGHT)));
    repository.attempt("merge", "theirs");

    assertNotEquals(Optional.empty(), repository.fault());
    assertEquals(List.of("Group \"Crates\""), headings());
    repository.resolve(new Choices(Map.of(), Set.of("Crates"), Optional.empty(), Set.of()));

    Manifest merged = repository.manifest();
    assertEquals(List.of(TREE.toString()), Groups.find(merged, "Crates").keys());
    assertEquals(List.of(LIGHT.toString()), Groups.find(merged, "Crates 2").keys());
    assertEquals(Optional.empty(), repository.fault());
  }

  @ParameterizedTest
  @CsvSource({"false, both", "true, both", "false, theirs"})
  void twoGroupsOfNewObjectsWithOneNameConflict(boolean withInstalled, String choice) {
    RowKey first = copy(1);
    RowKey second = copy(2);
    Members ours = withInstalled ? Members.of(TREE, first) : Members.of(first);
    Members theirs = withInstalled ? Members.of(LIGHT, second) : Members.of(second);
    repository.diverge(Groups.create("Wall", ours), Groups.create("Wall", theirs));

    assertEquals(1, repository.attempt("merge", "theirs").code());
    assertEquals(1, headings().size(), headings().toString());
    repository.resolve(
        choice.equals("both")
            ? new Choices(Map.of(), Set.of("Wall"), Optional.empty(), Set.of())
            : new Choices(Map.of("Wall", Side.THEIRS), Set.of(), Optional.empty(), Set.of()));

    List<String> names = List.of("Wall", "Wall 2");
    List<Members> wanted = choice.equals("both") ? List.of(ours, theirs) : List.of(theirs, ours);
    for (int i = 0; i < 2; i++) {
      assertEquals(
          wanted.get(i).objects().stream().map(RowKey::toString).collect(Collectors.toSet()),
          Set.copyOf(Groups.find(repository.manifest(), names.get(i)).keys()));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "WORKING, OURS, both",
    "WORKING, THEIRS, both",
    "WORKING, OURS, theirs",
    "WORKING, THEIRS, theirs",
    "NONE, OURS, both"
  })
  void aGroupOfNewObjectsConflictsWithANamesakeOfInstalledObjects(
      Driver driver, Side withNew, String choice, @TempDir Path temp) {
    repository = Repository.create(temp.resolve("other"), driver);
    RowKey copy = copy(1);
    Operation ofNew = Groups.create("Wall", Members.of(copy));
    Operation ofInstalled = Groups.create("Wall", Members.of(LIGHT));
    repository.diverge(withNew.of(ofNew, ofInstalled), withNew.of(ofInstalled, ofNew));

    assertEquals(1, repository.attempt("merge", "theirs").code());
    assertEquals(1, headings().size(), headings().toString());
    repository.resolve(
        choice.equals("both")
            ? new Choices(Map.of(), Set.of("Wall"), Optional.empty(), Set.of())
            : new Choices(Map.of("Wall", Side.THEIRS), Set.of(), Optional.empty(), Set.of()));

    boolean newKeepsName = withNew == (choice.equals("both") ? Side.OURS : Side.THEIRS);
    Manifest merged = repository.manifest();
    assertEquals(
        List.of(copy.toString()), Groups.find(merged, newKeepsName ? "Wall" : "Wall 2").keys());
    assertEquals(
        List.of(LIGHT.toString()), Groups.find(merged, newKeepsName ? "Wall 2" : "Wall").keys());
    assertEquals("", repository.git("diff", "--name-only"));
    assertFalse(repository.resolver().hasWork());
  }

  @Test
  void aGroupOfNewObjectsMayTakeTheNameOfOneThatItsSideHasDeleted() {
    RowKey copy = copy(1);
    repository.perform(Groups.create("Wall", Members.of(LIGHT)));
    repository.diverge(
        ObjectEdits.set(copy, Values.NONE.withScale(2f)),
        Operation.all(
            "", List.of(Groups.leave(Members.of(LIGHT)), Groups.create("Wall", Members.of(copy)))));

    repository.git("merge", "theirs");

    assertEquals(List.of(copy.toString()), Groups.find(repository.manifest(), "Wall").keys());
  }

  @Test
  void aGroupOfNewObjectsMayTakeTheNameOfOneThatStudioHasDeleted() {
    RowKey copy = copy(1);
    RowKey other = copy(2);
    repository.perform(Groups.create("Wall", Members.of(LIGHT)));
    repository.performInStudio(Groups.leave(Members.of(LIGHT)));
    repository.diverge(
        Groups.create("Wall", Members.of(copy)), Groups.create("Floor", Members.of(other)));
    repository.git("merge", "theirs");

    assertEquals(List.of(copy.toString()), Groups.find(repository.manifest(), "Wall").keys());
  }

  @Test
  void aNamesakeFromStudioIsReportedAndRenamed() {
    RowKey copy = copy(1);
    repository.diverge(
        Groups.create("Wall", Members.of(copy)), Groups.create("Wall", Members.of(LIGHT)));
    repository.git("checkout", "theirs", "--", "sunrise.project.json");
    String warning = Validators.check(repository.manifest()).getFirst().message();
    assertTrue(warning.contains("named \"Wall\"; run \"dawnsmith resolve\""), warning);
    assertTrue(repository.resolver().hasWork());

    assertEquals(
        List.of(
            "Kept both groups named \"Wall\"; the one with installed objects is now \"Wall 2\""),
        repository.resolve(Choices.NONE).done());

    assertEquals(List.of(copy.toString()), Groups.find(repository.manifest(), "Wall").keys());
    assertEquals(List.of(LIGHT.toString()), Groups.find(repository.manifest(), "Wall 2").keys());
    assertFalse(repository.resolver().hasWork());
  }

  @Test
  void aGroupKeepsItsNameIfOneSideEmptiesItAndTheOtherAddsANewObject() {
    RowKey first = copy(1);
    RowKey second = copy(2);
    repository.perform(Groups.create("Wall", Members.of(first)));
    repository.diverge(Additions.remove(List.of(first)), Groups.add("Wall", Members.of(second)));

    repository.git("merge", "theirs");

    assertEquals(List.of(second.toString()), Groups.find(repository.manifest(), "Wall").keys());
  }

  @Test
  void bothCannotBeKeptOfOneObjectsTwoGroups() {
    repository.diverge(
        Groups.create("Crates", Members.of(TREE)),
        Groups.create("Crates", Members.of(TREE, LIGHT)));
    repository.attempt("merge", "theirs");

    assertRefused(
        () -> repository.resolve(Choices.keepingBoth(repository.resolver().read().conflicts())),
        "take a side");
  }

  private RowKey copy(float x) {
    var made = new ArrayList<RowKey>();
    repository.perform(
        Additions.copy(TREE, Values.NONE.withPosition(new Vec3(x, 0, 0)), made::add));
    return made.getFirst();
  }

  private List<String> headings() {
    return repository.resolve(Choices.NONE).conflicts().stream()
        .map(conflict -> conflict.heading().split(",")[0])
        .toList();
  }
}
