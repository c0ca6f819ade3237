package org.dawnsmith.collision.internal.havok;

import static org.dawnsmith.collision.internal.havok.PackfileFormat.*;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** Parses the container. Whatever it returns points inside the data. */
final class PackfileReader {
  private static final int LOCAL = 0;
  private static final int GLOBAL = 1;
  private static final int VIRTUAL = 2;
  private static final int IMPORTS = 4;

  private final TagData file;
  private final Section data;

  /** The file offsets of a section and of its tables; the last table offset is its end. */
  private record Section(int start, int[] tables) {
    int size() {
      return tables[0] - start;
    }
  }

  PackfileReader(TagData file) {
    this.file = file;
    if (!file.has(0, HEADER_SIZE) || file.i64(0) != MAGIC) {
      throw file.malformed(0, "this is not a Havok packfile");
    }
    if (file.i32(VERSION) != KNOWN_VERSION
        || file.i32(RULES) != KNOWN_RULES
        || file.i32(SECTION_COUNT) != SECTIONS
        || file.i32(ROOT_SECTION) != DATA_SECTION) {
      throw file.malformed(
          VERSION, "only 64-bit Havok packfiles of version 9 with three sections can be read");
    }
    data = section(DATA_HEADER);
  }

  int dataStart() {
    return data.start;
  }

  int dataSize() {
    return data.size();
  }

  /**
   * @param whole false leaves out the data, the pointers and the imports
   */
  PackfileContents contents(boolean whole) {
    var signatures = new LinkedHashMap<String, Integer>();
    Map<Integer, String> names = classNames(signatures);
    Map<Integer, String> objects = table(VIRTUAL, 12, at -> className(names, at + 8));
    if (!objects.containsKey(file.i32(ROOT))) {
      throw file.malformed(ROOT, "the root object has no class");
    }
    return new PackfileContents(
        file.i32(ROLE),
        signatures,
        file.i32(ROOT),
        file.bytes(data.start, whole ? data.size() : 0),
        table(LOCAL, 8, at -> dataOffset(at + 4)),
        whole ? table(GLOBAL, 12, at -> dataOffset(at + 8)) : Map.of(),
        objects,
        whole ? imports() : Map.of());
  }

  private Section section(int header) {
    int start = file.i32(header + SECTION_START);
    int[] tables = new int[TABLE_COUNT];
    int previous = 0;
    for (int i = 0; i < TABLE_COUNT; i++) {
      int distance = file.i32(header + SECTION_TABLES + 4 * i);
      if (distance < previous || !file.has(start, distance)) {
        throw file.malformed(header, "the section's tables are out of order or leave the file");
      }
      tables[i] = start + distance;
      previous = distance;
    }
    return new Section(start, tables);
  }

  private Map<Integer, String> classNames(Map<String, Integer> signatures) {
    Section section = section(NAMES_HEADER);
    var names = new HashMap<Integer, String>();
    int at = section.start;
    while (at + NAME_PREFIX < section.tables[0] && file.u8(at + 4) == NAME_MARKER) {
      String name = file.text(at + NAME_PREFIX);
      signatures.put(name, file.i32(at));
      names.put(at + NAME_PREFIX - section.start, name);
      at += NAME_PREFIX + name.length() + 1;
    }
    return names;
  }

  private String className(Map<Integer, String> names, int field) {
    return Optional.ofNullable(names.get(file.i32(field)))
        .orElseThrow(() -> file.malformed(field, "the object's class has no name"));
  }

  private <T> Map<Integer, T> table(int table, int entrySize, IntFunction<T> value) {
    var entries = new LinkedHashMap<Integer, T>();
    for (int at = data.tables[table]; at + entrySize <= data.tables[table + 1]; at += entrySize) {
      if (file.i32(at) != -1) {
        entries.put(dataOffset(at), value.apply(at));
      }
    }
    return entries;
  }

  private Map<Integer, String> imports() {
    var imports = new LinkedHashMap<Integer, String>();
    int at = data.tables[IMPORTS];
    while (at + 4 < data.tables[IMPORTS + 1] && file.i32(at) != -1) {
      String name = file.text(at + 4);
      imports.put(dataOffset(at), name);
      at += 4 + TagEditor.align(name.length() + 1, 4);
    }
    return imports;
  }

  private int dataOffset(int field) {
    int offset = file.i32(field);
    if (offset < 0 || offset > data.size()) {
      throw file.malformed(field, "the fixup leads outside the data");
    }
    return offset;
  }
}
