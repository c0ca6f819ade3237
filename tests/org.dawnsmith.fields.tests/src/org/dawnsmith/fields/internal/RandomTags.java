package org.dawnsmith.fields.internal;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.dawnsmith.fields.internal.classes.ClassSet;
import org.dawnsmith.fields.internal.data.StructValue;
import org.dawnsmith.packages.TagData;

/** Seeded trees of two invented classes, and a reader of their bytes that knows no description. */
final class RandomTags {
  static final int NODE = 0x80800600;
  static final int LEAF = 0x80800601;
  static final int NODE_SIZE = 80;
  static final int LEAF_SIZE = 6;

  static final ClassSet CLASSES =
      Example.classes(
          """
          {'class': '0x80800600', 'name': 'node', 'size': 80, 'align': 16, 'fields': [
            {'name': 'size', 'offset': 0, 'type': 'u64'},
            {'name': 'next', 'offset': 24, 'type': 'relptr'},
            {'name': 'nodes', 'offset': 8, 'type': 'array', 'element': '0x80800600'},
            {'name': 'part', 'offset': 32, 'type': 'struct', 'struct': '0x80800602'},
            {'name': 'place', 'offset': 56, 'type': 'vec3'},
            {'name': 'tag', 'offset': 68, 'type': 'tagref'},
            {'name': 'id', 'offset': 72, 'type': 'i64'}]},
          {'class': '0x80800601', 'name': 'leaf', 'size': 6, 'fields': [
            {'name': 'half', 'offset': 0, 'type': 'f16'},
            {'name': 'words', 'offset': 2, 'type': 'inline_array', 'element_scalar': 'i16', 'count': 2}]},
          {'class': '0x80800602', 'name': 'part', 'size': 24, 'fields': [
            {'name': 'leaves', 'offset': 0, 'type': 'array', 'element': '0x80800601'},
            {'name': 'label', 'offset': 16, 'type': 'string_ptr'}]}""");

  private RandomTags() {}

  static StructValue node(Random random, int depth) {
    byte[] bytes = new byte[NODE_SIZE];
    for (int at = 56; at < NODE_SIZE; at++) {
      bytes[at] = (byte) random.nextInt();
    }
    var node = new StructValue(NODE, bytes);
    if (depth > 0 && random.nextInt(5) > 0) {
      var rows = new ArrayList<StructValue>();
      for (int left = random.nextInt(4); left > 0; left--) {
        rows.add(node(random, depth - 1));
      }
      node.owned().put(8, new StructValue.OwnedRows(NODE, rows));
    }
    if (depth > 0 && random.nextBoolean()) {
      node.owned().put(24, new StructValue.OwnedObject(node(random, depth - 1)));
    }
    if (random.nextBoolean()) {
      var rows = new ArrayList<StructValue>();
      for (int left = random.nextInt(4); left > 0; left--) {
        rows.add(new StructValue(LEAF, new byte[LEAF_SIZE]));
        random.nextBytes(rows.getLast().bytes());
      }
      node.owned().put(32, new StructValue.OwnedRows(LEAF, rows));
    }
    if (random.nextBoolean()) {
      byte[] text = "é".repeat(random.nextInt(4)).getBytes(StandardCharsets.UTF_8);
      node.owned().put(48, new StructValue.OwnedText(text));
    }
    return node;
  }

  /** All that a node holds and owns, without any offset. */
  static String decode(TagData data, int node) {
    return HexFormat.of().formatHex(data.bytes(node + 56, 24))
        + rows(data, node + 8, NODE)
        + data.pointer(node + 24).stream().mapToObj(next -> decode(data, next)).toList()
        + rows(data, node + 32, LEAF)
        + data.pointer(node + 48).stream().mapToObj(text -> '"' + data.text(text) + '"').toList();
  }

  static List<String> rows(TagData data, int field, int rowClass) {
    var rows = new ArrayList<String>();
    for (int at : data.array(field, rowClass, rowClass == NODE ? NODE_SIZE : LEAF_SIZE).offsets()) {
      rows.add(rowClass == NODE ? decode(data, at) : HexFormat.of().formatHex(data.bytes(at, 6)));
    }
    return rows;
  }

  /** What {@link #decode} must give for a tree. */
  static String expected(StructValue value) {
    if (value.classId() == LEAF) {
      return HexFormat.of().formatHex(value.bytes());
    }
    var text = new StringBuilder(HexFormat.of().formatHex(value.bytes(), 56, NODE_SIZE));
    for (int field : new int[] {8, 24, 32, 48}) {
      text.append(
          switch (value.owned().get(field)) {
            case null -> List.of();
            case StructValue.OwnedRows array ->
                array.rows().stream().map(RandomTags::expected).toList();
            case StructValue.OwnedObject object -> List.of(expected(object.value()));
            case StructValue.OwnedText string ->
                List.of('"' + new String(string.utf8(), StandardCharsets.UTF_8) + '"');
          });
    }
    return text.toString();
  }
}
