package org.dawnsmith.editing;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.editing.operations.Reverts;
import org.dawnsmith.editing.operations.Transforms;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.api.Test;

/** The kinds of {@link SpawnPlugin}, through the operations that serve the built-in ones. */
class PluginKindsTest extends HarborProject {
  private static final Tag SET = SPAWN.source();

  @Test
  void aNewObjectIsKeyedNamedMovedAndBuilt() {
    RowKey copy = copy(SPAWN, at(1, 2, 3));
    perform(ObjectEdits.name(copy, "North"));
    perform(Transforms.move("Move", Members.of(copy), Motion.by(new Vec3(0, 0, 4))));

    assertEquals(
        copy, key("810b8014/spawnpoint/60/com.example.AddSpawn/%x".formatted(copy.addition())));
    assertEquals(game.read(SET).i32(SPAWN.offset() + SpawnPlugin.SET_NAME), (int) copy.addition());
    ObjectInfo reopened = Project.open(folder, ChosenGame.of(game)).state().object(copy);
    assertEquals(Optional.of("North"), reopened.name());
    assertEquals(new Vec3(1, 2, 7), reopened.worldPoses(NONE).getFirst().position());
    assertEquals(Set.of(Values.Field.POSITION, Values.Field.ROTATION), reopened.current().fields());
    assertTrue(
        Wording.of(reopened.edit().orElseThrow()).startsWith("added spawn point, position 1 2 7"));
    assertEquals(List.of("It joins the set of its source."), Caveats.of(manifest(), copy));
    assertEquals(new Vec3(1, 2, 7), positions(compiled(SET)).getFirst());
    assertEquals(positions(game.read(SET)).size() + 1, positions(compiled(SET)).size());
  }

  @Test
  void twoKindsAddToOneLayoutAndACopyKeepsItsKind() {
    var made = new ArrayList<RowKey>();
    perform(Additions.place(TEXT, SET, at(5, 5, 5), made::add));
    RowKey twin = copy(made.getFirst(), at(6, 6, 6));

    assertEquals(
        List.of("com.example.MarkSpawn", TEXT),
        List.of(twin.kind(), manifest().edits().get(twin.toString()).model()));
    assertEquals("com.example.AddSpawn", copy(SPAWN, Values.NONE).kind());
    assertRefusedAndUnchanged(
        ObjectEdits.set(twin, Values.NONE.withRotation(Quat.fromEuler(new Vec3(0, 0, 33)))),
        twin,
        "sets only position");
    assertRefusedAndUnchanged(
        Additions.copy(SPAWN, Values.NONE.withScale(2f), made::add), "no scale");
  }

  @Test
  void aRemovalIsUndoneAndReverted() {
    perform(Additions.remove(List.of(SPAWN)));

    assertEquals(Set.of(SPAWN + "/com.example.RemoveSpawn"), manifest().edits().keySet());
    assertTrue(project.state().object(SPAWN).isRemoved());
    assertFalse(
        positions(compiled(SET))
            .contains(game.read(SET).vec3(SPAWN.offset() + SpawnPlugin.POSITION)));
    assertFalse(perform(Additions.remove(List.of(SPAWN))));

    project.undo(NONE);
    assertEquals(game.read(SET), compiled(SET));
    project.redo(NONE);
    perform(Reverts.of(Members.of(SPAWN)));
    assertEquals(game.read(SET), compiled(SET));
  }

  @Test
  void everyRowKeepsItsKeyWhileTwoRulesShiftThem() {
    var expected = new HashMap<RowKey, Vec3>();
    TagData installed = game.read(SET);
    for (int offset : installed.array(SpawnPlugin.ROWS, SpawnPlugin.ROW_SIZE).offsets()) {
      expected.put(
          new RowKey(SET, SPAWN.layout(), offset), installed.vec3(offset + SpawnPlugin.POSITION));
    }
    var removed = new HashMap<RowKey, Vec3>();
    var known = new ArrayList<>(expected.keySet().stream().sorted().toList());
    var random = new Random(7);
    for (int step = 0; step < 60; step++) {
      RowKey key = known.get(random.nextInt(known.size()));
      // Few places, so that different objects often have the same bytes.
      var place = new Vec3(random.nextInt(2), 0, 0);
      Values there = Values.NONE.withPosition(place);
      int choice = random.nextInt(4);
      if (removed.containsKey(key)) {
        perform(Additions.restore(List.of(key)));
        expected.put(key, removed.remove(key));
      } else if (choice == 0) {
        known.add(copy(key, there));
        expected.put(known.getLast(), place);
      } else if (choice == 1) {
        perform(ObjectEdits.set(key, there));
        expected.put(key, place);
      } else if (key.isAddition()) {
        perform(Additions.remove(List.of(key)));
        known.remove(key);
        expected.remove(key);
      } else {
        perform(Additions.remove(List.of(key)));
        removed.put(key, expected.remove(key));
      }
      assertRowsAre(expected, removed);
    }
  }

  @Test
  void swappingWhichOfTwoEqualRowsIsRemovedReachesTheLaterRule() {
    RowKey first = new RowKey(SET, SPAWN.layout(), SPAWN.offset() - SpawnPlugin.ROW_SIZE);
    TagData installed = game.read(SET);
    updateGame(
        installed
            .edit()
            .put(first.offset(), installed.bytes(SPAWN.offset(), SpawnPlugin.ROW_SIZE))
            .toData(SET));
    RowKey copy = copy(SPAWN, at(1, 1, 1));
    perform(Additions.remove(List.of(first)));
    TagData before = result().catalog().read(SET);

    perform(
        Operation.all(
            "Swap", List.of(Additions.restore(List.of(first)), Additions.remove(List.of(SPAWN)))));

    assertEquals(before, result().catalog().read(SET));
    assertTrue(result().addedAndRemoved().rowOf(first).isPresent());
    assertEquals(Optional.empty(), result().addedAndRemoved().rowOf(SPAWN));
    assertEquals(List.of("Its source is removed."), result().notesAbout(copy));
    assertEquals(List.of(copy.toString()), result().warnings().stream().map(Problem::key).toList());
  }

  @Test
  void aKindWithNoRuleOrARuleThatHidesItsRowsIsRefused() {
    assertRefusedAndUnchanged(Additions.remove(List.of(TRIGGER)), "com.example.Unbuilt", "no rule");
    assertRefusedAndUnchanged(
        Additions.remove(List.of(SLOT)), "com.example.Silent", "identifyRows");
  }

  @Test
  void aLayoutSaysWhyItsObjectsCannotBeCopiedRemovedOrGrouped() {
    assertRefusedAndUnchanged(
        Additions.copy(TRIGGER, Values.NONE, key -> {}), TRIGGER, "needs a slot");
    assertRefusedAndUnchanged(Additions.remove(List.of(LIGHT)), LIGHT, "cannot be removed");
    assertRefusedAndUnchanged(
        Groups.create("Gate", Members.of(TRIGGER)), TRIGGER, "cannot be in a group");
  }

  @Test
  void editsOfAMissingKindAreKeptWholeAndNamed() throws IOException {
    copy(SPAWN, at(1, 2, 3));
    copy(SPAWN, at(4, 5, 6));
    perform(Additions.remove(List.of(SPAWN)));
    Path file = project.state().manifestFile();
    String stored = Files.readString(file).replace("com.example.", "com.gone.");
    Files.writeString(file, stored);
    project = Project.open(folder, ChosenGame.of(game));

    perform(ObjectEdits.set(CRATE, at(9, 9, 9)));
    perform(ObjectEdits.revert(List.of(CRATE.toString())));

    assertEquals(stored, Files.readString(file));
    assertEquals(
        List.copyOf(manifest().edits().keySet()),
        project.state().problemsWithoutGame().stream().map(Problem::key).toList());
    assertRefused(() -> result().orRefuse(), "com.gone.AddSpawn", "install its plugin");
    RowKey orphan = key(manifest().edits().firstKey());
    assertRefusedAndUnchanged(ObjectEdits.set(orphan, at(0, 0, 0)), orphan, "com.gone.AddSpawn");
    perform(Additions.remove(List.of(orphan)));
    assertEquals(2, manifest().edits().size());
    perform(ObjectEdits.revert(List.of(SPAWN + "/com.gone.RemoveSpawn")));
    assertEquals(
        List.of("com.gone.AddSpawn"),
        manifest().edits().values().stream().map(ObjectEdit::kind).toList());
  }

  @Test
  void aStoredEditThatBreaksAPluginsLimitStopsOnlyTheBuild() throws IOException {
    RowKey copy = copy(SPAWN, at(1, 2, 3));
    Path file = project.state().manifestFile();
    Files.writeString(file, Files.readString(file).replace("AddSpawn", "MarkSpawn"));

    project = Project.open(folder, ChosenGame.of(game));

    assertRefused(() -> result().orRefuse(), copy.row(), "sets only position");
    assertTrue(perform(ObjectEdits.revert(manifest().edits().keySet())));
  }

  @Test
  void onlyTheFirstDottedEditIsSaidToShutStudioOut() {
    Manifest empty = manifest();
    copy(ISOLATED, at(0, 0, 0));
    Manifest standard = manifest();
    copy(SPAWN, at(1, 2, 3));
    Manifest dotted = manifest();
    copy(SPAWN, at(4, 5, 6));

    assertEquals(Optional.empty(), Caveats.ofSaving(empty, standard));
    assertTrue(
        Caveats.ofSaving(standard, dotted).orElseThrow().contains("the kind \"add spawn\","));
    assertEquals(Optional.empty(), Caveats.ofSaving(dotted, manifest()));
  }

  @Test
  void aSaveIsAnnouncedOnceItIsCheckedAndCanStillBeStopped() {
    project.beforeEachSave(
        save -> {
          throw new Refusal(
              Caveats.ofSaving(save.before().manifest(), save.after().manifest()).orElseThrow());
        });

    assertRefusedAndUnchanged(Additions.remove(List.of(TRIGGER)), "no rule");
    assertRefusedAndUnchanged(Additions.remove(List.of(SPAWN)), "Sunrise Studio");
  }

  @Test
  void bytesThatShowMovedRowsAreNotSavedOverTheInstalledOnes() {
    perform(Additions.remove(List.of(SPAWN)));
    TagData shown = compiled(SET);
    int x = shown.array(SpawnPlugin.ROWS, SpawnPlugin.ROW_SIZE).offset(0) + SpawnPlugin.POSITION;

    assertFalse(perform(ByteEdits.replace(shown)));
    assertRefusedAndUnchanged(
        ByteEdits.replace(shown.edit().putFloat(x, 77).toData(SET)), SET, "moved its rows");
    assertRefusedAndUnchanged(
        ByteEdits.patch(SET, Map.of(SPAWN.offset() - 1, (byte) 1)), SET, "moved its rows");

    int installedX = SPAWN.offset() - SpawnPlugin.ROW_SIZE + SpawnPlugin.POSITION;
    perform(ByteEdits.replace(game.read(SET).edit().putFloat(installedX, 77).toData(SET)));
    assertEquals(77, positions(compiled(SET)).getFirst().x());
  }

  private void assertRowsAre(Map<RowKey, Vec3> expected, Map<RowKey, Vec3> removed) {
    CompileResult result = result();
    TagData built = result.catalog().read(SET);
    var found = new HashMap<RowKey, Vec3>();
    for (int offset : built.array(SpawnPlugin.ROWS, SpawnPlugin.ROW_SIZE).offsets()) {
      var row = new RowKey(SET, SPAWN.layout(), offset);
      RowKey object = result.addedAndRemoved().objectAt(row).orElseThrow();
      found.put(object, built.vec3(offset + SpawnPlugin.POSITION));
      assertEquals(Optional.of(row), result.addedAndRemoved().rowOf(object));
    }
    assertEquals(expected, found);
    expected.forEach((key, place) -> assertEquals(place, result.values(key).position()));
    removed.forEach((key, place) -> assertEquals(place, result.values(key).position()));
    assertEquals(
        removed.keySet(),
        Set.copyOf(result.addedAndRemoved().removals().stream().map(ObjectEdit::object).toList()));
    assertEquals(game.read(SET).length(), result.keyedCatalog().read(SET).length());
    assertEquals(compiled(SET), built);
  }

  private CompileResult result() {
    return project.state().editorResult(NONE);
  }

  private RowKey copy(RowKey source, Values values) {
    var made = new ArrayList<RowKey>();
    perform(Additions.copy(source, values, made::add));
    return made.getFirst();
  }

  private static List<Vec3> positions(TagData set) {
    var positions = new ArrayList<Vec3>();
    for (int offset : set.array(SpawnPlugin.ROWS, SpawnPlugin.ROW_SIZE).offsets()) {
      positions.add(set.vec3(offset + SpawnPlugin.POSITION));
    }
    return positions;
  }
}
