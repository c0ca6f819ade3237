package org.dawnsmith.interchange.internal.gltf;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.GltfWriter;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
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
    accessor(
        view(words(indices), GltfConstants.GL_ELEMENT_ARRAY_BUFFER),
        GltfConstants.GL_UNSIGNED_INT,
        "SCALAR",
        indices.length);
    return gltf.getAccessors().size() - 1;
  }

  /** Declares the buffer, after which nothing can be added. */
  void finish() {
    if (bytes.size() > 0) {
      var buffer = new de.javagl.jgltf.impl.v2.Buffer();
      buffer.setByteLength(bytes.size());
      gltf.addBuffers(buffer);
    }
  }

  /**
   * Writes the whole file. The JSON is spelled twice, first for its length, as the library's writer
   * of files would hold it in memory several times.
   */
  void writeFile(OutputStream out) throws IOException {
    int json = writeJson(OutputStream.nullOutputStream());
    int padding = -json & 3;
    int binary = bytes.size() == 0 ? 0 : Long.BYTES + bytes.size();
    int total = GlbFile.HEADER_SIZE + json + padding + binary;
    out.write(words(GlbFile.MAGIC, GlbFile.VERSION, total, json + padding, GlbFile.JSON_CHUNK));
    writeJson(out);
    out.write(" ".repeat(padding).getBytes(StandardCharsets.US_ASCII));
    if (binary > 0) {
      out.write(words(bytes.size(), GlbFile.BINARY_CHUNK));
      bytes.writeTo(out);
    }
  }

  private int writeJson(OutputStream out) throws IOException {
    var counted =
        new DataOutputStream(out) {
          @Override
          public void close() {
            // The library closes what it is given.
          }
        };
    var writer = new GltfWriter();
    writer.setIndenting(false);
    writer.write(gltf, counted);
    return counted.size();
  }

  private static byte[] words(int... numbers) {
    var data = ByteBuffer.allocate(numbers.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    data.asIntBuffer().put(numbers);
    return data.array();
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
