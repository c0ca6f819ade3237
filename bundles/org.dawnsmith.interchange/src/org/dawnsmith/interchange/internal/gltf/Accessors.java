package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Reads the numbers of a file's accessors, with every size checked against the bytes that are
 * there.
 */
record Accessors(Path file, GlTF gltf, ByteBuffer bytes) {
  /** {@code count} elements that lie {@code stride} bytes apart. */
  private record Column(ByteBuffer data, int count, int stride, int width) {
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

  /** The lanes of each vector, one vector after another. */
  float[] floats(int number, int lanes) {
    Accessor accessor = at(gltf.getAccessors(), number, "accessor");
    int count = or(accessor.getCount(), 0);
    if (!("VEC" + lanes).equals(accessor.getType())
        || !Objects.equals(accessor.getComponentType(), GltfConstants.GL_FLOAT)) {
      throw Refusal.in(
          file,
          "accessor "
              + number
              + " does not hold vectors of "
              + lanes
              + " floats; export it without compression");
    } else if (count <= 0 || (long) count * lanes * Float.BYTES > bytes.capacity()) {
      throw outside(number);
    }
    var numbers = new float[count * lanes];
    if (accessor.getBufferView() != null) {
      Column all =
          column(
              number,
              accessor.getBufferView(),
              accessor.getByteOffset(),
              count,
              lanes,
              Float.BYTES);
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = all.number(i / lanes, i % lanes);
      }
    }
    if (accessor.getSparse() instanceof AccessorSparse sparse) {
      putSparse(number, sparse, numbers, lanes);
    }
    return numbers;
  }

  /** One vector for each of a mesh's vertices. */
  float[] floats(int number, int lanes, int vertices) {
    float[] numbers = floats(number, lanes);
    if (numbers.length != lanes * vertices) {
      throw Refusal.in(file, "accessor " + number + " does not have one value for each vertex");
    }
    return numbers;
  }

  int[] indices(int number) {
    Accessor accessor = at(gltf.getAccessors(), number, "accessor");
    if (accessor.getSparse() != null) {
      throw outside(number);
    }
    Column all =
        column(
            number,
            accessor.getBufferView(),
            accessor.getByteOffset(),
            or(accessor.getCount(), 0),
            1,
            indexWidth(number, accessor.getComponentType()));
    return IntStream.range(0, all.count).map(all::whole).toArray();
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

  /** Blender 4 writes of a shape key only the vertices that it moves. */
  private void putSparse(int number, AccessorSparse sparse, float[] numbers, int lanes) {
    if (!(sparse.getIndices() instanceof AccessorSparseIndices which
        && sparse.getValues() instanceof AccessorSparseValues what)) {
      throw outside(number);
    }
    int count = or(sparse.getCount(), 0);
    int width = indexWidth(number, which.getComponentType());
    Column elements = column(number, which.getBufferView(), which.getByteOffset(), count, 1, width);
    Column values =
        column(number, what.getBufferView(), what.getByteOffset(), count, lanes, Float.BYTES);
    for (int i = 0; i < count * lanes; i++) {
      int element = elements.whole(i / lanes);
      if (element < 0 || element >= numbers.length / lanes) {
        throw outside(number);
      }
      numbers[element * lanes + i % lanes] = values.number(i / lanes, i % lanes);
    }
  }

  private int indexWidth(int accessor, @Nullable Integer componentType) {
    return switch (or(componentType, 0)) {
      case GltfConstants.GL_UNSIGNED_BYTE -> Byte.BYTES;
      case GltfConstants.GL_UNSIGNED_SHORT -> Short.BYTES;
      case GltfConstants.GL_UNSIGNED_INT -> Integer.BYTES;
      default -> throw Refusal.in(file, "accessor " + accessor + " does not hold indices");
    };
  }

  private Column column(
      int accessor,
      @Nullable Integer viewNumber,
      @Nullable Integer offset,
      int count,
      int lanes,
      int width) {
    BufferView view = at(gltf.getBufferViews(), viewNumber, "buffer view");
    int stride = or(view.getByteStride(), lanes * width);
    long start = (long) or(view.getByteOffset(), 0) + or(offset, 0);
    long length = (count - 1L) * stride + lanes * width;
    if (or(view.getBuffer(), 0) != 0
        || count <= 0
        || stride <= 0
        || start < 0
        || start + length > bytes.capacity()) {
      throw outside(accessor);
    }
    return new Column(
        bytes.slice((int) start, (int) length).order(ByteOrder.LITTLE_ENDIAN),
        count,
        stride,
        width);
  }

  private Refusal outside(int accessor) {
    return Refusal.in(file, "the data of accessor " + accessor + " is not all inside the file");
  }
}
