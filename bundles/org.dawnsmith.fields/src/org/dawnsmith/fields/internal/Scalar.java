package org.dawnsmith.fields.internal;

import java.math.BigInteger;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.TypedNumbers;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** The types of number that fields are made of. */
enum Scalar {
  U8(1),
  U16(2),
  I16(2),
  U32(4),
  I32(4),
  I64(8),
  X8(1),
  X16(2),
  X32(4),
  X64(8),
  F32(4),
  TAG(4);

  private static final String NO_TAG = "none";

  private final int size;

  Scalar(int size) {
    this.size = size;
  }

  int size() {
    return size;
  }

  /** Text that {@link #parse} turns back into the same value. */
  String format(TagData data, int offset) {
    return switch (this) {
      case U8 -> Integer.toString(data.u8(offset));
      case U16 -> Integer.toString(data.u16(offset));
      case I16 -> Integer.toString(data.i16(offset));
      case U32 -> Integer.toUnsignedString(data.i32(offset));
      case I32 -> Integer.toString(data.i32(offset));
      case I64 -> Long.toString(data.i64(offset));
      case X8, X16 ->
          Numbers.hex(this == X8 ? data.u8(offset) : data.u16(offset))
              .substring(2 * (Integer.BYTES - size));
      case X32 -> Numbers.hex(data.i32(offset));
      case X64 -> Numbers.hex(data.i64(offset));
      case F32 -> Float.toString(data.f32(offset)).replaceFirst("\\.0$", "");
      case TAG -> data.tagAt(offset).isNone() ? NO_TAG : data.tagAt(offset).toString();
    };
  }

  /** The bits of a typed value, of which the low {@link #size} bytes count. */
  long parse(String text, Catalog catalog) {
    return switch (this) {
      case U8, U16, U32 -> whole(text, 0, (1L << Byte.SIZE * size) - 1);
      case I16, I32, I64 ->
          whole(text, -1L << Byte.SIZE * size - 1, ~(-1L << Byte.SIZE * size - 1));
      case X8, X16, X32, X64 -> TypedNumbers.hex(text, size);
      case F32 -> Float.floatToRawIntBits(TypedNumbers.parse(text));
      case TAG -> tag(text, catalog).value();
    };
  }

  private static Tag tag(String text, Catalog catalog) {
    Tag tag =
        text.equalsIgnoreCase(NO_TAG)
            ? Tag.NONE
            : Tag.parse(text)
                .orElseThrow(
                    () ->
                        new Refusal(
                            "\"" + text + "\" is not a tag: type 8 hex digits, or " + NO_TAG));
    return tag.isNone() ? tag : catalog.entry(tag).tag();
  }

  private static long whole(String text, long least, long most) {
    if (text.matches("[+-]?\\d{1,19}")) {
      var number = new BigInteger(text);
      if (number.bitLength() < Long.SIZE
          && number.longValue() >= least
          && number.longValue() <= most) {
        return number.longValue();
      }
    }
    throw new Refusal("\"" + text + "\" is not a whole number from " + least + " to " + most);
  }
}
