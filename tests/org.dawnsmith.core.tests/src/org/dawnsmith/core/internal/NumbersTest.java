package org.dawnsmith.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NumbersTest {
  @Test
  void roundingGoesByTheDigitsThatPeopleSeeWithHalvesAwayFromZero() {
    var random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      // Short decimals, of which a tenth end in a half; then floats of any size.
      float value =
          i % 2 == 0
              ? Float.parseFloat(random.nextInt(-99_999, 99_999) + "e" + random.nextInt(-8, 3))
              : (float) (random.nextGaussian() * Math.pow(10, random.nextInt(-9, 14)));
      for (int decimals = 0; decimals <= 6; decimals++) {
        assertEquals(
            new BigDecimal(Float.toString(value))
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString(),
            Numbers.rounded(value, decimals));
      }
    }
    assertEquals("0", Numbers.rounded(-0f, 3));
  }
}
