package org.dawnsmith.scene.geometry;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.eclipse.jdt.annotation.NonNull;

/** A piece of terrain, class {@code 8080714F}, at its finest detail. */
public record Terrain(@NonNull Tag tag) implements Shape {
  private static final int TERRAIN = 0x8080714F;
  private static final int GROUP = 0x80807154;
  private static final int PART = 0x80807152;

  /** The terrain that a payload of class {@link Classes#TERRAIN_PAYLOAD} names. */
  public static Terrain of(PlacementRow.Payload payload) {
    return new Terrain(payload.source().tagAt(payload.offset() + 0x18));
  }

  @Override
  public Mesh read(Catalog catalog) {
    TagData data = catalog.read(tag, TERRAIN);
    var streams = new VertexStreams(catalog, List.of(data.tagAt(0x68), data.tagAt(0x6C)));
    Vertices stored =
        streams.complete(
            Declaration.TERRAIN,
            positions(data, streams.positions(Declaration.TERRAIN, 4)),
            new Vec3(1, 1, 0),
            Vec3.ZERO);
    IndexBuffer buffer = IndexBuffer.read(catalog, data.tagAt(0x70));
    Rows groups = data.array(0x58, GROUP, 0x60);
    var surfaces = new ArrayList<Surface>();
    for (int part : data.array(0x80, PART, 0x0C).offsets()) {
      if (data.u8(part + 0x0B) == 0) {
        int[] indices =
            buffer.triangles(IndexBuffer.STRIP, data.i32(part + 4), data.u16(part + 8), stored);
        int group = data.u8(part + 0x0A);
        float[] mapping =
            group < groups.count()
                ? uvMapping(data, groups.offset(group))
                : new float[] {1, 1, 0, 0};
        surfaces.add(surface(stored, indices, mapping, data.tagAt(part)));
      }
    }
    return new Mesh(surfaces, DetailRange.UNLIMITED);
  }

  private static float[] uvMapping(TagData data, int group) {
    return new float[] {
      data.f32(group + 0x20), data.f32(group + 0x24), data.f32(group + 0x28), data.f32(group + 0x2C)
    };
  }

  private static float[] positions(TagData data, float[] lanes) {
    Quat offset = data.quat(0x30);
    var positions = new float[lanes.length / 4 * 3];
    for (int from = 0, to = 0; from < lanes.length; from += 4, to += 3) {
      positions[to] = (lanes[from] + offset.x()) / 64;
      positions[to + 1] = (lanes[from + 1] + offset.y()) / 64;
      positions[to + 2] =
          (float)
              (((double) lanes[from + 2] + offset.z() + 65536.0 * (lanes[from + 3] + offset.w()))
                  / 8192);
    }
    return positions;
  }

  /**
   * Each group maps texture coordinates in its own way, so a part gets its own copy of the vertices
   * that it uses. The indices are renumbered in place.
   */
  private static Surface surface(Vertices stored, int[] indices, float[] mapping, Tag material) {
    var isUsed = new BitSet();
    for (int index : indices) {
      isUsed.set(index);
    }
    int[] used = isUsed.stream().toArray();
    int first = Math.max(0, isUsed.nextSetBit(0));
    var numbers = new int[isUsed.length() - first];
    var positions = new float[used.length * 3];
    var normals = new float[stored.normals().length == 0 ? 0 : positions.length];
    var uvs = new float[used.length * 2];
    for (int i = 0; i < used.length; i++) {
      numbers[used[i] - first] = i;
      System.arraycopy(stored.positions(), used[i] * 3, positions, i * 3, 3);
      if (normals.length > 0) {
        System.arraycopy(stored.normals(), used[i] * 3, normals, i * 3, 3);
      }
      uvs[i * 2] = stored.uvs()[used[i] * 2] * mapping[0] + mapping[2];
      uvs[i * 2 + 1] = stored.uvs()[used[i] * 2 + 1] * mapping[1] + mapping[3];
    }
    for (int i = 0; i < indices.length; i++) {
      indices[i] = numbers[indices[i] - first];
    }
    return new Surface(
        new Vertices(positions, normals, uvs),
        indices,
        material,
        Surface.Pass.OPAQUE,
        Surface.ALL_LEVELS);
  }
}
