package org.dawnsmith.scene.geometry;

import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;

/**
 * Where a static mesh or a model keeps the positions of some vertices.
 *
 * @param buffer the tag of the vertex data
 */
record PositionStore(
    Tag buffer, int stride, VertexFormat.Element element, VertexStreams.Packing packing) {
  /** How many times the packed range would have to grow to hold a point; 1 or less if it fits. */
  float growthFor(Vec3 point) {
    float growth = 0;
    for (int axis = 0; element.format() == VertexFormat.SNORM16 && axis < 3; axis++) {
      growth = Math.max(growth, Math.abs(packed(point, axis)));
    }
    return growth;
  }

  /**
   * @param growth by which the packed range has grown
   */
  void write(TagEditor bytes, int vertex, Vec3 point, float growth) {
    for (int axis = 0; axis < 3; axis++) {
      float value = packed(point, axis) / growth;
      int at = vertex * stride + element.offset();
      switch (element.format()) {
        case SNORM16 ->
            bytes.put16(
                at + Short.BYTES * axis,
                Math.clamp(Math.round(value * Short.MAX_VALUE), -Short.MAX_VALUE, Short.MAX_VALUE));
        case FLOAT -> bytes.putFloat(at + Float.BYTES * axis, value);
        default ->
            throw new Refusal(
                "its positions are stored as "
                    + element.format()
                    + ", which Dawnsmith does not write");
      }
    }
  }

  private float packed(Vec3 point, int axis) {
    float distance = point.get(axis) - packing.offset().get(axis);
    float value = distance == 0 ? 0 : distance / packing.scale().get(axis);
    if (!Float.isFinite(value) || element.lanes() < 3) {
      throw new Refusal("it is stored flat, so its vertices cannot move that way");
    }
    return value;
  }
}
