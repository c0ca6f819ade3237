package org.dawnsmith.collision;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.TagData;

/**
 * The packfile of a shape with moved vertices.
 *
 * @param drift how far packing has left the worst vertex from its place, in the shape's space
 */
public record Reshaped(TagData file, double drift) {
  /** Measures the drift between the vertices that the file holds and those that were wanted. */
  public static Reshaped of(TagData file, List<Vec3> packed, List<Vec3> wanted) {
    double drift = 0;
    for (int i = 0; i < wanted.size(); i++) {
      drift = Math.max(drift, packed.get(i).minus(wanted.get(i)).length());
    }
    return new Reshaped(file, drift);
  }
}
