package org.dawnsmith.bench;

import java.math.BigDecimal;
import java.math.MathContext;

/** A measured time, size or count. */
public record Amount(double value, Unit unit) {
  /** What an amount counts. */
  public enum Unit {
    NANOSECONDS,
    BYTES,
    THINGS
  }

  public static Amount nanoseconds(double value) {
    return new Amount(value, Unit.NANOSECONDS);
  }

  public static Amount bytes(double value) {
    return new Amount(value, Unit.BYTES);
  }

  public static Amount count(double value) {
    return new Amount(value, Unit.THINGS);
  }

  @Override
  public String toString() {
    return switch (unit) {
      case NANOSECONDS -> scaled(1000, "ns", "µs", "ms", "s");
      case BYTES -> scaled(1024, "B", "KiB", "MiB", "GiB");
      case THINGS -> String.valueOf(Math.round(value));
    };
  }

  private String scaled(int step, String... names) {
    double shown = value;
    int index = 0;
    for (; shown >= step && index < names.length - 1; index++) {
      shown /= step;
    }
    return threeDigits(shown) + " " + names[index];
  }

  static String threeDigits(double number) {
    return new BigDecimal(number, new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
