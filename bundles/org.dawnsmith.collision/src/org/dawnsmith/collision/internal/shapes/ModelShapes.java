package org.dawnsmith.collision.internal.shapes;

import org.dawnsmith.core.Refusal;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Makes the packfile of an own model's collision. Positions are x, y and z of each vertex, finite
 * and in the model's space.
 */
public final class ModelShapes {
  private ModelShapes() {}

  /**
   * A mesh of the triangles.
   *
   * @param corners three vertex numbers for each
   * @throws Refusal if none has an area, or there are too many
   */
  public static byte[] mesh(float[] positions, int[] corners, IProgressMonitor monitor) {
    WeldedMesh welded = WeldedMesh.of(positions, corners);
    if (welded.count() == 0) {
      throw new Refusal("The model has no triangle with an area to make collision from");
    }
    return new ModelMeshWriter(welded, monitor).write();
  }

  /**
   * The convex hull of the vertices. One with over 256 corners is made from that many.
   *
   * @throws Refusal if they lie in a plane
   */
  public static byte[] hull(float[] positions, IProgressMonitor monitor) {
    return ConvexShape.write(ModelHull.corners(positions, monitor), 0);
  }
}
