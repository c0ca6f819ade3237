package org.dawnsmith.collision.internal.shapes;

import com.github.quickhull3d.InternalErrorException;
import com.github.quickhull3d.QuickHull3D;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Parallel;
import org.eclipse.core.runtime.IProgressMonitor;
import org.joml.Vector3d;

/** Finds the corners of the convex hull of a model's vertices. */
final class ModelHull {
  /** The game tests every vertex of a convex shape for each contact. */
  static final int MOST_CORNERS = 256;

  /** An exact hull of more points can take seconds, and is seldom small enough to keep. */
  private static final int MOST_EXACT = 20_000;

  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  private ModelHull() {}

  /**
   * The exact corners if there are few, and otherwise the vertices that lie farthest out in evenly
   * spread directions.
   *
   * @throws Refusal if the points lie in a plane
   */
  static List<Vec3> corners(float[] positions, IProgressMonitor monitor) {
    List<Vec3> corners =
        hull(positions.length / 3 <= MOST_EXACT ? positions : outermost(positions, monitor));
    return corners.size() <= MOST_CORNERS ? corners : hull(outermost(positions, monitor));
  }

  private static List<Vec3> hull(float[] positions) {
    double[] points =
        IntStream.range(0, positions.length).mapToDouble(at -> positions[at]).toArray();
    try {
      return Stream.of(new QuickHull3D(points).getVertices())
          .map(point -> Vec3.of(point.x, point.y, point.z))
          .toList();
    } catch (IllegalArgumentException flat) {
      throw new Refusal("The model is flat, so it has no hull; take its collision from its mesh");
    } catch (InternalErrorException e) {
      throw new Refusal(
          "The model's hull cannot be worked out ("
              + e.getMessage()
              + "); take its collision from its mesh");
    }
  }

  private static float[] outermost(float[] positions, IProgressMonitor monitor) {
    Box box = Box.EMPTY;
    for (int at = 0; at < positions.length; at += 3) {
      box = box.including(new Vec3(positions[at], positions[at + 1], positions[at + 2]));
    }
    var found = new float[3 * MOST_CORNERS];
    Vec3 size = box.size();
    Parallel.forEach(
        MOST_CORNERS,
        monitor,
        number ->
            System.arraycopy(
                positions, farthest(positions, direction(number), size), found, 3 * number, 3));
    return found;
  }

  /** Both ways along each axis, so that the hull has the model's box, and then a spiral. */
  private static Vector3d direction(int number) {
    int axes = 6;
    if (number < axes) {
      return new Vector3d().setComponent(number / 2, number % 2 == 0 ? 1 : -1);
    }
    double z = 1 - 2 * (number - axes + 0.5) / (MOST_CORNERS - axes);
    double radius = Math.sqrt(1 - z * z);
    return new Vector3d(
        radius * Math.cos(number * GOLDEN_ANGLE), radius * Math.sin(number * GOLDEN_ANGLE), z);
  }

  /** As if the box were a cube, or a long model would have all its corners at its two ends. */
  private static int farthest(float[] positions, Vector3d direction, Vec3 size) {
    double x = direction.x / Math.max(size.x(), Float.MIN_NORMAL);
    double y = direction.y / Math.max(size.y(), Float.MIN_NORMAL);
    double z = direction.z / Math.max(size.z(), Float.MIN_NORMAL);
    int best = 0;
    double reach = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < positions.length; at += 3) {
      double distance = x * positions[at] + y * positions[at + 1] + z * positions[at + 2];
      if (distance > reach) {
        reach = distance;
        best = at;
      }
    }
    return best;
  }
}
