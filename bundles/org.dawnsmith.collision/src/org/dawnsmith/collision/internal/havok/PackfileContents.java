package org.dawnsmith.collision.internal.havok;

import java.util.Map;

/**
 * Everything in a packfile, apart from how it is laid out. Offsets are relative to {@code data},
 * and the tables keep the order of the file.
 *
 * @param signatures the signature of each class name
 * @param arrays the data of the array in a field
 * @param pointers the object that a field points at
 * @param objects the class of each object
 * @param imports the name of the foreign object that a field points at
 */
public record PackfileContents(
    int role,
    Map<String, Integer> signatures,
    int root,
    byte[] data,
    Map<Integer, Integer> arrays,
    Map<Integer, Integer> pointers,
    Map<Integer, String> objects,
    Map<Integer, String> imports) {
  public static final int MAP_COMPOUND_ROLE = 0;
  public static final int SHAPE_ROLE = 1;
}
