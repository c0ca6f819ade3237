package org.dawnsmith.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.junit.jupiter.api.Test;

class TextsTest {
  @Test
  void hashesAreUpperCaseAndReadInEitherCase() {
    String hello = "2CF24DBA5FB0A30E26E83B2AC5B9E29E1B161E5C1FA7425E73043362938B9824";

    assertEquals(hello, Sha256.of("hello"));
    assertEquals(hello, Sha256.of("[hello]".getBytes(StandardCharsets.UTF_8), 1, 5));
    assertTrue(Sha256.isWellFormed(hello.toLowerCase(Locale.ROOT)));
    assertFalse(Sha256.isWellFormed(hello.substring(1)));
    assertFalse(Sha256.isWellFormed(hello.replace('F', 'G')));
  }

  @Test
  void roundedNumbersHaveNoExponentTrailingZeroOrNegativeZero() {
    assertEquals("0 10000000000 -1.235", Numbers.rounded(new Vec3(-0.0001f, 1e10f, -1.2345f)));
    assertEquals("NaN", Numbers.rounded(Float.NaN, 3));
  }

  @Test
  void aProblemNamesItsFileLineAndSubjectOnce() {
    Problem problem =
        Problem.error("it moved").about("80800001").about("80800001").in(Path.of("a.csv"), 3);

    assertEquals(
        new Problem(
            Problem.Severity.ERROR, "a.csv:3: 80800001: it moved", "80800001", Path.of("a.csv"), 3),
        problem);
  }
}
