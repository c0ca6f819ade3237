package org.dawnsmith.fields.internal.classes;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A field as a description declares it. An absent class is 0, and an absent number -1.
 *
 * @param element the class of an array's rows, or of a pointer's target
 * @param struct the class that is held by value
 * @param length in bytes
 */
public record ClassField(
    String name,
    int offset,
    FieldType type,
    int element,
    int struct,
    int count,
    int length,
    Details details) {

  /**
   * What few fields declare.
   *
   * @param nameHash the hash of the game's own name for the field; 0 if unknown
   * @param scalar the type that an enum, flags or an inline array of numbers is made of
   * @param targets the classes that a reference may name; any, if there are none
   * @param enumeration its enum, as compact JSON with sorted keys
   */
  public record Details(
      int nameHash,
      @Nullable FieldType scalar,
      List<Integer> targets,
      @Nullable String enumeration,
      @Nullable Boolean key) {
    public static final Details NONE = new Details(0, null, List.of(), null, null);
  }

  /** A field that declares nothing but its type. */
  public static ClassField of(String name, int offset, FieldType type) {
    return new ClassField(name, offset, type, 0, 0, -1, -1, Details.NONE);
  }
}
