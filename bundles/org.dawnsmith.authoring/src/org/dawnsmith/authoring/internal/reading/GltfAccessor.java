package org.dawnsmith.authoring.internal.reading;

import static org.dawnsmith.authoring.internal.reading.GltfSource.or;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import org.dawnsmith.core.Refusal;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The elements of an accessor, of any component type, read where they lie. Every size is checked
 * against the bytes that are there before anything is allocated for it.
 */
public final class GltfAccessor {
  private static final Map<String, Integer> LANES =
      Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

  private final GltfSource document;
  private final int number;
  private final int count;
  private final int lanes;
  private final boolean isNormalized;
  private final @Nullable Cells dense;
  private final @Nullable Cells sparse;

  /** The elements that {@link #sparse} replaces, ascending. */
  private final int[] replaced;

  private record Cells(ByteBuffer bytes, int stride, int type, int width) {
    double get(int element, int lane, boolean isNormalized) {
      int at = element * stride + lane * width;
      return switch (type) {
        case GltfConstants.GL_FLOAT -> bytes.getFloat(at);
        case GltfConstants.GL_UNSIGNED_INT -> Integer.toUnsignedLong(bytes.getInt(at));
        case GltfConstants.GL_BYTE -> scaled(bytes.get(at), Byte.MAX_VALUE, isNormalized);
        case GltfConstants.GL_SHORT -> scaled(bytes.getShort(at), Short.MAX_VALUE, isNormalized);
        case GltfConstants.GL_UNSIGNED_BYTE -> scaled(bytes.get(at) & 0xFF, 0xFF, isNormalized);
        default -> scaled(bytes.getShort(at) & 0xFFFF, 0xFFFF, isNormalized);
      };
    }

    private static double scaled(int value, int most, boolean isNormalized) {
      return isNormalized ? Math.max(-1, (double) value / most) : value;
    }
  }

  /**
   * @param leastLanes how many numbers each element must have
   */
  public GltfAccessor(GltfSource document, @Nullable Integer given, int leastLanes) {
    Accessor accessor = document.at(document.gltf().getAccessors(), given, "accessor");
    this.document = document;
    number = or(given, 0);
    count = or(accessor.getCount(), -1);
    lanes = LANES.getOrDefault(String.valueOf(accessor.getType()), 0);
    isNormalized = Boolean.TRUE.equals(accessor.isNormalized());
    if (count < 0 || lanes < leastLanes) {
      throw fault("has the wrong type or count for its use");
    }
    int type = or(accessor.getComponentType(), 0);
    dense =
        accessor.getBufferView() == null
            ? null
            : cells(accessor.getBufferView(), accessor.getByteOffset(), type, count, lanes);
    if (!(accessor.getSparse() instanceof AccessorSparse few)) {
      sparse = null;
      replaced = new int[0];
    } else if (few.getIndices() instanceof AccessorSparseIndices which
        && few.getValues() instanceof AccessorSparseValues what) {
      int changes = or(few.getCount(), -1);
      sparse = cells(what.getBufferView(), what.getByteOffset(), type, changes, lanes);
      replaced = replaced(which, changes);
    } else {
      throw fault("is sparse without indices or values");
    }
  }

  /** The count that an accessor claims, without touching its data. */
  static int countOf(GltfSource document, @Nullable Integer number) {
    return Math.max(
        0, or(document.at(document.gltf().getAccessors(), number, "accessor").getCount(), 0));
  }

  public int count() {
    return count;
  }

  int lanes() {
    return lanes;
  }

  public double get(int element, int lane) {
    if (sparse instanceof Cells changes) {
      int change = Arrays.binarySearch(replaced, element);
      if (change >= 0) {
        return changes.get(change, lane, isNormalized);
      }
    }
    return dense instanceof Cells all ? all.get(element, lane, isNormalized) : 0;
  }

  /** The first lanes of some elements, which are ascending. */
  public float[] pick(int[] elements, int wanted) {
    if (elements[elements.length - 1] >= count) {
      throw fault("does not have a value for each vertex");
    }
    var numbers = new float[elements.length * wanted];
    int at = 0;
    for (int element : elements) {
      for (int lane = 0; lane < wanted; lane++) {
        numbers[at++] = (float) get(element, lane);
      }
    }
    return numbers;
  }

  private int[] replaced(AccessorSparseIndices which, int changes) {
    Cells indices =
        cells(
            which.getBufferView(),
            which.getByteOffset(),
            or(which.getComponentType(), 0),
            changes,
            1);
    var elements = new int[changes];
    for (int i = 0; i < changes; i++) {
      elements[i] = (int) indices.get(i, 0, false);
      if (elements[i] >= count || elements[i] <= (i == 0 ? -1 : elements[i - 1])) {
        throw fault("has sparse indices that are out of range or out of order");
      }
    }
    return elements;
  }

  private Cells cells(
      @Nullable Integer view, @Nullable Integer offset, int type, int elements, int eachHas) {
    int width =
        switch (type) {
          case GltfConstants.GL_BYTE, GltfConstants.GL_UNSIGNED_BYTE -> Byte.BYTES;
          case GltfConstants.GL_SHORT, GltfConstants.GL_UNSIGNED_SHORT -> Short.BYTES;
          case GltfConstants.GL_UNSIGNED_INT, GltfConstants.GL_FLOAT -> Integer.BYTES;
          default -> throw fault("has the unknown component type " + type);
        };
    ByteBuffer bytes = document.view(view);
    int given =
        or(document.at(document.gltf().getBufferViews(), view, "buffer view").getByteStride(), 0);
    int stride = given == 0 ? eachHas * width : given;
    int start = or(offset, 0);
    long length = elements == 0 ? 0 : (elements - 1L) * stride + eachHas * width;
    if (elements < 0 || stride < 0 || start < 0 || start + length > bytes.capacity()) {
      throw fault("reaches outside its buffer view; export it again");
    }
    return new Cells(bytes.slice(start, (int) length).order(bytes.order()), stride, type, width);
  }

  private Refusal fault(String cause) {
    return document.refusal("accessor " + number + " " + cause);
  }
}
