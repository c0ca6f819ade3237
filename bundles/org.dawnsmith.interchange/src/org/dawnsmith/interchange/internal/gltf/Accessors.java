package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.dawnsmith.core.Refusal;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reads the numbers of a file's accessors, with every size checked against the bytes that are
 * there.
 */
record Accessors(Path file, GlTF gltf, ByteBuffer bytes) {
  /** One accessor: {@code count} elements that lie {@code stride} bytes apart. */
  record Column(ByteBuffer data, int count, int stride, int width) {
    float number(int element, int lane) {
      return data.getFloat(element * stride + lane * width);
    }

    int whole(int element) {
      return switch (width) {
        case Byte.BYTES -> Byte.toUnsignedInt(data.get(element * stride));
        case Short.BYTES -> Short.toUnsignedInt(data.getShort(element * stride));
        default -> data.getInt(element * stride);
      };
    }
  }

  Column floats(int number, int lanes) {
    Accessor accessor = at(gltf.getAccessors(), number, "accessor");
    if (!("VEC" + lanes).equals(accessor.getType())
        || !Objects.equals(accessor.getComponentType(), GltfConstants.GL_FLOAT)) {
      throw Refusal.in(
          file,
          "accessor "
              + number
              + " does not hold vectors of "
              + lanes
              + " floats; export it without compression");
    }
    return column(accessor, number, lanes, Float.BYTES);
  }

  Column indices(int number) {
    Accessor accessor = at(gltf.getAccessors(), number, "accessor");
    int width =
        switch (or(accessor.getComponentType(), 0)) {
          case GltfConstants.GL_UNSIGNED_BYTE -> Byte.BYTES;
          case GltfConstants.GL_UNSIGNED_SHORT -> Short.BYTES;
          case GltfConstants.GL_UNSIGNED_INT -> Integer.BYTES;
          default -> throw Refusal.in(file, "accessor " + number + " does not hold indices");
        };
    return column(accessor, number, 1, width);
  }

  /** The element of one of the file's lists that another names. */
  <T> T at(@Nullable List<T> list, @Nullable Integer number, String what) {
    if (list == null
        || number == null
        || number < 0
        || number >= list.size()
        || !(list.get(number) instanceof Object)) {
      throw Refusal.in(file, "it names " + what + " " + number + ", which it does not have");
    }
    return list.get(number);
  }

  static int or(@Nullable Integer given, int absent) {
    return given == null ? absent : given;
  }

  private Column column(Accessor accessor, int number, int lanes, int width) {
    BufferView view = at(gltf.getBufferViews(), accessor.getBufferView(), "buffer view");
    int count = or(accessor.getCount(), 0);
    int stride = or(view.getByteStride(), lanes * width);
    long start = (long) or(view.getByteOffset(), 0) + or(accessor.getByteOffset(), 0);
    long length = (count - 1L) * stride + lanes * width;
    if (accessor.getSparse() != null
        || or(view.getBuffer(), 0) != 0
        || count <= 0
        || stride <= 0
        || start < 0
        || start + length > bytes.capacity()) {
      throw Refusal.in(
          file, "the data of accessor " + number + " is sparse, or is not all inside the file");
    }
    return new Column(
        bytes.slice((int) start, (int) length).order(ByteOrder.LITTLE_ENDIAN),
        count,
        stride,
        width);
  }
}
