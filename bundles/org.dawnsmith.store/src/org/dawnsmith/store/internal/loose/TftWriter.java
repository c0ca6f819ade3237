package org.dawnsmith.store.internal.loose;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.zip.CRC32;
import org.dawnsmith.fields.internal.classes.ClassField;
import org.dawnsmith.fields.internal.classes.FieldType;
import org.dawnsmith.fields.internal.classes.TagClass;

/** The one spelling of a {@code .tft} file. */
final class TftWriter {
  static final String MAGIC = "STFT";
  static final int HEADER = 0x40;
  static final int CRC_AT = 0x34;

  private final Output chunks = new Output();
  private final Output strings = new Output();
  private final Map<String, Integer> stringOffsets = new HashMap<>();
  private int chunkCount;

  private static final class Output {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Output number(int width, long value) {
      for (int index = 0; index < width; index++) {
        bytes.write((int) (value >>> index * Byte.SIZE));
      }
      return this;
    }

    Output words(int... values) {
      for (int value : values) {
        number(Integer.BYTES, value);
      }
      return this;
    }

    Output raw(byte[] more) {
      bytes.writeBytes(more);
      return this;
    }

    Output text(String text) {
      return raw(text.getBytes(StandardCharsets.UTF_8));
    }

    Output table(String id, int rowCount, Output rows) {
      return text(id).words(rowCount, rows.bytes.size(), 0).raw(rows.bytes.toByteArray());
    }
  }

  private TftWriter() {}

  static byte[] write(TftFile file) {
    var writer = new TftWriter();
    writer.addChunks(file);
    byte[] body = writer.chunks.bytes.toByteArray();
    return new Output()
        .text(MAGIC)
        .number(2, 1)
        .number(2, (file.layout() == null ? 0 : 1) | (file.references().isEmpty() ? 0 : 2))
        .words(file.tagClass(), file.data().length)
        .raw(HexFormat.of().parseHex(file.build()))
        .words(writer.chunkCount, crc(body, 0), file.typeInfo(), 0)
        .raw(body)
        .bytes
        .toByteArray();
  }

  static int crc(byte[] bytes, int from) {
    var crc = new CRC32();
    crc.update(bytes, from, bytes.length - from);
    return (int) crc.getValue();
  }

  private void addChunks(TftFile file) {
    String type = TftNames.typeOf(file.name());
    add(
        "name",
        new Output()
            .number(2, file.name().length())
            .text(file.name())
            .number(2, type.length())
            .text(type));
    if (file.gameName() instanceof String gameName) {
      add("gnam", new Output().text(gameName));
    }
    if (file.layout() instanceof TftLayout layout) {
      add("layt", tables(layout, file.references()));
    }
    add("data", new Output().raw(file.data()));
    if (!file.references().isEmpty()) {
      addReferences(file.references());
    }
    if (file.info() instanceof String info) {
      add("info", new Output().text(info));
    }
    if (file.meta() instanceof byte[] meta) {
      add("meta", new Output().raw(meta));
    }
  }

  private void addReferences(List<TftReference> references) {
    Output rows = new Output().words(references.size(), 0);
    for (TftReference reference : references) {
      rows.words(
          reference.offset(),
          reference.kind().code() | reference.flags() << Byte.SIZE,
          string(reference.target()));
    }
    add("refs", rows);
    var distinct =
        new TreeSet<>(Comparator.comparing(TftReference::target).thenComparing(TftReference::kind));
    distinct.addAll(references);
    Output wanted = new Output().words(distinct.size(), 0);
    for (TftReference reference : distinct) {
      wanted.words(
          reference.kind().code() | (reference.isByName() ? 1 << Byte.SIZE : 0),
          string(reference.target()));
    }
    add("want", wanted);
  }

  /** The order of the loops is that of the strings. */
  private Output tables(TftLayout layout, List<TftReference> references) {
    var types = new Output();
    for (FieldType type : layout.types()) {
      types.words(string(type.name()), type.size(), type.align(), string(type.kind()));
    }
    var classes = new Output();
    var all = new ArrayList<ClassField>();
    for (TagClass described : layout.classes()) {
      classes.words(
          described.id(),
          string(described.name()),
          described.size(),
          described.align(),
          all.size(),
          described.fields().size());
      all.addAll(described.fields());
    }
    var fields = new Output();
    for (ClassField field : all) {
      int key = field.details().key() instanceof Boolean isKey ? isKey ? 3 : 1 : 0;
      fields
          .words(string(field.name()), field.offset(), field.type().id())
          .words(
              field.element(),
              field.struct(),
              field.count(),
              field.length(),
              layout.enumRow(field),
              key);
    }
    var enums = new Output();
    layout.enums().forEach(json -> enums.words(string(json)));
    references.forEach(reference -> string(reference.target()));
    return new Output()
        .table("tgft", layout.types().size(), types)
        .table("clss", layout.classes().size(), classes)
        .table("flds", all.size(), fields)
        .table("enms", layout.enums().size(), enums)
        .table("strs", stringOffsets.size(), strings);
  }

  private int string(String text) {
    return stringOffsets.computeIfAbsent(
        text,
        absent -> {
          int offset = strings.bytes.size();
          strings.text(text).number(1, 0);
          return offset;
        });
  }

  private void add(String id, Output payload) {
    int length = payload.bytes.size();
    chunks
        .text(id)
        .words(1)
        .number(Long.BYTES, length)
        .raw(payload.bytes.toByteArray())
        .number(-length & 7, 0);
    chunkCount++;
  }
}
