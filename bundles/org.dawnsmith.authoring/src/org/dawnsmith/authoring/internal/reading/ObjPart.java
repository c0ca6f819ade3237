package org.dawnsmith.authoring.internal.reading;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.dawnsmith.textures.internal.Srgb;

/** The faces of one material, with a vertex for each distinct position, UV and normal. */
final class ObjPart {
  static final int NONE = -1;

  private final Pools pools;
  private final IntStream.Builder corners = IntStream.builder();

  /** The three indices of each vertex. */
  private int[] keys = new int[3 * 8];

  /** A hash table of vertex numbers plus one, which is at most half full. */
  private int[] slots = new int[16];

  private int count;

  /**
   * What the file has listed so far, which the faces of all parts pick from.
   *
   * @param colours in sRGB, up to the last position that has one; NaN for one that has none
   */
  record Pools(FloatRows positions, FloatRows colours, FloatRows uvs, FloatRows normals) {
    Pools() {
      this(new FloatRows(3), new FloatRows(3), new FloatRows(2), new FloatRows(3));
    }
  }

  ObjPart(Pools pools) {
    this.pools = pools;
  }

  int vertexCount() {
    return count;
  }

  void addCorner(int position, int uv, int normal) {
    if (3 * count == keys.length) {
      grow();
    }
    int slot = slotOf(position, uv, normal);
    if (slots[slot] == 0) {
      keys[3 * count] = position;
      keys[3 * count + 1] = uv;
      keys[3 * count + 2] = normal;
      slots[slot] = ++count;
    }
    corners.add(slots[slot] - 1);
  }

  /**
   * @param white the number of a full channel in the file's colours
   */
  SourcePart finish(Path file, PartTransform transform, SourceMaterial material, float white) {
    boolean hasNormals = IntStream.range(0, count).allMatch(vertex -> keys[3 * vertex + 2] != NONE);
    return new SourcePart(
        ModelLimits.checkRange(file, "a position", transform.positions(pick(pools.positions, 0))),
        hasNormals ? transform.normals(pick(pools.normals, 2)) : new float[0],
        ModelLimits.checkRange(file, "a UV", pick(pools.uvs, 1)),
        colours(white),
        corners.build().toArray(),
        material);
  }

  private byte[] colours(float white) {
    var colours = new byte[pools.colours.count() == 0 ? 0 : 4 * count];
    for (int i = 0; i < colours.length; i++) {
      int row = keys[i / 4 * 3];
      float channel =
          i % 4 < 3 && row < pools.colours.count() ? pools.colours.get(row, i % 4) : Float.NaN;
      int code = Float.isNaN(channel) ? 255 : Math.round(255 * channel / white);
      colours[i] = (byte) (int) Math.rint(255 * Srgb.toLight(Math.clamp(code, 0, 255)));
    }
    return colours;
  }

  /** Zero where a vertex has none. */
  private float[] pick(FloatRows pool, int key) {
    int lanes = pool.lanes();
    var numbers = new float[count * lanes];
    for (int vertex = 0; vertex < count; vertex++) {
      int row = keys[3 * vertex + key];
      for (int lane = 0; lane < lanes && row != NONE; lane++) {
        numbers[vertex * lanes + lane] = pool.get(row, lane);
      }
    }
    return numbers;
  }

  private int slotOf(int position, int uv, int normal) {
    int hash = ((position * 0x9E3779B1 + uv) * 0x9E3779B1 + normal) * 0x9E3779B1;
    int mask = slots.length - 1;
    for (int slot = (hash ^ hash >>> 15) & mask; ; slot = slot + 1 & mask) {
      int at = 3 * (slots[slot] - 1);
      if (at < 0 || keys[at] == position && keys[at + 1] == uv && keys[at + 2] == normal) {
        return slot;
      }
    }
  }

  private void grow() {
    keys = Arrays.copyOf(keys, 2 * keys.length);
    slots = new int[2 * slots.length];
    for (int vertex = 0; vertex < count; vertex++) {
      slots[slotOf(keys[3 * vertex], keys[3 * vertex + 1], keys[3 * vertex + 2])] = vertex + 1;
    }
  }
}
