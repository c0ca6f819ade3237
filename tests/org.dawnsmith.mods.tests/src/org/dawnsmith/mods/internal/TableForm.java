package org.dawnsmith.mods.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/**
 * Writes, grows and decodes an investment table, from a description that the product does not use.
 *
 * @param key where a row has its key, or -1
 */
public record TableForm(Tag tag, int field, int key, Form row) {
  public static final int ROW_CLASS = 0x80801234;
  public static final List<TableForm> ALL =
      Stream.of(
              "81327CCB 8 0 24",
              "81613CF1 8 0 24",
              "81A291C2 8 -1 24",
              "81A28B23 8 -1 4",
              "81A28B23 24 -1 4",
              "81A28B23 40 -1 8",
              "81A28B23 56 -1 16",
              "81327CDE 8 40 184 own 24 48 64 80 96 112 136 168",
              "81327D67 8 -1 96 own 72",
              "8131933F 8 -1 168 own 24 48 64 88 104 120 136 152",
              "81319327 8 -1 8",
              "81613D28 24 -1 28",
              "81613D28 8 -1 24 row 8",
              "8131932F 8 -1 96 own 16 40 56 80",
              "81613D06 8 -1 40",
              "81613CF2 8 -1 40",
              "81319348 8 -1 16",
              "81613D08 8 -1 56 own 16 ( 24 own 8 ) 32",
              "81613D27 8 -1 48 obj 8 own 32",
              "81319326 8 -1 8",
              "81613D23 8 -1 32 parts 16 ( 8 obj 0 ( 24 own 8 ) )",
              "81319329 8 -1 4",
              "8131931D 8 -1 24",
              "81A2926D 8 -1 24",
              "81A27211 8 0 8",
              "80EC3F60 8 0 8",
              "80EC3F61 8 0 8",
              "80EFC07B 8 0 112",
              "81327CF0 8 0 16 obj 8 ( 232 own 8 120 136 160 200 obj 24 32 40 48 56 64 72 80 88 104 112 192 )",
              "81327D35 8 0 16 obj 8 ( 136 obj 0 16 72 80 96 120 own 24 104 40 ( 16 obj 0 ) )",
              "81327CDA 8 0 56 own 8 32 ( 32 own 8 )",
              "81327D6B 8 0 56 own 24 ( 24 own 8 ) 40")
          .map(Scanner::new)
          .map(
              text ->
                  new TableForm(
                      Tag.parse(text.next()).orElseThrow(),
                      text.nextInt(),
                      text.nextInt(),
                      form(text)))
          .toList();

  private static final int ROOT_SIZE = 72;
  private static final int POINTED_FIELD = 24;
  private static final int POINTED_SIZE = 28;

  /** A structure: its size and its pointers. */
  public record Form(int size, List<Part> parts) {}

  /** Without a child, an array has rows of 4 bytes and an object has 24 bytes. */
  public record Part(String kind, int offset, Form child) {
    boolean isArray() {
      return kind.equals("own") || kind.equals("parts");
    }

    int pointer() {
      return offset + (isArray() ? 8 : 0);
    }
  }

  public static TableForm of(int tag, int field) {
    return ALL.stream()
        .filter(table -> table.tag.value() == tag && table.field == field)
        .findFirst()
        .orElseThrow();
  }

  /** A tag with that many rows in each of its tables, keyed 100, 200 and so on. */
  public static TagData installed(Tag tag, int rows, Random random) {
    TagData data = new TagEditor(ROOT_SIZE).putSizeWord().toData(tag);
    for (TableForm table : ALL) {
      if (table.tag.equals(tag)) {
        data =
            table.append(data, random, IntStream.rangeClosed(1, rows).map(n -> 100 * n).toArray());
      }
    }
    return data;
  }

  public boolean isMap() {
    return tag.value() >>> 24 == 0x80;
  }

  public Rows rows(TagData data) {
    return data.array(field, row.size);
  }

  /**
   * Writes the array anew at the end, with a random row for each key. No value of those names a
   * row, and some of their pointers share what an older row has.
   */
  public TagData append(TagData data, Random random, int... keys) {
    Rows old = rows(data);
    TagEditor out = data.edit();
    Rows now = out.appendArray(field, ROW_CLASS, old.count() + keys.length, row.size);
    var order = new ArrayList<>(IntStream.range(0, now.count()).boxed().toList());
    if (isMap()) {
      order.sort(
          Comparator.comparing(
              n -> n < old.count() ? data.i32(old.offset(n) + key) : keys[n - old.count()],
              Integer::compareUnsigned));
    }
    for (int place = 0; place < now.count(); place++) {
      int index = order.get(place);
      int to = now.offset(place);
      if (index < old.count()) {
        out.put(to, data.bytes(old.offset(index), row.size));
        row.parts.forEach(part -> share(data, old.offset(index), part, out, to));
      } else {
        int donor = old.isEmpty() ? -1 : old.offset(random.nextInt(old.count()));
        invent(data, donor, row, out, to, random);
        if (key >= 0) {
          out.put32(to + key, keys[index - old.count()]);
        }
      }
    }
    if (row.size == POINTED_SIZE) {
      for (int pointer : data.array(8, 24).offsets()) {
        data.pointer(pointer + 8)
            .ifPresent(target -> out.putPointer(pointer + 8, now.offset(old.indexAt(target))));
      }
    }
    return out.putSizeWord().toData(tag);
  }

  /** Each row with all that it leads to, as text that does not depend on where anything lies. */
  public List<String> decode(TagData data) {
    return IntStream.of(rows(data).offsets()).mapToObj(at -> decode(data, at, row)).toList();
  }

  private static String decode(TagData data, int start, Form form) {
    TagEditor values = TagData.wrap(Tag.NONE, data.bytes(start, form.size)).edit();
    var text = new StringBuilder();
    for (Part part : form.parts) {
      values.put64(part.pointer(), 0);
      IntStream.of(targets(data, start, part))
          .forEach(at -> text.append(part.offset + "(" + decode(data, at, part.child) + ")"));
    }
    return HexFormat.of().formatHex(values.toArray()) + text;
  }

  private static int[] targets(TagData data, int start, Part part) {
    return part.isArray()
        ? data.array(start + part.offset, ROW_CLASS, part.child.size).offsets()
        : data.pointer(start + part.offset).stream().toArray();
  }

  private static void share(TagData data, int from, Part part, TagEditor out, int to) {
    out.put64(to + part.offset, data.i64(from + part.offset));
    data.pointer(from + part.pointer()).ifPresent(at -> out.putPointer(to + part.pointer(), at));
  }

  /** The donor is an older structure of that form, or -1. */
  private static void invent(
      TagData data, int donor, Form form, TagEditor out, int start, Random random) {
    IntStream.range(0, form.size).forEach(at -> out.put8(start + at, random.nextInt(0x40, 0x7F)));
    for (Part part : form.parts) {
      int field = start + part.offset;
      out.put64(field, 0).put64(start + part.pointer(), 0);
      int[] older =
          donor < 0 || part.kind.equals("parts") ? new int[0] : targets(data, donor, part);
      int next = older.length == 0 ? -1 : older[0];
      if (part.kind.equals("row")) {
        Rows rows = data.array(POINTED_FIELD, POINTED_SIZE);
        out.putPointer(field, rows.offset(random.nextInt(rows.count())));
      } else if (donor >= 0 && random.nextInt(3) == 0) {
        share(data, donor, part, out, start);
      } else if (part.isArray()) {
        int count = random.nextInt(part.offset == 120 ? 1 : 0, 3);
        for (int at : out.appendArray(field, ROW_CLASS, count, part.child.size).offsets()) {
          invent(data, next, part.child, out, at, random);
        }
      } else if (random.nextInt(5) > 0 || form.size == 16) {
        int object = out.appendObject(ROW_CLASS, part.child.size, 8);
        invent(data, next, part.child, out.putPointer(field, object), object, random);
      }
    }
  }

  private static Form form(Scanner text) {
    var form = new Form(text.nextInt(), new ArrayList<>());
    for (String kind = ""; text.hasNext(); ) {
      String word = text.next();
      if (word.equals(")")) {
        break;
      } else if (word.equals("(")) {
        form.parts.add(new Part(kind, form.parts.removeLast().offset, form(text)));
      } else if (Character.isDigit(word.charAt(0))) {
        int size = kind.equals("own") ? 4 : kind.equals("row") ? POINTED_SIZE : 24;
        form.parts.add(new Part(kind, Integer.parseInt(word), new Form(size, List.of())));
      } else {
        kind = word;
      }
    }
    return form;
  }
}
