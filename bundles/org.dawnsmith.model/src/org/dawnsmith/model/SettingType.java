package org.dawnsmith.model;

import java.math.BigInteger;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** The type of a config setting, in the order of the numbers that a manifest may use. */
public enum SettingType {
  INT("Int"),
  FLOAT("Float"),
  BOOL("Bool");

  private static final Pattern WHOLE = Pattern.compile("[+-]?[0-9]+");
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+-]?[0-9]+)?");

  private final String text;

  SettingType(String text) {
    this.text = text;
  }

  /** The bits that the game stores for a value written as text; empty if it is not of this type. */
  public OptionalInt bits(String value) {
    return switch (this) {
      case BOOL ->
          value.equals("true")
              ? OptionalInt.of(1)
              : value.equals("false") ? OptionalInt.of(0) : OptionalInt.empty();
      case INT ->
          WHOLE.matcher(value).matches() && new BigInteger(value).bitLength() < 32
              ? OptionalInt.of(Integer.parseInt(value))
              : OptionalInt.empty();
      case FLOAT ->
          DECIMAL.matcher(value).matches() && Float.isFinite(Float.parseFloat(value))
              ? OptionalInt.of(Float.floatToRawIntBits(Float.parseFloat(value)))
              : OptionalInt.empty();
    };
  }

  /** As a manifest spells it. */
  @Override
  public String toString() {
    return text;
  }
}
