package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.v2.GltfAssetV2;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.eclipse.jdt.annotation.Nullable;

/** The one buffer of a file that is being written, with its views and accessors. */
final class GlbBuffer {
  /** The most that is written, and read back. */
  static final int LARGEST = 1 << 30;

  private final GlTF gltf;
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  GlbBuffer(GlTF gltf) {
    this.gltf = gltf;
  }

  /** Returns the number of a view of the bytes. */
  int view(byte[] data, @Nullable Integer target) {
    if ((long) bytes.size() + data.length > LARGEST) {
      throw new Refusal("The export would be larger than 1 GB; export a group or a selection");
    }
    var view = new BufferView();
    view.setBuffer(0);
    view.setByteOffset(bytes.size());
    view.setByteLength(data.length);
    view.setTarget(target);
    gltf.addBufferViews(view);
    bytes.writeBytes(data);
    bytes.writeBytes(new byte[-data.length & 3]);
    return gltf.getBufferViews().size() - 1;
  }

  /** Returns the number of an accessor of one vector for each vertex. */
  int attribute(List<float[]> vectors) {
    int lanes = vectors.getFirst().length;
    var data =
        ByteBuffer.allocate(vectors.size() * lanes * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    vectors.forEach(
        vector -> IntStream.range(0, lanes).forEach(lane -> data.putFloat(vector[lane])));
    Accessor accessor =
        accessor(
            view(data.array(), GltfConstants.GL_ARRAY_BUFFER),
            GltfConstants.GL_FLOAT,
            "VEC" + lanes,
            vectors.size());
    accessor.setMin(extremes(vectors, Math::min));
    accessor.setMax(extremes(vectors, Math::max));
    return gltf.getAccessors().size() - 1;
  }

  int indices(int[] indices) {
    var data = ByteBuffer.allocate(indices.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    data.asIntBuffer().put(indices);
    accessor(
        view(data.array(), GltfConstants.GL_ELEMENT_ARRAY_BUFFER),
        GltfConstants.GL_UNSIGNED_INT,
        "SCALAR",
        indices.length);
    return gltf.getAccessors().size() - 1;
  }

  /** Declares the buffer, and returns the whole file's content. */
  GltfAssetV2 finish() {
    if (bytes.size() > 0) {
      var buffer = new de.javagl.jgltf.impl.v2.Buffer();
      buffer.setByteLength(bytes.size());
      gltf.addBuffers(buffer);
    }
    return new GltfAssetV2(gltf, ByteBuffer.wrap(bytes.toByteArray()));
  }

  private Accessor accessor(int view, int componentType, String type, int count) {
    var accessor = new Accessor();
    accessor.setBufferView(view);
    accessor.setComponentType(componentType);
    accessor.setType(type);
    accessor.setCount(count);
    gltf.addAccessors(accessor);
    return accessor;
  }

  private static Number[] extremes(List<float[]> vectors, BinaryOperator<Float> pick) {
    return IntStream.range(0, vectors.getFirst().length)
        .mapToObj(lane -> vectors.stream().map(vector -> vector[lane]).reduce(pick).orElseThrow())
        .toArray(Number[]::new);
  }
}
