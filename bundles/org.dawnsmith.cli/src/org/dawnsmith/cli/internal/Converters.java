package org.dawnsmith.cli.internal;

import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.NonNullByDefault;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads arguments strictly and in no locale, so that a slip is refused and never misread. */
public final class Converters {
  private static final Pattern HEX = Pattern.compile("(?:0[xX])?(\\p{XDigit}+)");

  private Converters() {}

  /** Up to 8 hex digits, as for a class or a package id. */
  @NonNullByDefault({})
  public static final class Hex32 implements CommandLine.ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) hex(text, 8);
    }
  }

  /** Up to 16 hex digits. */
  @NonNullByDefault({})
  public static final class Hex64 implements CommandLine.ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return hex(text, 16);
    }
  }

  static CommandLine register(CommandLine parser, KeyArguments keys) {
    return parser
        .registerConverter(
            Tag.class,
            text -> Tag.parse(text).orElseThrow(() -> wrong(text, "a TAG, which is 8 hex digits")))
        .registerConverter(RowKey.class, keys::convert)
        .registerConverter(String.class, Converters::text)
        .registerConverter(Path.class, Converters::path)
        .registerConverter(float.class, Converters::number)
        .registerConverter(Float.class, Converters::number);
  }

  /** Java puts U+FFFD for the bytes of an argument that it cannot decode. */
  private static String text(String text) {
    if (text.indexOf('\uFFFD') >= 0) {
      throw wrong(text, "text in the encoding of your locale");
    }
    return text;
  }

  /** An empty one, as from a variable that is not set, would mean the current folder. */
  private static Path path(String text) {
    if (text.isEmpty()) {
      throw wrong(text, "a path; write . for the current folder");
    }
    return Path.of(text);
  }

  private static Float number(String text) {
    return Float.intBitsToFloat(
        SettingType.FLOAT
            .bits(text)
            .orElseThrow(
                () ->
                    wrong(
                        text,
                        "a finite number"
                            + (text.contains(",")
                                ? "; write decimals with a point, and put spaces between numbers"
                                : ""))));
  }

  private static long hex(String text, int digits) {
    Matcher number = HEX.matcher(text);
    if (!number.matches() || number.group(1).length() > digits) {
      throw wrong(text, "a number of up to " + digits + " hex digits");
    }
    return HexFormat.fromHexDigitsToLong(number.group(1));
  }

  private static TypeConversionException wrong(String text, String expected) {
    return new TypeConversionException(Texts.quote(text) + " is not " + expected);
  }
}
