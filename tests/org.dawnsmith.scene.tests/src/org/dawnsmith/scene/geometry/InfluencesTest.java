package org.dawnsmith.scene.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.HexFormat;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InfluencesTest {
  @ParameterizedTest
  @CsvSource({
    "0000000000002C01, '[300, 0, 0, 0, 255, 0, 0, 0]'",
    "000000000000000003047F80, '[3, 4, 0, 0, 127, 128, 0, 0]'",
    "0000000000000000F00A0500010203FE, '[1, 2, 3, 0, 240, 10, 5, 0]'",
    "000000000000FF7F, []",
    "000000000000FFFF, []",
    "000000000000000003047F7F, []",
    "0000000000000000000000000000000000000000, []"
  })
  void theStrideTellsTheFormAndWhatMakesNoSenseIsNoSkin(String vertex, String expected) {
    byte[] bytes = HexFormat.of().parseHex(vertex);

    assertEquals(
        expected,
        Arrays.toString(Influences.read(TagData.wrap(Tag.NONE, bytes), bytes.length, 1, 301)));
  }
}
