package org.dawnsmith.editing;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Conversion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;

class ByteEditsTest extends HarborProject {
  @Test
  void aDeltaIsAgainstTheOriginalAndGoesWhenTheOriginalComesBack() {
    var empty = Folders.hashes(folder);
    TagData original = game.read(TEXT);
    TagEditor grown = original.edit().put8(3, 77);
    grown.append(100, 1);

    perform(ByteEdits.replace(original.edit().put8(200, 1).toData(TEXT)));
    perform(ByteEdits.replace(grown.toData(TEXT)));

    assertEquals(grown.toData(TEXT), compiled(TEXT));
    Path delta = SafeFiles.list(folder.resolve("deltas")).getFirst();
    assertEquals(
        List.of(folder.resolve("deltas/" + TEXT + "-" + Sha256.of(Folders.bytes(delta)) + ".json")),
        SafeFiles.list(folder.resolve("deltas")));
    perform(ByteEdits.replace(original));
    assertEquals(empty, Folders.hashes(folder));
  }

  @Test
  void importedBytesKeepWhatEditsAndRulesWroteOutOfTheirDelta() {
    perform(ObjectEdits.set(CRATE, at(1, 2, 3)));
    perform(ObjectEdits.set(ISOLATED, at(0, 700, 0)));
    for (Tag tag : project.state().editorResult(NONE).changed()) {
      assertFalse(perform(ByteEdits.replace(compiled(tag))), tag::toString);
    }

    perform(
        ByteEdits.replace(compiled(PLACEMENTS).edit().put32(0x30 + 0x64, 5).toData(PLACEMENTS)));
    perform(ObjectEdits.revert(List.of(CRATE.toString())));

    assertEquals(
        game.read(PLACEMENTS).edit().put32(0x30 + 0x64, 5).toData(PLACEMENTS),
        compiled(PLACEMENTS));
  }

  @Test
  void aDeltaThatWouldBreakAnEditIsRefused() {
    perform(ObjectEdits.set(CRATE, at(1, 2, 3)));

    assertRefusedAndUnchanged(
        ByteEdits.replace(game.read(PLACEMENTS).edit().put64(0x30 + 0x70, 9).toData(PLACEMENTS)),
        CRATE);
    assertRefusedAndUnchanged(
        ByteEdits.replace(new TagEditor(24).putSizeWord().toData(PLACEMENTS)), CRATE);
  }

  @Test
  void aChangedOriginalOrADamagedDeltaIsNamedAndCanBeReverted() {
    perform(ByteEdits.replace(game.read(TEXT).edit().put8(3, 77).toData(TEXT)));
    Path delta = SafeFiles.list(folder.resolve("deltas")).getFirst();
    String text = Folders.text(delta);

    Folders.write(delta, text.replaceFirst("\"length\": 3", "\"length\": 2000000000"));
    assertRefused(() -> compiled(TEXT), delta.getFileName());
    Folders.write(delta, text);
    updateGame(game.read(TEXT).edit().put8(9, 1).toData(TEXT));
    assertRefused(() -> compiled(TEXT), TEXT, "installed bytes");
    assertRefusedAndUnchanged(
        ByteEdits.replace(TagData.wrap(TEXT, new byte[4])), TEXT, "installed bytes");

    perform(ByteEdits.revert(TEXT));
    assertEquals(game.read(TEXT), compiled(TEXT));
  }

  @Test
  void aDeltaThatMovesObjectsConvertsAndAnyOtherIsKept() {
    TagData moved =
        game.read(PLACEMENTS).edit().putFloat(0x50, 99).putFloat(0xC0 + 0x2C, 4).toData(PLACEMENTS);
    TagData mixed =
        game.read(SPAWN.source())
            .edit()
            .putFloat(0x70, 9)
            .put8(0x60 + 0x28, 1)
            .toData(SPAWN.source());
    perform(
        ByteEdits.replace(
            "Set up", List.of(moved, mixed, game.read(TEXT).edit().put8(3, 77).toData(TEXT))));
    var conversion = new Conversion();

    perform(conversion.operation());

    assertEquals(
        at(99, moved.f32(0x54), moved.f32(0x58)),
        manifest().edits().get(CRATE.toString()).values());
    assertEquals(Values.NONE.withScale(4f), manifest().edits().get(BARREL.toString()).values());
    assertEquals(Set.of(TEXT, SPAWN.source()), manifest().changes().keySet());
    assertEquals(manifest().changes().keySet(), conversion.kept().keySet());
    assertEquals(List.of(moved, mixed), List.of(compiled(PLACEMENTS), compiled(SPAWN.source())));
  }

  @Test
  void nothingIsSavedOnTopOfADamagedDelta() {
    TagData moved = game.read(PLACEMENTS).edit().putFloat(0x50, 99).toData(PLACEMENTS);
    perform(ByteEdits.replace(moved));
    Path delta = Folders.write(SafeFiles.list(folder.resolve("deltas")).getFirst(), "{");
    project = Project.open(folder, ChosenGame.of(game));

    assertRefusedAndUnchanged(ObjectEdits.set(CRATE, at(1, 2, 3)), delta.getFileName());
    assertRefusedAndUnchanged(
        ByteEdits.patch(PLACEMENTS, Map.of(0x60, (byte) 1)), delta.getFileName());
    assertRefusedAndUnchanged(ByteEdits.replace(moved), delta.getFileName());
    assertTrue(perform(ObjectEdits.set(LIGHT, at(1, 2, 3))), "other tags can still be edited");
  }

  @Test
  void aDeltaThatShiftsATriggerVolumeIsKept() {
    Tag config = TRIGGER.source();
    perform(
        ByteEdits.replace(
            game.read(config).edit().putFloat(TRIGGER.offset() + 0x40, 1).toData(config)));
    var conversion = new Conversion();

    assertFalse(perform(conversion.operation()));

    assertEquals(Set.of(config), conversion.kept().keySet());
  }

  @Test
  void aDeltaThatNoLongerAppliesIsKeptWhileAnotherConverts() {
    perform(ByteEdits.replace(game.read(PLACEMENTS).edit().putFloat(0x50, 99).toData(PLACEMENTS)));
    perform(ByteEdits.replace(game.read(TEXT).edit().put8(3, 77).toData(TEXT)));
    updateGame(game.read(TEXT).edit().put8(9, 1).toData(TEXT));
    var conversion = new Conversion();

    perform(conversion.operation());

    assertEquals(Set.of(PLACEMENTS), conversion.converted().keySet());
    assertTrue(conversion.kept().get(TEXT).contains("installed bytes"));
  }

  @Test
  void convertingAStaticAlsoDropsTheDeltaThatARuleNowWrites() {
    perform(ObjectEdits.set(STATIC, at(600, 0, 0)));
    List<TagData> baked =
        project.state().editorResult(NONE).changed().stream().map(this::compiled).toList();
    Manifest asEdit = manifest();
    project.undo(NONE);
    bringDeltas(baked);
    var conversion = new Conversion();

    perform(conversion.operation());

    assertEquals(asEdit, manifest());
    assertEquals(Set.of(new Tag(0x810B8007)), conversion.derived());
    assertEquals(Set.of(), conversion.rebuilt());
  }
}
