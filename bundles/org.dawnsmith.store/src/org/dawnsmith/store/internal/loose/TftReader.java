package org.dawnsmith.store.internal.loose;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.dawnsmith.model.internal.Texts;

/** Reads a {@code .tft} file, and accepts only what {@link TftWriter} would write. */
final class TftReader {
  private static final List<String> ORDER =
      List.of("name", "gnam", "layt", "data", "refs", "want", "info", "meta");

  private final byte[] bytes;
  private final TftCursor header;
  private final TftCursor body;
  private final Map<String, TftCursor> chunks = new HashMap<>();
  private final NavigableMap<Integer, TftCursor> chunksByStart = new TreeMap<>();

  private TftReader(Path file, byte[] bytes) {
    this.bytes = bytes;
    int split = Math.min(TftWriter.HEADER, bytes.length);
    header = new TftCursor(file, bytes, "the header", 0, split);
    body = new TftCursor(file, bytes, "the list of chunks", split, bytes.length);
  }

  static TftFile read(Path file, byte[] bytes) {
    var reader = new TftReader(file, bytes);
    TftFile content = reader.content();
    reader.requireSame(content.toBytes());
    return content;
  }

  private TftFile content() {
    if (!TftFile.isOne(bytes)) {
      throw header.refusal(
          bytes.length == 0
              ? "the file is empty"
              : "this is not a .tft file, which starts with STFT");
    }
    header.letters();
    long version = header.number(2);
    if (version != 1) {
      throw header.refusal("it has version " + version + ", and only 1 is understood");
    }
    header.number(2);
    int tagClass = header.word();
    header.word();
    String build = HexFormat.of().withUpperCase().formatHex(header.bytes(32));
    int chunkCount = header.word();
    int crc = header.word();
    int typeInfo = header.word();
    header.word();
    // First, since a file that is cut off is better told by that than by its checksum.
    findChunks(chunkCount);
    if (crc != TftWriter.crc(bytes, TftWriter.HEADER)) {
      throw header.refusalAt(TftWriter.CRC_AT, "the checksum (CRC) does not fit the content");
    }
    String name = name(required("name"));
    byte[] data = required("data").bytes(required("data").left());
    TftTables tables =
        chunks.containsKey("layt") || chunks.containsKey("refs")
            ? new TftTables(required("layt"))
            : null;
    return new TftFile(
        name,
        tagClass,
        typeInfo,
        build,
        chunks.get("gnam") instanceof TftCursor in ? gameName(in) : null,
        tables == null ? null : tables.layout(),
        data,
        tables != null && chunks.get("refs") instanceof TftCursor in
            ? references(in, tables, data)
            : List.of(),
        chunks.get("info") instanceof TftCursor in ? in.text(in.left()) : null,
        chunks.get("meta") instanceof TftCursor in ? in.bytes(in.left()) : null);
  }

  private void findChunks(int count) {
    int previous = -1;
    for (long index = 0; index < Integer.toUnsignedLong(count); index++) {
      int start = body.position();
      String id = body.letters();
      int rank = ORDER.indexOf(id);
      if (rank <= previous) {
        throw body.refusal(
            "the chunk "
                + Texts.quote(id)
                + (rank < 0
                    ? " is unknown"
                    : chunks.containsKey(id) ? " is there twice" : " is out of order"));
      } else if (body.word() != 1) {
        throw body.refusal("the chunk " + Texts.quote(id) + " must have version 1");
      }
      previous = rank;
      TftCursor chunk = body.part("the chunk " + Texts.quote(id), body.number(Long.BYTES));
      body.bytes(-chunk.left() & 7);
      chunks.put(id, chunk);
      chunksByStart.put(start, chunk);
    }
    body.requireEnd();
  }

  private TftCursor required(String id) {
    if (chunks.get(id) instanceof TftCursor chunk) {
      return chunk;
    }
    throw body.refusalAt(TftWriter.HEADER, "the chunk " + Texts.quote(id) + " is missing");
  }

  private static String name(TftCursor in) {
    String name = in.text((int) in.number(2));
    in.refuseIf(TftNames.faultOfName(name));
    in.refuseIf(TftNames.faultOfType(in.text((int) in.number(2)), name));
    in.requireEnd();
    return name;
  }

  private static String gameName(TftCursor in) {
    String name = in.text(in.left());
    in.refuseIf(TftNames.faultOfGameName(name));
    return name;
  }

  private List<TftReference> references(TftCursor in, TftTables tables, byte[] data) {
    required("want");
    var references = new ArrayList<TftReference>();
    long count = in.number(Integer.BYTES);
    in.word();
    while (references.size() < count) {
      int start = in.position();
      int offset = in.word();
      int code = (int) in.number(1);
      if (code < 1 || code > TftReference.Kind.values().length) {
        throw in.refusal("a reference has kind " + code + ", and only 1 and 2 are understood");
      }
      int flags = (int) in.number(1);
      in.number(2);
      var reference =
          new TftReference(offset, TftReference.Kind.values()[code - 1], flags, tables.string(in));
      in.refuseIf(reference.kind().faultOfTarget(reference.target()));
      if (reference
              .faultIn(data, references.isEmpty() ? 0 : references.getLast().end())
              .orElse(null)
          instanceof String fault) {
        throw in.refusalAt(start, fault);
      }
      references.add(reference);
    }
    in.requireEnd();
    return List.copyOf(references);
  }

  /** The chunks go first, since any fault in them also changes the header's checksum. */
  private void requireSame(byte[] written) {
    int start = TftWriter.HEADER;
    int inBody = Arrays.mismatch(bytes, start, bytes.length, written, start, written.length);
    int at = inBody >= 0 ? start + inBody : Arrays.mismatch(bytes, written);
    if (at >= 0) {
      throw (inBody >= 0 ? chunksByStart.floorEntry(at).getValue() : header)
          .refusalAt(at, "a flag, length, padding or order here does not fit the rest of the file");
    }
  }
}
