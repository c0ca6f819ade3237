package org.dawnsmith.scene.geometry;

import java.util.Optional;
import java.util.function.BiFunction;
import org.dawnsmith.packages.TagData;

/** The encodings of a vertex element. */
enum VertexFormat {
  FLOAT(4),
  INT(4),
  UINT(4),
  HALF(2),
  SNORM16(2),
  INT16(2),
  UINT16(2),
  UNORM8(1),
  SNORM8(1),
  INT8(1),
  UINT8(1),
  /** The packed formats hold all their lanes in one word. */
  UINT10(0),
  UNORM10(0),
  FLOAT11(0);

  private final int laneBytes;

  VertexFormat(int laneBytes) {
    this.laneBytes = laneBytes;
  }

  /** One element of a vertex. */
  record Element(int stream, int offset, VertexFormat format, int lanes) {
    /** The element with a declaration's format code, unless the code is unknown. */
    static Optional<Element> of(int stream, int offset, int code) {
      BiFunction<VertexFormat, Integer, Optional<Element>> as =
          (format, lanes) -> Optional.of(new Element(stream, offset, format, lanes));
      return switch (code) {
        case 1, 2, 3, 4 -> as.apply(FLOAT, code);
        case 5, 31 -> as.apply(UNORM8, 4);
        case 6 -> as.apply(UINT8, 4);
        case 7 -> as.apply(INT16, 2);
        case 8, 28 -> as.apply(INT16, 4);
        case 9 -> as.apply(UINT16, 4);
        case 10 -> as.apply(SNORM16, 2);
        case 11, 29, 30, 33, 34 -> as.apply(SNORM16, 4);
        case 12 -> as.apply(HALF, 2);
        case 13 -> as.apply(HALF, 4);
        case 14 -> as.apply(INT8, 4);
        case 15 -> as.apply(SNORM8, 4);
        case 16, 26 -> as.apply(UINT10, 4);
        case 17, 27 -> as.apply(UNORM10, 4);
        case 18, 19, 20 -> as.apply(INT, 1 << code - 18);
        case 21, 22, 23 -> as.apply(UINT, 1 << code - 21);
        case 24 -> as.apply(INT16, 1);
        case 25 -> as.apply(UNORM8, 1);
        case 32 -> as.apply(FLOAT11, 3);
        default -> Optional.empty();
      };
    }

    int end() {
      return offset + (format.laneBytes == 0 ? 4 : format.laneBytes * lanes);
    }

    /** The first lanes of so many vertices. A lane that the format lacks is 0. */
    float[] readAll(TagData data, int stride, int count, int wanted) {
      var values = new float[count * wanted];
      for (int lane = 0; lane < Math.min(lanes, wanted); lane++) {
        int at = offset + lane * format.laneBytes;
        if (format.laneBytes == Short.BYTES) {
          for (int i = lane; i < values.length; i += wanted, at += stride) {
            values[i] = format.ofShort(data.i16(at));
          }
        } else {
          for (int i = lane; i < values.length; i += wanted, at += stride) {
            values[i] = format.read(data, at, lane);
          }
        }
      }
      return values;
    }
  }

  private float read(TagData data, int at, int lane) {
    return switch (this) {
      case FLOAT -> data.f32(at);
      case INT -> data.i32(at);
      case UINT -> Integer.toUnsignedLong(data.i32(at));
      case HALF, SNORM16, INT16, UINT16 -> ofShort(data.i16(at));
      case UNORM8 -> data.u8(at) / 255f;
      case SNORM8 -> Math.max((byte) data.u8(at) / 127f, -1);
      case INT8 -> (byte) data.u8(at);
      case UINT8 -> data.u8(at);
      case UINT10 -> data.i32(at) >>> 10 * lane & 0x3FF;
      case UNORM10 -> UINT10.read(data, at, lane) / (lane == 3 ? 3 : 1023);
      // These are halves without the sign and the lowest bits.
      case FLOAT11 ->
          Float.float16ToFloat(
              (short) ((data.i32(at) >>> 11 * lane & 0x7FF) << (lane == 2 ? 5 : 4)));
    };
  }

  private float ofShort(int bits) {
    if (this == SNORM16) {
      return Math.max(bits, -Short.MAX_VALUE) / (float) Short.MAX_VALUE;
    }
    return this == HALF ? Float.float16ToFloat((short) bits) : this == INT16 ? bits : bits & 0xFFFF;
  }
}
