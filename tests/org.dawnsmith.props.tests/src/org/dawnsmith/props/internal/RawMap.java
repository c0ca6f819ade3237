package org.dawnsmith.props.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/** Reads the entities, lights and spawn points of all containers from plain bytes. */
final class RawMap {
  /**
   * @param what an entity's tag, a light's 160 bytes or a spawn point's set, in hex
   * @param pose the eight floats of rotation, position and scale
   */
  record Thing(String layout, Tag container, String what, List<Float> pose) {}

  /** By where each is; a table that several containers hold counts in each. */
  final Map<RowKey, List<Thing>> things = new HashMap<>();

  /** Of the entity rows. */
  final List<Long> identities = new ArrayList<>();

  /** The rows that hold statics, trees, collision and the like. */
  final List<String> holders = new ArrayList<>();

  private final Catalog game;

  RawMap(Catalog game) {
    this.game = game;
    for (Tag container : game.ofClass(0x80808A54)) {
      ByteBuffer members = bytes(game, container);
      rows(members, 0x28, 4).forEach(at -> readTable(container, new Tag(members.getInt(at))));
    }
  }

  static ByteBuffer bytes(Catalog game, Tag tag) {
    return ByteBuffer.wrap(game.read(tag).toArray()).order(ByteOrder.LITTLE_ENDIAN);
  }

  static List<Integer> rows(ByteBuffer tag, int field, int size) {
    var rows = new ArrayList<Integer>();
    int header = field + 8 + (int) tag.getLong(field + 8);
    for (int i = 0; i < tag.getLong(field); i++) {
      assertEquals(tag.getLong(field), tag.getLong(header));
      rows.add(header + 16 + i * size);
    }
    return rows;
  }

  static List<Float> floats(ByteBuffer tag, int at, int count) {
    return IntStream.range(0, count).mapToObj(i -> tag.getFloat(at + 4 * i) + 0f).toList();
  }

  static String hex(ByteBuffer tag, int at, int length) {
    return HexFormat.of().formatHex(tag.array(), at, at + length);
  }

  private void readTable(Tag container, Tag tag) {
    ByteBuffer table = bytes(game, tag);
    for (int row : rows(table, 8, 0x90)) {
      int payload = row + 0x78 + (int) table.getLong(row + 0x78);
      if (table.getLong(row + 0x78) == 0) {
        add(new RowKey(tag, "Placement", row), container, hex(table, row, 4), table, row + 0x10);
        identities.add(table.getLong(row + 0x70));
      } else if (table.getInt(payload - 4) == 0x80806F5A) {
        readLights(container, new Tag(table.getInt(payload + 0x10)));
      } else if (table.getInt(payload - 4) == 0x80809160) {
        var set = new Tag(table.getInt(payload + 0x10));
        ByteBuffer points = bytes(game, set);
        for (int at : rows(points, 8, 0x30)) {
          add(new RowKey(set, "SpawnPoint", at), container, hex(points, at + 0x20, 16), points, at);
        }
      } else {
        holders.add(container + " " + hex(table, row, 0x78) + hex(table, payload - 4, 0x18));
      }
    }
  }

  private void readLights(Tag container, Tag tag) {
    ByteBuffer collection = bytes(game, tag);
    List<Integer> lights = rows(collection, 0x30, 0xA0);
    List<Integer> transforms = rows(collection, 0x40, 0x20);
    for (int i = 0; i < lights.size(); i++) {
      int at = transforms.get(i);
      add(
          new RowKey(tag, "Light", at),
          container,
          hex(collection, lights.get(i), 0xA0),
          collection,
          at);
    }
  }

  private void add(RowKey key, Tag container, String what, ByteBuffer tag, int pose) {
    things
        .computeIfAbsent(key, first -> new ArrayList<>())
        .add(new Thing(key.layout(), container, what, floats(tag, pose, 8)));
  }
}
