package org.dawnsmith.fields.internal.classes;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A row of a file's table of types. Only its name says what it is.
 *
 * @param id its place in that table, which differs from file to file
 * @param kind a label
 */
public record FieldType(int id, String name, int size, int align, String kind) {
  private record Standard(FieldType type, Encoding encoding) {}

  private static final Map<String, Standard> STANDARD = standardTypes();

  /** The type with that name, for a description that has no table of its own. */
  public static Optional<FieldType> standard(String name) {
    return Optional.ofNullable(STANDARD.get(name)).map(Standard::type);
  }

  static Set<String> standardNames() {
    return STANDARD.keySet();
  }

  /** How a field of this type is read. One of an unfitting width is plain bytes. */
  public Encoding encoding(int width) {
    if (!(STANDARD.get(name) instanceof Standard known)) {
      return Encoding.BYTES;
    }
    boolean fits =
        switch (known.encoding) {
          case UNSIGNED, SIGNED, FLOAT, HASH -> width == known.type.size;
          case VECTOR -> width % Float.BYTES == 0;
          default -> width >= known.type.size;
        };
    return fits ? known.encoding : Encoding.BYTES;
  }

  private static Map<String, Standard> standardTypes() {
    var all = new LinkedHashMap<String, Standard>();
    for (int size = 1; size <= Long.BYTES; size *= 2) {
      add(all, Encoding.UNSIGNED, size, size, "u" + size * Byte.SIZE);
      add(all, Encoding.SIGNED, size, size, "i" + size * Byte.SIZE);
      add(all, Encoding.BYTES, size, size, "hex" + size * Byte.SIZE);
    }
    add(all, Encoding.UNSIGNED, 1, 1, "bool8");
    add(all, Encoding.UNSIGNED, 4, 4, "bool32");
    add(all, Encoding.FLOAT, 2, 2, "f16");
    add(all, Encoding.FLOAT, 4, 4, "f32");
    add(all, Encoding.FLOAT, 8, 8, "f64");
    add(all, Encoding.VECTOR, 8, 4, "vec2");
    add(all, Encoding.VECTOR, 12, 4, "vec3");
    add(all, Encoding.VECTOR, 16, 16, "vec4", "quat", "aligned_vec3");
    add(all, Encoding.VECTOR, 48, 16, "mat3x4");
    add(all, Encoding.VECTOR, 64, 16, "mat4x4");
    add(all, Encoding.ARRAY, 16, 8, "array");
    add(all, Encoding.RELPTR, 8, 8, "relptr");
    add(all, Encoding.BLOCKPTR, 8, 8, "blockptr");
    add(all, Encoding.STRING, 8, 8, "string_ptr", "inline_string");
    add(all, Encoding.TAGREF, 4, 4, "tagref");
    add(all, Encoding.WIDEREF, 8, 8, "wideref");
    add(all, Encoding.TAGPTR, 16, 8, "tagptr");
    add(all, Encoding.STRUCT, 0, 1, "struct");
    add(all, Encoding.INLINE_ARRAY, 0, 1, "inline_array");
    add(all, Encoding.HASH, 4, 4, "strhash", "schema_handle", "handle32", "resource", "absptr32");
    add(all, Encoding.BYTES, 8, 4, "locstring");
    add(all, Encoding.BYTES, 16, 8, "hkarray");
    add(all, Encoding.BYTES, 0, 1, "enum", "flags", "block_index", "variant", "pad", "unknown");
    return Collections.unmodifiableMap(all);
  }

  private static void add(
      Map<String, Standard> all, Encoding encoding, int size, int align, String... names) {
    String kind =
        encoding == Encoding.ARRAY || encoding.isByValue()
            ? "container"
            : encoding.isPointer() || encoding.isReference() ? "ref" : "scalar";
    for (String name : names) {
      all.put(name, new Standard(new FieldType(all.size(), name, size, align, kind), encoding));
    }
  }
}
