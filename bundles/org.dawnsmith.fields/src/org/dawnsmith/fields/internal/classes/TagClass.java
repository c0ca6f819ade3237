package org.dawnsmith.fields.internal.classes;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The description of one class. Its fields may overlap, repeat a name or leave bytes uncovered.
 *
 * @param size in bytes; -1 if unknown
 * @param align -1 if unknown
 * @param fields as declared; {@link ClassSet#members} has them as they are read
 */
public record TagClass(
    int id, String name, int size, int align, List<ClassField> fields, Traits traits) {

  /**
   * What a description says of a class beside its bytes.
   *
   * @param keyField the name of the field that tells rows apart
   * @param tftType the usual ending of the names of its loose tags
   * @param pokeSafe whether its numbers may be changed in a running game's memory
   * @param liveTier from 1 to 3; 0 if absent
   * @param label the class in words
   * @param entryTypes such as {@code 32/1}: the entries without a class that it describes
   */
  public record Traits(
      @Nullable String keyField,
      @Nullable String tftType,
      boolean pokeSafe,
      int liveTier,
      @Nullable String label,
      List<String> entryTypes) {
    public static final Traits NONE = new Traits(null, null, false, 0, null, List.of());
  }

  public boolean hasSize() {
    return size > 0;
  }

  /** The label, or else the name. */
  public String title() {
    return traits.label instanceof String label ? label : name;
  }
}
