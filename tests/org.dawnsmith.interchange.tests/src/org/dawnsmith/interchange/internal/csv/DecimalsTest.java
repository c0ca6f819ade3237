package org.dawnsmith.interchange.internal.csv;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DecimalsTest {
  @Test
  void everyNumberIsWrittenInItsShortestDigitsWithNoExponentAndNeverThreeDecimals() {
    var random = new Random(1);
    Stream<Float> edges =
        Stream.of(0f, 1e-3f, Math.nextDown(1e-3f), 1e-4f, 0.125f, 1e7f, 9999999f, Float.MIN_VALUE);
    Stream<Float> any = random.ints(20_000).mapToObj(Float::intBitsToFloat).filter(Float::isFinite);

    for (float value : Stream.concat(edges, any).flatMap(each -> Stream.of(each, -each)).toList()) {
      BigDecimal exact = new BigDecimal(Float.toString(value)).stripTrailingZeros();
      String expected = exact.toPlainString() + (exact.scale() == 3 ? "0" : "");

      assertEquals(expected, Decimals.text(value));
    }
  }
}
