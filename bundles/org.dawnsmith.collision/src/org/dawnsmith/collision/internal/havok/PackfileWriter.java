package org.dawnsmith.collision.internal.havok;

import static org.dawnsmith.collision.internal.havok.PackfileFormat.*;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.packages.TagEditor;

/** Lays contents out as the game's own packfiles are. */
public final class PackfileWriter {
  private final TagEditor out = new TagEditor(HEADER_SIZE);
  private final Map<String, Integer> nameOffsets = new HashMap<>();
  private final PackfileContents contents;

  private PackfileWriter(PackfileContents contents) {
    this.contents = contents;
  }

  public static byte[] write(PackfileContents contents) {
    var writer = new PackfileWriter(contents);
    writer.classNames();
    writer.sectionHeader(TYPES_HEADER, "__types__");
    writer.data();
    writer.header();
    return writer.out.toArray();
  }

  private void header() {
    out.put64(0, MAGIC)
        .put32(ROLE, contents.role())
        .put32(VERSION, KNOWN_VERSION)
        .put32(RULES, KNOWN_RULES)
        .put32(SECTION_COUNT, SECTIONS)
        .put32(ROOT_SECTION, DATA_SECTION)
        .put32(ROOT, contents.root())
        .put32(ROOT_CLASS, nameOffsets.get(contents.objects().get(contents.root())))
        .put(SDK, ascii("hk_2012.2.0-r1"))
        .put8(SDK + 15, 0xFF)
        .put32(NAMES_HEADER - 4, -1);
  }

  private void classNames() {
    int start = sectionHeader(NAMES_HEADER, "__classnames__");
    contents
        .signatures()
        .forEach(
            (name, signature) -> {
              words(signature);
              out.put8(out.append(1, 1), NAME_MARKER);
              nameOffsets.put(name, out.length() - start);
              append(ascii(name + '\0'));
            });
    for (int table = 0; table < TABLE_COUNT; table++) {
      startTable(NAMES_HEADER, table, start);
    }
  }

  private void data() {
    int start = sectionHeader(DATA_HEADER, "__data__");
    append(contents.data());
    List<Runnable> tables =
        List.of(
            () -> contents.arrays().forEach((field, target) -> words(field, target)),
            () ->
                contents.pointers().forEach((field, target) -> words(field, DATA_SECTION, target)),
            () ->
                contents
                    .objects()
                    .forEach((object, name) -> words(object, 0, nameOffsets.get(name))),
            () -> {}, // The game exports nothing.
            this::imports);
    for (int table = 0; table < tables.size(); table++) {
      startTable(DATA_HEADER, table, start);
      tables.get(table).run();
    }
    startTable(DATA_HEADER, tables.size(), start);
  }

  private void imports() {
    contents
        .imports()
        .forEach(
            (field, name) -> {
              words(field);
              append(ascii(name + '\0'));
              pad(4);
            });
    if (!contents.imports().isEmpty()) {
      words(-1);
    }
  }

  private int sectionHeader(int header, String name) {
    out.put(header, ascii(name))
        .put8(header + SECTION_START - 1, 0xFF)
        .put32(header + SECTION_START, out.length());
    return out.length();
  }

  private void startTable(int header, int table, int sectionStart) {
    pad(16);
    out.put32(header + SECTION_TABLES + 4 * table, out.length() - sectionStart);
  }

  private void pad(int alignment) {
    while (out.length() % alignment != 0) {
      out.put8(out.append(1, 1), 0xFF);
    }
  }

  private void words(int... values) {
    for (int value : values) {
      out.put32(out.append(4, 1), value);
    }
  }

  private void append(byte[] bytes) {
    out.put(out.append(bytes.length, 1), bytes);
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
