package org.dawnsmith.fields.internal;

import java.util.Optional;

/**
 * A named place in a tag. It holds no bytes, and so stays equal while they are edited.
 *
 * @param parent the field that led here; none for the tag itself
 * @param offset from the start of the tag
 */
public record Field(Optional<Field> parent, String name, int offset, FieldShape type) {
  /** How many bytes the field itself takes; 0 for a structure that is not known. */
  public int size() {
    return switch (type) {
      case FieldShape.Value value -> value.scalar().size() * value.count();
      case FieldShape.Inline inline ->
          Structures.find(inline.structure()).map(Structures.Structure::size).orElse(0);
      case FieldShape.Reference reference ->
          reference == FieldShape.Reference.POINTER || reference == FieldShape.Reference.TEXT
              ? Long.BYTES
              : 2 * Long.BYTES;
    };
  }

  public boolean isEditable() {
    return type instanceof FieldShape.Value;
  }

  Field child(String childName, int childOffset, FieldShape childType) {
    return new Field(Optional.of(this), childName, childOffset, childType);
  }
}
