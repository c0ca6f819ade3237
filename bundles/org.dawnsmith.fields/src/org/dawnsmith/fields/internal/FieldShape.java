package org.dawnsmith.fields.internal;

/** What the bytes of a field mean. */
public sealed interface FieldShape {
  /** One number or tag, or several in a row. These are the fields that can be typed in. */
  record Value(Scalar scalar, int count) implements FieldShape {}

  /** A structure that lies in place. */
  record Inline(String structure) implements FieldShape {}

  /** The fields that lead elsewhere. */
  enum Reference implements FieldShape {
    ARRAY,
    /** To a structure with its class before it. */
    POINTER,
    TEXT,
    /** A tag or, failing that, a 64-bit key. */
    WIDE,
    /** A tag, a class and an offset in that tag. */
    CROSS
  }
}
