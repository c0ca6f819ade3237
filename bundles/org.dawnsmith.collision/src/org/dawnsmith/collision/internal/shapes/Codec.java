package org.dawnsmith.collision.internal.shapes;

import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How a compressed mesh packs a vertex into bit fields. The order is that of the codec numbers. */
public enum Codec {
  /** 64 bits, which span the mesh. */
  WIDE(21, 22),
  /** 32 bits, which span a section or a leaf. */
  MEDIUM(11, 10),
  /** 16 bits, which span a leaf. */
  NARROW(5, 6);

  private final int xyBits;
  private final int zBits;

  Codec(int xyBits, int zBits) {
    this.xyBits = xyBits;
    this.zBits = zBits;
  }

  /** The positions that a codec can name: {@code origin + field * step} on each axis. */
  record Grid(Codec codec, Vec3 origin, Vector3dc step) {
    Vec3 decode(long word) {
      return Vec3.of(coordinate(word, 0), coordinate(word, 1), coordinate(word, 2));
    }

    long encode(Vec3 point) {
      long word = 0;
      for (int axis = 0; axis < 3; axis++) {
        double steps =
            step.get(axis) == 0
                ? 0
                : ((double) point.get(axis) - origin.get(axis)) / step.get(axis);
        word |= Math.clamp(Math.round(steps), 0L, codec.largest(axis)) << axis * codec.xyBits;
      }
      return word;
    }

    private double coordinate(long word, int axis) {
      return origin.get(axis)
          + (word >>> axis * codec.xyBits & codec.largest(axis)) * step.get(axis);
    }
  }

  Grid over(Box box) {
    var step = new Vector3d();
    for (int axis = 0; axis < 3; axis++) {
      step.setComponent(axis, ((double) box.max().get(axis) - box.min().get(axis)) / largest(axis));
    }
    return new Grid(this, box.min(), step);
  }

  Grid from(Vec3 origin, Vec3 step) {
    return new Grid(this, origin, new Vector3d(step.x(), step.y(), step.z()));
  }

  /** How many 64-bit words that many vertices fill. */
  int words(int vertexCount) {
    return Math.ceilDiv(vertexCount * bytes(), Long.BYTES);
  }

  /** Where a vertex lies from the first word on. Each word is filled from its high end. */
  int offsetOf(int vertex) {
    int perWord = Long.BYTES / bytes();
    return vertex / perWord * Long.BYTES + (perWord - 1 - vertex % perWord) * bytes();
  }

  long read(TagData file, int at) {
    return switch (this) {
      case WIDE -> file.i64(at);
      case MEDIUM -> Integer.toUnsignedLong(file.i32(at));
      case NARROW -> file.u16(at);
    };
  }

  void write(TagEditor out, int at, long word) {
    switch (this) {
      case WIDE -> out.put64(at, word);
      case MEDIUM -> out.put32(at, (int) word);
      case NARROW -> out.put16(at, (int) word);
    }
  }

  private int bytes() {
    return (2 * xyBits + zBits) / Byte.SIZE;
  }

  private long largest(int axis) {
    return (1L << (axis == 2 ? zBits : xyBits)) - 1;
  }
}
