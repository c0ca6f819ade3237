package org.dawnsmith.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.internal.baked.DeltaCheck;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Conversion;
import org.dawnsmith.editing.operations.FileReplacement;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;

/** Bytes that move an object from which other data is baked become its edit, or are refused. */
class MovingBytesTest extends HarborProject {
  private static final int POSITION = 0x10;
  private static final int SPARE = 0x2C;
  private static final Tag TABLE = STATIC.source();

  @Test
  void aMoveBecomesTheEditThatSetMakesAndOtherBytesStayADelta() {
    perform(ObjectEdits.set(STATIC, at(600, 1, 2)));
    Manifest bySet = manifest();
    project.undo(NONE);

    perform(ByteEdits.replace(moved(STATIC, new Vec3(600, 1, 2)).toData(TABLE)));
    assertEquals(bySet, manifest());

    TagEditor again = compiled(TABLE).edit().putFloat(STATIC.offset() + POSITION, 601);
    perform(ByteEdits.replace(again.put8(STATIC.offset() + SPARE, 9).toData(TABLE)));
    assertEquals(at(601, 1, 2), manifest().edits().get(STATIC.toString()).values());
    assertEquals(
        game.read(TABLE).edit().put8(STATIC.offset() + SPARE, 9).toData(TABLE), saved(TABLE));
  }

  @Test
  void theInstalledBytesDoNotDropAnEditAndSaySo() {
    perform(ObjectEdits.set(STATIC, at(600, 1, 2)));
    var notes = new ArrayList<String>();

    assertFalse(perform(FileReplacement.bytes(compiled(TABLE), notes::add)));
    assertEquals(List.of(), notes);
    assertFalse(perform(FileReplacement.bytes(game.read(TABLE), notes::add)));
    assertEquals(
        List.of(STATIC + " stays where its edit puts it; revert that key to drop the edit"), notes);
  }

  @Test
  void aTreeIsNotMovedByBytes() {
    Tag block = TREE.source();
    assertRefusedAndUnchanged(
        ByteEdits.replace(game.read(block).edit().put8(TREE.offset() + 1, 0x55).toData(block)),
        TREE,
        "would move it");
  }

  @Test
  void aStaticThatIsDrawnFromANewTableConvertsToo() {
    bringDeltas(List.of(moved(ISOLATED, new Vec3(0, 700, 0)).toData(ISOLATED.source())));
    assertEquals(List.of(ISOLATED.toString()), errors());

    perform(new Conversion().operation());

    assertEquals(Map.of(), manifest().changes());
    assertEquals(at(0, 700, 0), manifest().edits().get(ISOLATED.toString()).values());
  }

  private TagEditor moved(RowKey key, Vec3 there) {
    return game.read(key.source()).edit().put(key.offset() + POSITION, there);
  }

  private TagData saved(Tag tag) {
    return project.state().baseline().catalog().read(tag);
  }

  private List<String> errors() {
    return DeltaCheck.problems(project.state(), NONE).stream()
        .filter(Problem::isError)
        .map(Problem::key)
        .toList();
  }
}
