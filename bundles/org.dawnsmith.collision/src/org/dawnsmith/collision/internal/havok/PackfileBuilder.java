package org.dawnsmith.collision.internal.havok;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagEditor;

/** Assembles a packfile of one object, whose offsets are therefore those of the data section. */
public final class PackfileBuilder {
  private static final int PADDING = 0x7F;
  private static final int NOT_OWNED = 0x80000000;

  private final int role;
  private final String className;
  private final Map<String, Integer> signatures;
  private final TagEditor data;
  private final Map<Integer, Integer> arrays = new LinkedHashMap<>();
  private final Map<Integer, String> imports = new TreeMap<>(Comparator.reverseOrder());

  /** A new file, which names Havok's four reflection classes and then its own. */
  public PackfileBuilder(int role, String className, int signature, int objectSize) {
    this(role, className, new LinkedHashMap<>(), objectSize);
    signatures.put("hkClass", 0x33D42383);
    signatures.put("hkClassMember", 0xB0EFA719);
    signatures.put("hkClassEnum", 0x8A3609CF);
    signatures.put("hkClassEnumItem", 0xCE6F8A6C);
    signatures.put(className, signature);
  }

  /** A replacement for a file, with the same class names. */
  public PackfileBuilder(Packfile original, int objectSize) {
    this(
        original.contents().role(),
        original.root().className(),
        original.contents().signatures(),
        objectSize);
  }

  private PackfileBuilder(
      int role, String className, Map<String, Integer> signatures, int objectSize) {
    this.role = role;
    this.className = className;
    this.signatures = signatures;
    data = new TagEditor(objectSize);
  }

  public TagEditor data() {
    return data;
  }

  /** Appends zeroed rows as the array of a field. Call it in the order of the fields. */
  public Rows array(int field, int count, int rowSize) {
    Rows rows = array(data, field, count, rowSize);
    if (count > 0) {
      arrays.put(field, rows.start());
    }
    return rows;
  }

  /** As {@link #array(int, int, int)}, in any data section; the fixup is the caller's. */
  static Rows array(TagEditor data, int field, int count, int rowSize) {
    data.put32(field + 8, count).put32(field + 12, NOT_OWNED | count);
    int start = data.append(count * rowSize, 1);
    pad(data);
    return new Rows(start, count, rowSize);
  }

  static void pad(TagEditor data) {
    while (data.length() % 16 != 0) {
      data.put8(data.append(1, 1), PADDING);
    }
  }

  public void importAt(int field, String name) {
    imports.put(field, name);
  }

  public byte[] toBytes() {
    return PackfileWriter.write(
        new PackfileContents(
            role, signatures, 0, data.toArray(), arrays, Map.of(), Map.of(0, className), imports));
  }
}
