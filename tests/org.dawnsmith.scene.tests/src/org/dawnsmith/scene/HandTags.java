package org.dawnsmith.scene;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.fixtures.Harbor;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.OverlayCatalog.Item;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.eclipse.core.runtime.NullProgressMonitor;

/** Tags written from the format's offsets, laid over the harbor installation. */
public final class HandTags {
  /** The vertex declaration of the meshes made here. The harbor does not define it. */
  public static final int DECLARATION = 900;

  private static final Catalog BASE = Harbor.game();

  private final Map<Tag, Item> items = new HashMap<>();
  private int next;

  /** One placement row; a payload class of 0 means no payload. */
  public record Row(Pose pose, Tag entity, int payloadClass, Tag target) {
    public static Row marker(Pose pose) {
      return new Row(pose, Tag.NONE, 0, Tag.NONE);
    }

    public static Row holding(int payloadClass, Tag target, Pose pose) {
      return new Row(pose, Tag.NONE, payloadClass, target);
    }
  }

  public Catalog catalog() {
    return new OverlayCatalog(BASE, items.values());
  }

  public Scene load(SceneSpec spec) {
    return Scene.load(catalog(), spec, new NullProgressMonitor());
  }

  /** Loads a map of one bubble with these placement tables. */
  public Scene loadTables(Tag... tables) {
    return load(SceneSpec.ofMap(map(Tag.NONE, bubble("quay", container(0, tables)))));
  }

  /** A tag that nothing has yet. */
  public Tag fresh() {
    return Tag.of(0x700, next++);
  }

  public Tag add(int tagClass, TagEditor bytes) {
    return put(
        new Entry(fresh(), tagClass, Entry.typeInfo(8, 0), 0, Entry.Origin.INSTALLED), bytes, null);
  }

  public Tag put(Entry entry, TagEditor bytes, String name, Long... keys) {
    items.put(entry.tag(), new Item(entry, bytes.toData(entry.tag()), name, List.of(keys)));
    return entry.tag();
  }

  /** Changes a tag's bytes, be it the harbor's or one added here. */
  public Tag change(Tag tag, Consumer<TagEditor> change) {
    TagEditor bytes = catalog().read(tag).edit();
    change.accept(bytes);
    return put(catalog().entry(tag), bytes, null);
  }

  public Tag name(Tag tag, String name, Long... keys) {
    return put(catalog().entry(tag), catalog().read(tag).edit(), name, keys);
  }

  public void remove(Tag tag) {
    items.remove(tag);
  }

  /** A header of entry type 32 and the data that it names. */
  public Tag withData(int subtype, TagEditor header, TagEditor data) {
    Tag headerTag = fresh();
    Tag dataTag =
        put(
            new Entry(
                fresh(), headerTag.value(), Entry.typeInfo(40, subtype), 0, Entry.Origin.INSTALLED),
            data,
            null);
    return put(
        new Entry(
            headerTag, dataTag.value(), Entry.typeInfo(32, subtype), 0, Entry.Origin.INSTALLED),
        header,
        null);
  }

  public static TagEditor shorts(int... values) {
    var data = new TagEditor(values.length * 2);
    IntStream.range(0, values.length).forEach(i -> data.put16(i * 2, values[i]));
    return data;
  }

  public Tag vertices(int stride, TagEditor data) {
    return withData(4, new TagEditor(12).put32(0, data.length()).put16(4, stride), data);
  }

  public Tag indices(boolean wide, int... values) {
    TagEditor data = wide ? new TagEditor(values.length * 4) : shorts(values);
    IntStream.range(0, wide ? values.length : 0).forEach(i -> data.put32(i * 4, values[i]));
    return withData(
        6, new TagEditor(24).put8(0, 1).put8(1, wide ? 1 : 0).put64(8, data.length()), data);
  }

  /** The corners (-1, -1), (1, -1), (-1, 1) and (1, 1) at height 0, as stream 0. */
  public Tag squareCorners() {
    int one = Short.MAX_VALUE;
    return vertices(8, shorts(-one, -one, 0, 0, one, -one, 0, 0, -one, one, 0, 0, one, one, 0, 0));
  }

  /**
   * A static mesh of one buffer set. A part is its stage, category, primitive, first index and
   * count.
   */
  public Tag staticMesh(Tag indices, Tag stream0, Tag stream1, int[]... parts) {
    var data = new TagEditor(0x40);
    Rows groups = data.appendArray(0x08, 0x8080719B, parts.length, 8);
    Rows rows = data.appendArray(0x18, 0x8080719A, parts.length, 12);
    for (int i = 0; i < parts.length; i++) {
      int part = rows.offset(i);
      data.put16(groups.offset(i), i)
          .put16(groups.offset(i) + 2, parts[i][0])
          .put16(groups.offset(i) + 4, DECLARATION);
      data.put32(part, parts[i][3])
          .put32(part + 4, parts[i][4])
          .put8(part + 10, parts[i][1])
          .put8(part + 11, parts[i][2]);
    }
    int set = data.appendArray(0x28, 0x80807199, 1, 16).start();
    data.put(set, indices).put(set + 4, stream0).put(set + 8, stream1);
    return add(
        0x808071A7,
        new TagEditor(0x90)
            .put(8, add(0x80807194, data))
            .put(0x38, new Vec3(1, 1, 1))
            .putFloat(0x6C, 1)
            .putFloat(0x70, 1)
            .appendTags(0x10, 0x80800014, Collections.nCopies(parts.length, Tag.NONE)));
  }

  /** A flat square of side 2 around the origin, facing up. */
  public Tag square() {
    return staticMesh(
        indices(false, 0, 1, 2, 3), squareCorners(), Tag.NONE, new int[] {0, 0, 5, 0, 4});
  }

  /** An instance table that draws one mesh; its first row is at 0xC0. */
  public Tag instances(Tag mesh, List<Pose> poses) {
    var table = new TagEditor(0xA0);
    Rows rows = table.appendArray(0x40, 0x808071A3, poses.size(), 0x30);
    for (int i = 0; i < poses.size(); i++) {
      table
          .put(rows.offset(i), poses.get(i))
          .putFloat(rows.offset(i) + 0x20, 1)
          .putFloat(rows.offset(i) + 0x24, 1);
    }
    table.appendTags(0x58, 0x8080967D, List.of(mesh));
    return add(
        0x8080966D, table.put16(table.appendArray(0x68, 0x80807190, 1, 8).start(), poses.size()));
  }

  public Row statics(Tag instances, Pose pose) {
    return Row.holding(0x808071B3, add(0x80806EF4, new TagEditor(0x28).put(8, instances)), pose);
  }

  /** A placement table; its first row is at 0x30. */
  public Tag table(Row... placements) {
    var table = new TagEditor(0x18);
    Rows rows = table.appendArray(8, 0x808099D8, placements.length, 0x90);
    for (int i = 0; i < placements.length; i++) {
      Row row = placements[i];
      table
          .put(rows.offset(i), row.entity)
          .put(rows.offset(i) + 0x10, row.pose)
          .put32(rows.offset(i) + 0x64, 0x811C9DC5);
      if (row.payloadClass != 0) {
        int payload = table.appendObject(row.payloadClass, 0x20, 8);
        table
            .putPointer(rows.offset(i) + 0x78, payload)
            .put(payload + (row.payloadClass == 0x8080714B ? 0x18 : 0x10), row.target);
      }
    }
    return add(0x808099D6, table);
  }

  public Tag container(int layerBits, Tag... tables) {
    return add(
        0x80808A54,
        new TagEditor(0x38).put32(8, layerBits).appendTags(0x28, 0x80808BB0, List.of(tables)));
  }

  public Tag bubble(String name, Tag... containers) {
    Tag list = add(0x808091E0, wides(new TagEditor(0x18), 8, 0x808084C1, containers));
    return add(0x80807DAE, new TagEditor(0x50).put(8, list).put32(0x18, References.nameHash(name)));
  }

  /** A map whose first reference to a bubble is at 0x40. */
  public Tag map(Tag definition, Tag... bubbles) {
    return add(
        0x808091DE, wides(new TagEditor(0x20).put(8, definition), 0x10, 0x80807D53, bubbles));
  }

  /** Appends a string block, and answers where its text starts. */
  public static int appendStrings(TagEditor tag, String text) {
    byte[] bytes = (text + "\0").getBytes(StandardCharsets.UTF_8);
    int block = tag.append(12 + bytes.length, 4);
    tag.put32(block, 0x80800065).put64(block + 4, bytes.length).put(block + 12, bytes);
    return block + 12;
  }

  private static TagEditor wides(TagEditor tag, int field, int rowClass, Tag... targets) {
    Rows rows = tag.appendArray(field, rowClass, targets.length, 16);
    IntStream.range(0, targets.length)
        .forEach(i -> tag.put(rows.offset(i), targets[i]).put32(rows.offset(i) + 4, 1));
    return tag;
  }
}
