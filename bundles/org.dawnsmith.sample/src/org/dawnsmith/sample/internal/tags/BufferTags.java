package org.dawnsmith.sample.internal.tags;

import java.util.List;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/** Writes vertex and index buffers. */
final class BufferTags {
  static final int TRIANGLE_LIST = 3;
  private static final int VERTICES = 4;
  private static final int INDICES = 6;
  private static final int GUARD = 0xDEADBEEF;

  private BufferTags() {}

  static <T> Tag vertices(Shelf shelf, int stride, List<T> vertices, VertexWriter<T> writer) {
    var data = new TagEditor(stride * vertices.size());
    for (int i = 0; i < vertices.size(); i++) {
      writer.write(data, i * stride, vertices.get(i));
    }
    return shelf.addBuffer(
        VERTICES,
        new TagEditor(12).put32(0, data.length()).put16(4, stride).put32(8, GUARD),
        data.toArray());
  }

  /** An index of -1 restarts a strip. */
  static Tag indices(Shelf shelf, int[] indices, boolean wide) {
    var data = new TagEditor(indices.length * (wide ? 4 : 2));
    for (int i = 0; i < indices.length; i++) {
      if (wide) {
        data.put32(4 * i, indices[i]);
      } else {
        data.put16(2 * i, indices[i]);
      }
    }
    return shelf.addBuffer(
        INDICES,
        new TagEditor(24).put8(0, 1).put8(1, wide ? 1 : 0).put64(8, data.length()).put32(16, GUARD),
        data.toArray());
  }

  @FunctionalInterface
  interface VertexWriter<T> {
    void write(TagEditor data, int at, T vertex);
  }
}
