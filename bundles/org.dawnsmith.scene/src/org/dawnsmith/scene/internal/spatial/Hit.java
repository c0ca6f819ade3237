package org.dawnsmith.scene.internal.spatial;

import org.dawnsmith.core.geometry.Vec3;

/**
 * Where a ray met an object.
 *
 * @param triangle its number among the full-detail triangles of the object's mesh, or {@link
 *     #NO_TRIANGLE}
 * @param normal of length 1, on the side that the ray came from
 */
public record Hit(int object, int triangle, float distance, Vec3 point, Vec3 normal) {
  /** The triangle of a hit on a marker, or on the bounds of a trigger without a hull. */
  public static final int NO_TRIANGLE = -1;
}
