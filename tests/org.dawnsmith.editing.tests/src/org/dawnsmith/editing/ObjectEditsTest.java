package org.dawnsmith.editing;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.store.internal.ManifestWriter;
import org.dawnsmith.store.internal.ProjectFolder;
import org.junit.jupiter.api.Test;

class ObjectEditsTest extends HarborProject {
  @Test
  void everyLayoutMakesTheSecondImplementationsReference() {
    Harbor.expected("references")
        .asMap()
        .forEach(
            (text, json) -> {
              JsonObject row = json.getAsJsonObject();
              var expected =
                  new RowRef(
                      key(text),
                      row.get("length").getAsInt(),
                      row.get("index").getAsInt(),
                      row.get("identity").getAsBigInteger().longValue(),
                      row.get("originalSha256").getAsString());
              assertEquals(expected, ObjectInfo.of(project.state(), key(text)).reference());
            });
  }

  @Test
  void anEditWhosePackageCouldNotBeReadIsTriedAgainByTheNextCompile() throws IOException {
    perform(ObjectEdits.set(CRATE, at(1, 2, 3)));
    project = Project.open(folder, ChosenGame.of(Installation.open(game.files())));
    Path away = Files.move(game.files().packages(), temp.resolve("unplugged"));
    assertEquals(CRATE.toString(), project.state().editorResult(NONE).problems().getFirst().key());
    Files.move(away, game.files().packages());

    perform(ObjectEdits.set(LIGHT, at(4, 5, 6)));

    assertEquals(
        compiled(PLACEMENTS),
        project.state().editorResult(NONE).orRefuse().catalog().read(PLACEMENTS));
  }

  @Test
  void anEditWritesItsOwnValuesAndNoOtherByte() {
    perform(ObjectEdits.set(CRATE, at(1, 2, 3)));
    perform(ObjectEdits.set(CRATE, Values.NONE.withScale(-2f)));
    perform(ObjectEdits.set(LIGHT, Values.NONE.withRotation(new Quat(0, 0, 3, 4))));
    perform(
        ObjectEdits.set(
            TRIGGER, Values.NONE.withBounds(new Box(new Vec3(-9, -9, -9), new Vec3(9, 9, 9)))));

    assertEquals(
        game.read(PLACEMENTS)
            .edit()
            .put(0x50, new Vec3(1, 2, 3))
            .putFloat(0x5C, -2)
            .toData(PLACEMENTS),
        compiled(PLACEMENTS));
    assertEquals(
        game.read(LIGHT.source())
            .edit()
            .put(0x200, new Quat(0, 0, 0.6f, 0.8f))
            .toData(LIGHT.source()),
        compiled(LIGHT.source()));
    assertEquals(
        game.read(TRIGGER.source())
            .edit()
            .put(0xA80 + 0xB0, new Vec3(-9, -9, -9))
            .put(0xA80 + 0xC0, new Vec3(9, 9, 9))
            .toData(TRIGGER.source()),
        compiled(TRIGGER.source()));
  }

  @Test
  void settingTheInstalledValuesAgainRemovesTheEditAndLowersTheVersion() {
    Values installed = ObjectInfo.of(project.state(), CRATE).installed();
    var before = Folders.hashes(folder);
    assertFalse(perform(ObjectEdits.set(CRATE, installed)));

    perform(ObjectEdits.set(CRATE, at(1, 2, 3).withRotation(new Quat(1, 0, 0, 0))));
    assertEquals(2, manifest().version());
    perform(ObjectEdits.set(CRATE, installed));

    assertEquals(before, Folders.hashes(folder));
  }

  @Test
  void anEditWinsOverADeltaAndIsKeptEvenAtTheInstalledValue() {
    Values installed = ObjectInfo.of(project.state(), CRATE).installed();
    perform(ByteEdits.replace(game.read(PLACEMENTS).edit().putFloat(0x50, 99).toData(PLACEMENTS)));
    perform(ObjectEdits.set(CRATE, Values.NONE.withScale(7f)));
    assertEquals(List.of(), Overlap.in(project.state()));

    perform(ObjectEdits.set(CRATE, Values.NONE.withPosition(installed.position())));

    assertEquals(installed.position(), compiled(PLACEMENTS).vec3(0x50));
    assertEquals(
        List.of(CRATE.toString()),
        Overlap.in(project.state()).stream().map(overlap -> overlap.edit().key()).toList());
  }

  @Test
  void whatARowCannotTakeIsRefusedByKey() {
    assertRefusedAndUnchanged(ObjectEdits.set(SPAWN, Values.NONE.withScale(2f)), SPAWN, "scale");
    assertRefusedAndUnchanged(ObjectEdits.set(CRATE, Values.NONE.withScale(0f)), CRATE, "not zero");
    assertRefusedAndUnchanged(ObjectEdits.set(CRATE, at(Float.NaN, 0, 0)), CRATE, "finite");
    assertRefusedAndUnchanged(
        ObjectEdits.set(CRATE, Values.NONE.withRotation(new Quat(0, 0, 0, 0))), CRATE, "rotation");
    assertRefusedAndUnchanged(
        ObjectEdits.set(TRIGGER, Values.NONE.withBounds(new Box(Vec3.ZERO, Vec3.ZERO))),
        TRIGGER,
        "must hold");
    for (String wrong :
        List.of(
            "810B8006/Placement/31",
            "810B8006/Light/30",
            "810B8FFF/Placement/30",
            "810B8006/Nothing/30")) {
      assertRefusedAndUnchanged(ObjectEdits.set(key(wrong), at(1, 1, 1)), wrong);
      assertRefusedAndUnchanged(ObjectEdits.name(key(wrong), "Ghost"), wrong);
    }
  }

  @Test
  void aReflectionProbeStaysPut() {
    var table = new TagEditor(0x18);
    int row = table.appendArray(8, Classes.PLACEMENT_ROW, 1, PlacementRow.SIZE).start();
    table.putPointer(
        row + PlacementRow.PAYLOAD, table.appendObject(Classes.REFLECTION_PROBE_PAYLOAD, 0x1C0, 8));
    updateGame(table.putSizeWord().toData(PLACEMENTS));

    assertRefusedAndUnchanged(ObjectEdits.set(CRATE, at(1, 1, 1)), CRATE, "reflection probe");
  }

  @Test
  void aChangedInstalledRowStopsTheBuildButNotOtherWork() {
    perform(ObjectEdits.set(CRATE, at(1, 2, 3)));
    updateGame(game.read(PLACEMENTS).edit().putFloat(0x54, 42).toData(PLACEMENTS));

    assertRefused(
        () -> project.state().buildResult(Set.of(), NONE).orRefuse(),
        CRATE,
        "not the one that was edited");
    assertRefusedAndUnchanged(ObjectEdits.set(CRATE, at(4, 5, 6)), CRATE);
    assertTrue(perform(ObjectEdits.set(BARREL, at(4, 5, 6))));

    Project.open(folder, ChosenGame.NONE)
        .perform(ObjectEdits.revert(List.of(CRATE.toString())), NONE);
    assertEquals(new Vec3(4, 5, 6), compiled(PLACEMENTS).vec3(0xE0));
  }

  @Test
  void anEditOfAnUnknownLayoutIsKeptThroughOtherSaves() {
    var foreign =
        new ObjectEdit(
            EditKinds.TRANSFORM,
            new RowRef(key("810B8006/com.example.Waypoint/8"), 16, -1, 5, Sha256.of("")),
            at(1, 1, 1));
    perform(ObjectEdits.set(LIGHT, at(1, 1, 1)));
    Folders.write(
        folder.resolve(ProjectFolder.MANIFEST),
        ManifestWriter.write(manifest().withEdits(List.of(foreign)), "\n"));

    perform(ObjectEdits.set(CRATE, at(1, 2, 3)));

    assertEquals(
        foreign,
        Project.open(folder, ChosenGame.NONE).state().manifest().edits().get(foreign.key()));
    assertRefused(() -> project.state().buildResult(Set.of(), NONE).orRefuse(), foreign.key());
  }

  @Test
  void aGroupTurnsAndScalesAboutTheCentreOfItsMembers() {
    perform(ObjectEdits.set(CRATE, new Values(new Vec3(10, 0, 0), Quat.IDENTITY, 1f, null)));
    perform(ObjectEdits.set(SPAWN, at(14, 0, 2)));
    perform(Groups.create("Dock", Members.of(CRATE, SPAWN)));

    perform(
        Groups.move(
            "Dock", new Motion(new Vec3(0, 0, 100), Quat.fromEuler(new Vec3(0, 0, 90)), 2, null)));

    Pose crate = compiled(PLACEMENTS).pose(0x40);
    assertEquals(0, crate.position().minus(new Vec3(12, -4, 99)).length(), 1e-5);
    assertEquals(90, crate.rotation().toEuler().z(), 1e-3);
    assertEquals(2, crate.scale());
    assertEquals(0, compiled(SPAWN.source()).vec3(0x70).minus(new Vec3(12, 4, 103)).length(), 1e-5);
    assertEquals(game.read(SPAWN.source()).f32(0x7C), compiled(SPAWN.source()).f32(0x7C));
  }

  @Test
  void aRefusalNamesTheObjectThatWasAskedAboutAmongThoseThatFail() {
    RowKey first = key("810B8015/DecoratorInstance/30");
    perform(ObjectEdits.set(first, Values.NONE.withScale(1.1f)));
    Tag vertices = new Tag(0x810B8017);
    updateGame(TagData.wrap(vertices, new byte[16]));

    assertRefusedAndUnchanged(ObjectEdits.set(TREE, at(1, 2, 3)), TREE, vertices);
  }

  @Test
  void anEditWhoseObjectHasLeftTheGameSaysToRevertIt() {
    perform(ObjectEdits.set(TREE, at(1, 2, 3)));
    Tag header = new Tag(0x810B801C);

    updateGame(game.read(header).edit().put(0x1C, Tag.NONE).toData(header));

    assertRefused(() -> compiled(TREE.source()), TREE, "revert the edit");
  }

  @Test
  void groupsRefuseWhatTheFormatOrTheCommandsCouldNotHold() {
    perform(Groups.create("Dock", Members.of(CRATE)));

    assertRefusedAndUnchanged(Groups.create("Dock", Members.of(LIGHT)), "already has a group");
    assertRefusedAndUnchanged(Groups.create("Other", Members.of(LIGHT, CRATE)), CRATE, "Dock");
    assertRefusedAndUnchanged(Groups.add("Dock", Members.of(TRIGGER)), TRIGGER);
    assertRefusedAndUnchanged(Groups.remove("Dock", Members.of(LIGHT)), LIGHT, "not in the group");
    assertRefusedAndUnchanged(Groups.rename("Pier", "Dock"), "no group \"Pier\"");

    perform(Groups.remove("Dock", Members.of(CRATE)));
    assertEquals(Map.of(), manifest().groups());
  }
}
