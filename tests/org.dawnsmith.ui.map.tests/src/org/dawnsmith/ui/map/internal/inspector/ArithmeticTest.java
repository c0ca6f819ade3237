package org.dawnsmith.ui.map.internal.inspector;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArithmeticTest {
  @Test
  void sumsFollowTheUsualOrder() {
    Map.of(
            "2+3*4",
            14f,
            "(2 + 3) * 4",
            20f,
            "10-2-3",
            5f,
            "12/4/2",
            1.5f,
            "-(1,5) * -2",
            3f,
            "1e-2+1",
            1.01f,
            " \u22124 ",
            -4f,
            "0.1*3",
            0.3f)
        .forEach((text, number) -> assertEquals(number, Arithmetic.evaluate(text), text));
  }

  @Test
  void anythingElseIsRefusedWithItsCause() {
    for (String text : List.of("2 3", "2+", "(2", "2)", "two", "NaN", "1.2.3", "3m")) {
      assertRefused(() -> Arithmetic.evaluate(text), text, "not a number");
    }
    assertRefused(() -> Arithmetic.evaluate("1/(2-2)"), "divides by zero");
    assertRefused(() -> Arithmetic.evaluate("1e30*1e30"), "too large");
    assertRefused(() -> Arithmetic.evaluate("1+1,000"), "two numbers");
    assertRefused(() -> Arithmetic.evaluate("(".repeat(100_000)), "at most");
  }
}
