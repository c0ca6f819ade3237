package org.dawnsmith.interchange.internal.csv;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FloatTextTest {
  @Test
  void everyNumberIsWrittenInItsShortestDigitsWithNoExponentAndNeverThreeDecimals() {
    var random = new Random(1);
    Stream<Float> edges =
        Stream.of(0f, 1e-3f, Math.nextDown(1e-3f), 1e-4f, 0.125f, 1e7f, 9999999f, Float.MIN_VALUE);
    Stream<Float> any =
        Stream.of(
                random.ints(20_000).mapToObj(Float::intBitsToFloat).filter(Float::isFinite),
                random
                    .ints(20_000, 0, 1 << 24)
                    .mapToObj(whole -> Math.scalb((float) whole, -random.nextInt(30))),
                random
                    .ints(5_000, 0, 100_000)
                    .mapToObj(digits -> Float.parseFloat(digits + "e-" + random.nextInt(12))),
                IntStream.range(-60, 30).mapToObj(exponent -> Math.scalb(1f, exponent)))
            .flatMap(kind -> kind);

    for (float value : Stream.concat(edges, any).flatMap(each -> Stream.of(each, -each)).toList()) {
      BigDecimal exact = new BigDecimal(Float.toString(value)).stripTrailingZeros();
      String expected = exact.toPlainString() + (exact.scale() == 3 ? "0" : "");

      assertEquals(expected, FloatText.of(value));
    }
  }
}
