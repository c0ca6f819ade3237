package org.dawnsmith.rules.internal.tomes;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.rules.StaticScene;

/** Static meshes and terrain that have triangles. */
record Solids(StaticScene scene) {
  private static final int VERTICES = 4;
  private static final int INDICES = 6;
  private static final int TRIANGLE_LIST = 3;

  /** A closed box around the origin. */
  Tag block(Vec3 size) {
    float scale = size.length();
    var box = new Box(size.times(-0.5f), size.times(0.5f));
    Tag corners =
        vertices(
            IntStream.range(0, 8)
                .mapToObj(corner -> box.corner(corner).times(Short.MAX_VALUE / scale))
                .toList());
    Tag indices =
        indices("013032457476015054237276026064137175".chars().map(digit -> digit - '0').toArray());
    var data = new TagEditor(0x40);
    data.put16(data.appendArray(0x08, 0x8080719B, 1, 8).start() + 4, 900);
    int part = data.appendArray(0x18, 0x8080719A, 1, 12).start();
    data.put32(part + 4, 36).put8(part + 11, TRIANGLE_LIST);
    int buffers = data.appendArray(0x28, 0x80807199, 1, 16).start();
    data.put(buffers, indices).put(buffers + 4, corners).put(buffers + 8, Tag.NONE);
    return scene.add(
        Classes.STATIC_MESH,
        new TagEditor(0x90).put(8, scene.add(0x80807194, data)).putFloat(0x6C, scale));
  }

  /** A level square of terrain, 16 m wide, with a corner over the origin. */
  Tag terrain(float height) {
    Tag corners =
        vertices(
            IntStream.range(0, 4)
                .mapToObj(corner -> new Vec3(corner % 2 * 1024, corner / 2 * 1024, height * 8192))
                .toList());
    var data =
        new TagEditor(0xB0).put(0x68, corners).put(0x6C, Tag.NONE).put(0x70, indices(0, 1, 2, 3));
    data.put16(data.appendArray(0x80, 0x80807152, 1, 12).start() + 8, 4);
    return scene.add(0x8080714F, data);
  }

  private Tag vertices(List<Vec3> codes) {
    var data = new TagEditor(codes.size() * 8);
    for (int lane = 0; lane < codes.size() * 3; lane++) {
      data.put16(lane / 3 * 8 + lane % 3 * 2, Math.round(codes.get(lane / 3).get(lane % 3)));
    }
    return buffer(VERTICES, new TagEditor(12).put32(0, data.length()).put16(4, 8), data);
  }

  private Tag indices(int... values) {
    var data = new TagEditor(values.length * 2);
    IntStream.range(0, values.length).forEach(index -> data.put16(index * 2, values[index]));
    return buffer(INDICES, new TagEditor(24).put64(8, data.length()), data);
  }

  private Tag buffer(int subtype, TagEditor header, TagEditor data) {
    return scene.add(
        scene.add(-1, Entry.typeInfo(40, subtype), data).value(),
        Entry.typeInfo(32, subtype),
        header);
  }
}
