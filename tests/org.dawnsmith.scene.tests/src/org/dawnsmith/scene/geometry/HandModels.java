package org.dawnsmith.scene.geometry;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.scene.HandTags;

/** Models whose every part is one triangle, told apart by its first index. */
final class HandModels {
  /** A stage of 23 stands for none. */
  record Part(int stage, int first, int logicalPart, int category, int flags) {
    Part(int stage, int first) {
      this(stage, first, 0, 0, 0);
    }
  }

  private HandModels() {}

  /** Indices of which the three from n on are n, n + 1 and n + 2. */
  static Tag indices(HandTags tags) {
    return tags.indices(false, IntStream.range(0, 16).toArray());
  }

  /** Even vertices are at (1, 1, 1), and odd ones at the origin. */
  static Tag positions(HandTags tags) {
    return tags.vertices(
        8,
        HandTags.shorts(
            IntStream.range(0, 64).map(lane -> lane % 8 < 3 ? Short.MAX_VALUE : 0).toArray()));
  }

  /** A model of scale 2, given each mesh's parts by ascending stage. */
  static Tag model(HandTags tags, Part[]... meshes) {
    var bytes = new TagEditor(0xA0).put(0x50, new Vec3(2, 2, 2));
    Rows rows = bytes.appendArray(0x10, 0x80807378, meshes.length, 0x88);
    for (int number = 0; number < meshes.length; number++) {
      int mesh = rows.offset(number);
      Part[] parts = meshes[number];
      Rows partRows =
          bytes
              .put(mesh, positions(tags))
              .put(mesh + 0x10, indices(tags))
              .appendArray(mesh + 0x18, 0x8080737E, parts.length, 0x20);
      for (int i = 0; i < parts.length; i++) {
        int row = partRows.offset(i);
        bytes
            .put16(row + 4, -1)
            .put16(row + 6, 3)
            .put32(row + 8, parts[i].first)
            .put32(row + 0x0C, 3)
            .put16(row + 0x14, parts[i].logicalPart)
            .put16(row + 0x18, parts[i].flags)
            .put8(row + 0x1B, parts[i].category);
        for (int later = parts[i].stage + 1; later < 24; later++) {
          bytes.put16(mesh + 0x28 + 2 * later, i + 1);
        }
      }
    }
    return tags.add(0x808073A5, bytes);
  }

  static List<Integer> firsts(Mesh mesh, int level) {
    return mesh.surfaces(level).stream().map(surface -> surface.indices()[0]).toList();
  }
}
