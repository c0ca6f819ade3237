package org.dawnsmith.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.editing.internal.baked.ImpossiblePoses;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.DecoratorSet;
import org.dawnsmith.store.internal.ManifestWriter;
import org.junit.jupiter.api.Test;

class ImpossiblePosesTest extends HarborProject {
  private static final int ROTATION = 0x10;
  private static final int POSITION = 0x20;
  private static final int SCALE = 0x2C;

  @Test
  void aDeltaIsRefusedWhatAnEditIsRefused() {
    assertRefusedAndUnchanged(
        replace(table().put(CRATE.offset() + ROTATION, new byte[16])), CRATE, "rotation");
    assertRefusedAndUnchanged(
        replace(table().putFloat(BARREL.offset() + SCALE, -0f)), BARREL, "scale");
    assertRefusedAndUnchanged(
        replace(table().putFloat(CRATE.offset() + POSITION, Float.NaN)), "not finite");
    assertRefusedAndUnchanged(
        replace(table().put(CRATE.offset() + ROTATION, new Quat(0, 0, 1, 1))), CRATE, "length 1");
    assertTrue(perform(replace(table().putFloat(CRATE.offset() + SCALE, -2))));
  }

  @Test
  void aTreeIsDecodedWithItsQuantisation() {
    TagData ranges =
        DecoratorSet.read(game, DecoratorSet.ofBlock(game, TREE.source()).getFirst())
            .quantisation();

    assertRefusedAndUnchanged(
        new Operation(
            "Flatten",
            draft ->
                draft.setBytes(
                    ranges.edit().putFloat(0x0C, 0).putFloat(0x1C, 0).toData(ranges.tag()))),
        TREE.source(),
        "scale");
  }

  @Test
  void anInstalledFaultExcusesOnlyItself() {
    updateGame(table().putFloat(CRATE.offset() + POSITION, Float.NaN).toData(PLACEMENTS));

    assertTrue(perform(replace(table().putFloat(CRATE.offset() + SCALE, 3))));

    assertEquals(List.of(), ImpossiblePoses.in(project.state()));
    assertRefusedAndUnchanged(replace(table().putFloat(CRATE.offset() + SCALE, 0)), CRATE, "scale");
    assertRefusedAndUnchanged(
        replace(table().putFloat(BARREL.offset() + POSITION, Float.NaN)), BARREL, "position");
  }

  @Test
  void aProjectThatHoldsOneOpensAndCanBeEditedAndMended() {
    var unchecked = new Draft(project.state(), NONE);
    unchecked.setBytes(table().putFloat(CRATE.offset() + SCALE, 0).toData(PLACEMENTS));
    unchecked.payloads().forEach((path, bytes) -> Folders.write(folder.resolve(path), bytes));
    Folders.write(project.state().manifestFile(), ManifestWriter.write(unchecked.manifest(), "\n"));
    project = Project.open(folder, ChosenGame.of(game));

    assertTrue(perform(ObjectEdits.set(LIGHT, at(1, 2, 3))));
    assertEquals(
        List.of(CRATE.toString()),
        ImpossiblePoses.in(project.state()).stream().map(Problem::key).toList());
    perform(ByteEdits.revert(PLACEMENTS));
    assertEquals(List.of(), ImpossiblePoses.in(project.state()));
  }

  private TagEditor table() {
    return game.read(PLACEMENTS).edit();
  }

  private static Operation replace(TagEditor table) {
    return ByteEdits.replace(table.toData(PLACEMENTS));
  }
}
