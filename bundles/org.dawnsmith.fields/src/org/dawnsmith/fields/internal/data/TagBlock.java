package org.dawnsmith.fields.internal.data;

/**
 * A stretch of a tag that parsing has found.
 *
 * @param classId of the structure, or of the rows
 * @param start where the structure, the first row or the first string is
 * @param count how many rows; 1 for any other block
 * @param rowSize the bytes of each; 0 if that is not known
 */
public record TagBlock(Kind kind, int classId, int start, int count, int rowSize) {
  /** An array's count, class and zero word. */
  public static final int ARRAY_HEADER = 16;

  /** The class word of a block of strings. */
  public static final int STRINGS_CLASS = 0x80800065;

  /** Each kind has so many bytes of its own before its start. */
  public enum Kind {
    ROOT(0),
    ARRAY(Integer.BYTES + ARRAY_HEADER),
    OBJECT(Integer.BYTES),
    STRINGS(Integer.BYTES + Long.BYTES),
    UNTYPED(Integer.BYTES);

    private final int prefix;

    Kind(int prefix) {
      this.prefix = prefix;
    }
  }

  /** Where its marker or class word is. */
  public int first() {
    return start - kind.prefix;
  }

  public int end() {
    return start + count * rowSize;
  }

  /** Whether it is made of structures with fields. */
  public boolean hasFields() {
    return kind != Kind.STRINGS && kind != Kind.UNTYPED;
  }
}
