package org.dawnsmith.simulator.internal;

import static org.dawnsmith.simulator.internal.Rig.QUIET;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;

class SharedTableTest extends ModdingTestCase {
  private static final Tag ICONS = new Tag(0x81A291C2);
  private static final int ROW_CLASS = 0x80800003;
  private static final int ROW_SIZE = 24;

  @Test
  void twoModsThatEachAppendARowToOneTableBothKeepIt() {
    new TestGame()
        .add(ICONS, 0x80800001, withRows(new TagEditor(24), 1).toArray())
        .writeTo(rig.folder);
    reopen();
    perform(ByteEdits.replace(withRows(game.read(ICONS).edit(), 1, 20)));
    Mods.LOCAL.install(project.state(), QUIET);
    openSecondProject();
    perform(ByteEdits.replace(withRows(game.read(ICONS).edit(), 1, 30)));
    Mods.LOCAL.install(project.state(), QUIET);

    TagData served = rig.start().game.world().level().scene().catalog().read(ICONS);

    assertEquals(
        List.of(1, 20, 30),
        IntStream.of(served.array(8, ROW_CLASS, ROW_SIZE).offsets())
            .mapToObj(served::i32)
            .toList());
    assertEquals(List.of(), rig.lines("replaces"));
    assertEquals(
        List.of(
            "1 row from index 1 of the array at +8 of tag 81A291C2\"",
            "1 row from index 2 of the array at +8 of tag 81A291C2\""),
        rig.lines("ev=table").stream().map(line -> line.split(" keeps ")[1]).toList());
  }

  private static TagData withRows(TagEditor table, int... values) {
    Rows rows = table.appendArray(8, ROW_CLASS, values.length, ROW_SIZE);
    IntStream.range(0, values.length).forEach(row -> table.put32(rows.offset(row), values[row]));
    return table.putSizeWord().toData(ICONS);
  }
}
