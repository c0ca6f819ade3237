package org.dawnsmith.core.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TypedNumbersTest {
  @Test
  void aCommaIsADecimalMark() {
    Map.of(
            "1,5",
            1.5f,
            " -0,125 ",
            -0.125f,
            ",5",
            0.5f,
            "1.500",
            1.5f,
            "2e3",
            2000f,
            "1234,567",
            1234.567f)
        .forEach((text, number) -> assertEquals(number, TypedNumbers.parse(text), text));
  }

  @Test
  void whatCouldMeanSomethingElseIsRefused() {
    for (String text : List.of("1,500", "1,000.5", "1 5", "1,5,0", "NaN", "1f", "0x10", "1e99")) {
      assertRefused(() -> TypedNumbers.parse(text), text);
    }
  }

  @Test
  void hexMustFitItsField() {
    assertEquals(-1, TypedNumbers.hex("0xFFFFffffFFFFffff", 8));
    assertRefused(() -> TypedNumbers.hex("100", 1), "2 hex digits");
    assertRefused(() -> TypedNumbers.hex("-1", 4), "-1");
  }
}
