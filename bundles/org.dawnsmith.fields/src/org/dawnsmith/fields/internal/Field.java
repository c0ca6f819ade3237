package org.dawnsmith.fields.internal;

import java.util.Optional;

/**
 * A named place in a tag. It holds no bytes, and so stays equal while they are edited.
 *
 * @param parent the field that led here; none for the tag itself
 * @param offset from the start of the tag
 */
public record Field(Optional<Field> parent, String name, int offset, FieldType type) {
  /** How many bytes the field itself takes; 0 for a structure that is not known. */
  public int size() {
    return switch (type) {
      case FieldType.Value value -> value.scalar().size() * value.count();
      case FieldType.Inline inline ->
          Structures.find(inline.structure()).map(Structures.Structure::size).orElse(0);
      case FieldType.Reference reference ->
          reference == FieldType.Reference.POINTER || reference == FieldType.Reference.TEXT
              ? Long.BYTES
              : 2 * Long.BYTES;
    };
  }

  public boolean isEditable() {
    return type instanceof FieldType.Value;
  }

  Field child(String childName, int childOffset, FieldType childType) {
    return new Field(Optional.of(this), childName, childOffset, childType);
  }
}
