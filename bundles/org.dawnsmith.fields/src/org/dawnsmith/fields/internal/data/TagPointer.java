package org.dawnsmith.fields.internal.data;

/**
 * A relative pointer that is not null.
 *
 * @param at where its 8 bytes are; in an array's field, that is the second word
 * @param target where it leads; for an array, to the header
 * @param isShared whether another pointer has reached the same array or object before
 */
public record TagPointer(Kind kind, int at, int target, boolean isShared) {
  /** What a pointer leads to. */
  public enum Kind {
    ARRAY,
    OBJECT,
    STRING,
    STRING_BLOCK,
    /** A place inside another block. */
    INTERIOR,
    UNTYPED
  }
}
