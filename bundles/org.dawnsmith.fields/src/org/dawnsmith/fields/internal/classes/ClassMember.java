package org.dawnsmith.fields.internal.classes;

/** A field of a class, with the width and the meaning that its set of classes gives it. */
public record ClassMember(ClassField field, int width, Encoding encoding) {
  public String name() {
    return field.name();
  }

  /** From the start of its structure. */
  public int offset() {
    return field.offset();
  }

  /** How many structures the field holds by value. */
  public int structCount() {
    return encoding == Encoding.INLINE_ARRAY ? field.count() : encoding == Encoding.STRUCT ? 1 : 0;
  }

  /** The distance between the structures that it holds by value. */
  public int stride() {
    return width / Math.max(1, structCount());
  }
}
