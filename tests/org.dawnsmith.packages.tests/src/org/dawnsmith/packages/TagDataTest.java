package org.dawnsmith.packages;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.packages.world.References;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TagDataTest {
  private static final Tag TAG = new Tag(0x81A2926E);
  private static final int ROW = 0x80801111;

  @Test
  void aTagIsItsPackageAndIndexAdded() {
    assertEquals(TAG, Tag.of(0x914, 4718));
    assertEquals(List.of(0x914, 4718), List.of(TAG.packageId(), TAG.index()));
    assertEquals("810B8027", Tag.of(0x45C, 0x27).toString());
    assertEquals(Optional.of(TAG), Tag.parse("0x81a2926e"));
    assertEquals(Optional.empty(), Tag.parse("+1A2926E"));
    assertTrue(new Tag(1).compareTo(TAG) < 0);
  }

  @Test
  void namesHashAsInTheGame() {
    assertEquals(0x6F7125CB, References.nameHash("investment_globals"));
    assertEquals(0x3BAAD9FB, References.nameHash("player_globals"));
  }

  @Test
  void anAppendedArrayHasItsMarkerCountAndClass() {
    TagEditor editor = withArray();

    assertEquals(
        "3800000000000000"
            + "0200000000000000"
            + "1000000000000000"
            + "00000000bd9f8080"
            + "0200000000000000"
            + "1111808000000000"
            + "6e92a281ffffffff",
        HexFormat.of().formatHex(editor.toArray()));
    assertEquals(List.of(TAG, Tag.NONE), editor.toData(TAG).tags(8, ROW));
  }

  @ParameterizedTest
  @CsvSource({
    "8, 3, does not fit",
    "8, -1, does not fit",
    "8, 0x4000000000000000, does not fit",
    "8, 1, counts differ",
    "16, 24, does not lead",
    "16, 0x7FFFFFFFFFFFFFFF, does not lead",
    "40, 5, holds class 00000005"
  })
  void aMalformedArrayIsRefusedWithItsPlace(int offset, long value, String cause) {
    TagData data = withArray().put64(offset, value).toData(TAG);

    assertRefused(
        () -> data.array(8, ROW, 4), "81A2926E has damaged or unexpected data at 0x8", cause);
  }

  @Test
  void noReadLeavesTheTag() {
    TagData data = new TagEditor(8).put64(0, -1).toData(TAG);

    assertRefused(() -> data.i32(5), TAG, "0x5");
    assertRefused(() -> data.u8(-1), TAG);
    assertRefused(() -> data.bytes(4, Integer.MAX_VALUE), TAG);
    assertRefused(() -> data.text(0), TAG);
    assertRefused(() -> data.pointer(0), TAG, "outside");
  }

  @Test
  void anEditorWorksOnACopy() {
    TagData data = withArray().toData(TAG);

    data.edit().put32(48, 0);
    data.toArray()[48] = 0;

    assertEquals(TAG, data.tagAt(48));
  }

  private static TagEditor withArray() {
    return new TagEditor(24).appendTags(8, ROW, List.of(TAG, Tag.NONE)).putSizeWord();
  }
}
