package org.dawnsmith.fields.internal.classes;

/** What the bytes of a field mean. Several type names share each. */
public enum Encoding {
  /** Truth values too. */
  UNSIGNED,
  SIGNED,
  FLOAT,
  /** Several floats of 4 bytes. */
  VECTOR,
  ARRAY,
  RELPTR,
  BLOCKPTR,
  /** A pointer to text. */
  STRING,
  /** The text that such a pointer leads to. No field is declared as this. */
  TEXT,
  TAGREF,
  WIDEREF,
  TAGPTR,
  STRUCT,
  /** Structures in a row, by value. */
  INLINE_ARRAY,
  /** Four bytes that are shown in hex and never followed. */
  HASH,
  BYTES;

  /** Whether this is an integer, a float or a vector. */
  public boolean isNumber() {
    return this == UNSIGNED || this == SIGNED || this == FLOAT || this == VECTOR;
  }

  /** Whether this names a tag. */
  public boolean isReference() {
    return this == TAGREF || this == WIDEREF || this == TAGPTR;
  }

  /** Whether this holds a distance to another place in the tag. */
  public boolean isPointer() {
    return this == ARRAY || this == RELPTR || this == BLOCKPTR || this == STRING;
  }

  /** Whether other fields lie inside this one. */
  public boolean isByValue() {
    return this == STRUCT || this == INLINE_ARRAY;
  }
}
