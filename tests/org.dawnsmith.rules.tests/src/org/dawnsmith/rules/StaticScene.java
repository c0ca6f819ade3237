package org.dawnsmith.rules;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.IdMap;

/**
 * Builds the tags of a map from the bottom up. Every tag can be changed until the game is written.
 */
public final class StaticScene {
  /** What each instance's box is in the instance's own space. */
  public static final Box MESH_BOX = new Box(new Vec3(-1, -2, 0), new Vec3(1, 2, 3));

  private static final int SALT = 0x5EED1234;

  private final SortedMap<Tag, Item> items = new TreeMap<>();
  private int packageId = 0x200;
  private long nextId = 1;

  public final Tag config = add(Classes.CONFIG, staticConfig());
  public final Tag entity = add(Classes.ENTITY, entity(config));

  private record Item(int reference, int typeInfo, TagEditor bytes) {}

  /** A placement row with one payload. */
  public record Row(int payloadClass, Tag target, Pose pose) {
    public static Row statics(Tag owner) {
      return new Row(Classes.STATIC_PAYLOAD, owner, Pose.IDENTITY);
    }

    public static Row idMap(Tag map) {
      return new Row(Classes.ID_MAP_PAYLOAD, map, Pose.IDENTITY);
    }

    public Row at(Pose newPose) {
      return new Row(payloadClass, target, newPose);
    }
  }

  /** Puts the tags that follow into the next package. */
  public void nextPackage() {
    packageId++;
  }

  public Tag add(int tagClass, TagEditor bytes) {
    return add(tagClass, TestGame.STRUCTURED, bytes);
  }

  public Tag add(int reference, int typeInfo, TagEditor bytes) {
    Tag tag = Tag.of(packageId, items.tailMap(Tag.of(packageId, 0)).size());
    items.put(tag, new Item(reference, typeInfo, bytes));
    return tag;
  }

  /** The bytes of a tag, to change in place. */
  public TagEditor bytes(Tag tag) {
    return items.get(tag).bytes;
  }

  public TagData data(Tag tag) {
    return bytes(tag).toData(tag);
  }

  /** Cuts a tag down to a length. */
  public void truncate(Tag tag, int length) {
    Item item = items.get(tag);
    items.put(
        tag,
        new Item(
            item.reference,
            item.typeInfo,
            new TagEditor(length).put(0, data(tag).bytes(0, length))));
  }

  /** A static mesh with no geometry. */
  public Tag mesh() {
    return add(Classes.STATIC_MESH, new TagEditor(0x90).putSizeWord());
  }

  public Tag table(Pose... poses) {
    return table(List.of(mesh()), List.of(poses));
  }

  /** An instance table and its bounds table. The meshes share the rows out evenly, in order. */
  public Tag table(List<Tag> meshes, List<Pose> poses) {
    int count = poses.size();
    var bounds = new TagEditor(0x18);
    var table = new TagEditor(0xA0).put64(0x30, 112).put64(0x38, count).put64(0x78, 0xA0A0);
    Rows boxes = bounds.appendArray(8, 0x80809673, count, 0x30);
    Rows rows = table.appendArray(0x40, 0x808071A3, count, 0x30);
    Box all = Box.EMPTY;
    for (int i = 0; i < count; i++) {
      Box box = MESH_BOX.mapped(poses.get(i)::apply);
      all = all.union(box);
      bounds
          .put(boxes.offset(i), box)
          .put64(boxes.offset(i) + 0x20, nextId)
          .put64(boxes.offset(i) + 0x28, -nextId);
      // The ambient occlusion offset tells each row from every other.
      table
          .put(rows.offset(i), poses.get(i))
          .putFloat(rows.offset(i) + 0x20, 1)
          .putFloat(rows.offset(i) + 0x24, 1)
          .put32(rows.offset(i) + 0x28, (int) nextId++);
    }
    Rows ranges =
        table.appendTags(0x58, 0x8080967D, meshes).appendArray(0x68, 0x80807190, meshes.size(), 8);
    for (int i = 0; i < meshes.size(); i++) {
      int first = i * count / meshes.size();
      int at = ranges.offset(i);
      table
          .put16(at, (i + 1) * count / meshes.size() - first)
          .put16(at + 2, first)
          .put16(at + 4, i)
          .put16(at + 6, 7 + i);
    }
    table.put(0x18, add(Classes.BOUNDS_TABLE, bounds.putSizeWord())).put(0x80, all);
    return add(Classes.INSTANCE_TABLE, table.putSizeWord());
  }

  public Tag boundsOf(Tag table) {
    return data(table).tagAt(0x18);
  }

  /** The visibility id of each row. */
  public List<Long> idsOf(Tag table) {
    TagData bounds = data(boundsOf(table));
    return IntStream.of(bounds.array(8, 0x30).offsets())
        .mapToObj(at -> bounds.i64(at + 0x20))
        .toList();
  }

  public Tag owner(Tag table, int mode) {
    return add(
        Classes.STATIC_OWNER, new TagEditor(0x28).put(8, table).put64(0x18, 77).put8(0x20, mode));
  }

  /** An id map that holds the ids, with up to two tomes. */
  public Tag idMap(List<Long> ids, Tag... tomes) {
    var map = new TagEditor(0xE8).put(8, Tag.NONE).put(0x0C, Tag.NONE).put32(0x18, SALT);
    IntStream.range(0, tomes.length).forEach(i -> map.put(8 + 4 * i, tomes[i]));
    int size = Integer.highestOneBit(ids.size() + 1) * 2;
    long[] held = new long[size];
    int[] controls = new int[size];
    for (int slot = 0; slot < ids.size(); slot++) {
      int bucket = IdMap.hash(ids.get(slot), SALT) & size - 1;
      for (; controls[bucket] != 0; bucket = (bucket + 1) % size) {
        controls[bucket] |= 1 << 31;
      }
      held[bucket] = ids.get(slot);
      controls[bucket] = 0x40000000 + slot;
    }
    Rows buckets = map.appendArray(0x20, 0x8080733E, size, 16);
    IntStream.range(0, size)
        .forEach(
            i -> map.put64(buckets.offset(i), held[i]).put32(buckets.offset(i) + 8, controls[i]));
    Rows values = map.appendArray(0x30, 0x80800007, ids.size(), 4);
    IntStream.range(0, ids.size()).forEach(i -> map.put32(values.offset(i), i));
    return add(Classes.ID_MAP, map.putSizeWord());
  }

  /** A placement table. Row i is at 0x30 + 0x90 i. */
  public Tag list(Row... rows) {
    var list = new TagEditor(0x18);
    Rows array = list.appendArray(8, Classes.PLACEMENT_ROW, rows.length, 0x90);
    for (int i = 0; i < rows.length; i++) {
      int at = array.offset(i);
      int payload = list.appendObject(rows[i].payloadClass, 0x18, 8);
      list.put(at, entity)
          .put(at + 0x10, rows[i].pose)
          .put64(at + 0x70, -1)
          .putPointer(at + 0x78, payload)
          .put(payload + 0x10, rows[i].target);
    }
    return add(Classes.PLACEMENT_TABLE, list.putSizeWord());
  }

  public Tag container(Tag... lists) {
    return add(
        Classes.CONTAINER,
        new TagEditor(0x38).put8(8, 1).appendTags(0x28, 0x80808BB0, List.of(lists)).putSizeWord());
  }

  public Tag bubble(Tag... containers) {
    Tag contents = add(Classes.CONTAINER_LIST, wide(0x18, 8, 0x808084C1, containers));
    return add(Classes.BUBBLE, new TagEditor(0x50).put(8, contents).putSizeWord());
  }

  public Tag map(Tag... bubbles) {
    return add(Classes.MAP_ROOT, wide(0x20, 0x10, 0x80807D53, bubbles));
  }

  /** A whole map of one bubble, container and list. Returns the list. */
  public Tag mapOf(Row... rows) {
    Tag list = list(rows);
    map(bubble(container(list)));
    return list;
  }

  /** Writes the game, with one dependency record for each package that lists all of it. */
  public Installation writeTo(Path gameFolder) {
    var game = new TestGame();
    items.forEach(
        (tag, item) -> game.add(tag, item.reference, item.typeInfo, item.bytes.toArray()));
    items.keySet().stream()
        .collect(Collectors.groupingBy(Tag::packageId))
        .forEach((id, tags) -> game.in(id).dependencyRecord(tags));
    return game.writeTo(gameFolder);
  }

  private static TagEditor wide(int size, int field, int rowClass, Tag... targets) {
    var tag = new TagEditor(size);
    Rows rows = tag.appendArray(field, rowClass, targets.length, 16);
    IntStream.range(0, targets.length)
        .forEach(i -> tag.put(rows.offset(i), targets[i]).put32(rows.offset(i) + 4, 1));
    return tag.putSizeWord();
  }

  private static TagEditor staticConfig() {
    var config = new TagEditor(0x60);
    return config.putPointer(0x10, config.appendObject(0x808071B2, 0x20, 16)).putSizeWord();
  }

  private static TagEditor entity(Tag config) {
    var entity = new TagEditor(0x40);
    return entity.put(entity.appendArray(0x10, 0x80809C04, 1, 12).offset(0), config).putSizeWord();
  }
}
