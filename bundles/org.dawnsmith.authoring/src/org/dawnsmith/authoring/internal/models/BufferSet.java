package org.dawnsmith.authoring.internal.models;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.dawnsmith.authoring.internal.profile.MaterialKind;
import org.dawnsmith.authoring.internal.reading.SourcePart;
import org.dawnsmith.core.internal.Progress;
import org.eclipse.core.runtime.IProgressMonitor;
import org.joml.Vector3f;

/** The two vertex streams and the 32-bit indices of the parts that have one kind of material. */
record BufferSet(MaterialKind kind, byte[] positions, byte[] attributes, byte[] indices) {

  static BufferSet of(
      MaterialKind kind,
      List<SourcePart> parts,
      VertexRange space,
      VertexRange uvs,
      IProgressMonitor monitor) {
    int vertices = parts.stream().mapToInt(SourcePart::vertexCount).sum();
    ByteBuffer first = allocate(vertices * kind.positionStride());
    ByteBuffer second = allocate(vertices * kind.attributeStride());
    ByteBuffer indices =
        allocate(parts.stream().mapToInt(part -> Integer.BYTES * part.triangles().length).sum());
    // A cut-out's shadow needs the UVs, and reads only the first stream.
    ByteBuffer ofUvs = kind == MaterialKind.CUT_OUT ? first : second;
    int before = 0;
    for (SourcePart part : parts) {
      Progress.checkCanceled(monitor);
      var frames = new TangentFrames(part);
      for (int vertex = 0; vertex < part.vertexCount(); vertex++) {
        put(first, space, part.positions(), vertex, 3).putShort((short) 0);
        put(ofUvs, uvs, part.uvs(), vertex, 2);
        frames.moveTo(vertex);
        put(second, frames.normal(), 0);
        put(second, frames.tangent(), frames.handedness());
        if (kind == MaterialKind.VERTEX_COLOURS) {
          second.put(part.colours(), 4 * vertex, 4);
        }
      }
      for (int vertex : part.triangles()) {
        indices.putInt(before + vertex);
      }
      before += part.vertexCount();
    }
    return new BufferSet(kind, first.array(), second.array(), indices.array());
  }

  int vertexCount() {
    return positions.length / kind.positionStride();
  }

  private static ByteBuffer put(
      ByteBuffer stream, VertexRange range, float[] numbers, int vertex, int lanes) {
    for (int lane = 0; lane < lanes; lane++) {
      stream.putShort(range.code(lane, numbers[lanes * vertex + lane]));
    }
    return stream;
  }

  private static void put(ByteBuffer stream, Vector3f direction, float last) {
    stream
        .putShort(VertexRange.code(direction.x))
        .putShort(VertexRange.code(direction.y))
        .putShort(VertexRange.code(direction.z))
        .putShort(VertexRange.code(last));
  }

  private static ByteBuffer allocate(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
