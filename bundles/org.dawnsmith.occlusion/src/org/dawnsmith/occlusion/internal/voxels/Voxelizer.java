package org.dawnsmith.occlusion.internal.voxels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.Mesh;
import org.dawnsmith.occlusion.internal.format.Face;

/**
 * Finds the voxels that a mesh fills. The border of the box counts as outside, so a mesh that the
 * box cuts open has no interior.
 *
 * <p>A polygon is an array of x, y and z for each corner, measured in voxels. A build cuts millions
 * of them, mostly before Java has optimised this code.
 */
public record Voxelizer(VoxelGrid grid, VoxelBox box) {
  /** In voxels. Widens each triangle, so that rounding opens no crack along a shared edge. */
  private static final double EPSILON = 1e-6;

  /** The voxels that a triangle touches, and those that they seal off from the outside. */
  public VoxelSet solid(Mesh mesh) {
    var touched = new VoxelSet(box);
    for (double[] triangle : triangles(mesh)) {
      // Most triangles are far smaller than a voxel, and need no cutting up.
      Voxel low = new Voxel(lowest(triangle, 0), lowest(triangle, 1), lowest(triangle, 2));
      Voxel high = new Voxel(highest(triangle, 0), highest(triangle, 1), highest(triangle, 2));
      if (low.x() == high.x() && low.y() == high.y() && low.z() == high.z()) {
        touched.add(low);
      } else if (!new VoxelBox(low, high.plus(1)).intersection(box).allMatch(touched::contains)) {
        touch(triangle, touched);
      }
    }
    return touched.withEnclosed();
  }

  /** The voxels whose centres cannot be reached from outside without crossing a triangle. */
  public VoxelSet inside(Mesh mesh) {
    List<VoxelSet> barred = List.of(new VoxelSet(box), new VoxelSet(box), new VoxelSet(box));
    for (double[] triangle : triangles(mesh)) {
      for (int axis = 0; axis < 3; axis++) {
        barSteps(triangle, Face.of(axis, true), barred.get(axis));
      }
    }
    VoxelBox interior = box.grownBy(-1);
    VoxelSet outside = VoxelSet.of(box, voxel -> !interior.contains(voxel));
    outside.spread(
        (voxel, face) ->
            !barred.get(face.axis()).contains(face.isHigh() ? voxel : voxel.next(face)));
    return VoxelSet.of(box, voxel -> !outside.contains(voxel));
  }

  /** The triangles that come near the box. */
  private List<double[]> triangles(Mesh mesh) {
    Box near = grid.toWorld(box.grownBy(1));
    Vec3 min = near.min();
    Vec3 max = near.max();
    var triangles = new ArrayList<double[]>();
    List<Vec3> corners = mesh.corners();
    for (int first = 0; first < corners.size(); first += 3) {
      Vec3 a = corners.get(first);
      Vec3 b = corners.get(first + 1);
      Vec3 c = corners.get(first + 2);
      if (!misses(a.x(), b.x(), c.x(), min.x(), max.x())
          && !misses(a.y(), b.y(), c.y(), min.y(), max.y())
          && !misses(a.z(), b.z(), c.z(), min.z(), max.z())) {
        double[] triangle = {a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z()};
        for (int at = 0; at < triangle.length; at++) {
          triangle[at] = grid.toVoxels(at % 3, triangle[at]);
        }
        triangles.add(triangle);
      }
    }
    return triangles;
  }

  private static boolean misses(float a, float b, float c, float min, float max) {
    return a < min && b < min && c < min || a > max && b > max && c > max;
  }

  /** The lowest layer that the box around a triangle touches. */
  private static int lowest(double[] triangle, int axis) {
    return (int) Math.floor(min(triangle, axis) - EPSILON);
  }

  private static int highest(double[] triangle, int axis) {
    return (int) Math.floor(max(triangle, axis) + EPSILON);
  }

  /** Cuts the triangle into slices, and those into columns, each of which fills a run of voxels. */
  private void touch(double[] triangle, VoxelSet touched) {
    int lastX = lastLayer(triangle, 0, 0.5);
    for (int x = firstLayer(triangle, 0, 0.5); x <= lastX; x++) {
      double[] slice = clip(triangle, 0, x + 0.5, 0.5);
      int lastY = lastLayer(slice, 1, 0.5);
      for (int y = firstLayer(slice, 1, 0.5); y <= lastY; y++) {
        double[] column = clip(slice, 1, y + 0.5, 0.5);
        int lastZ = lastLayer(column, 2, 0.5);
        for (int z = firstLayer(column, 2, 0.5); z <= lastZ; z++) {
          touched.add(new Voxel(x, y, z));
        }
      }
    }
  }

  /** Marks each voxel from whose centre the step through a high face meets the triangle. */
  private void barSteps(double[] triangle, Face face, VoxelSet barred) {
    int axis = face.axis();
    int first = face.along(0);
    int second = face.along(1);
    int lastRow = lastLayer(triangle, first, 0);
    for (int row = firstLayer(triangle, first, 0); row <= lastRow; row++) {
      double[] line = clip(triangle, first, row + 0.5, 0);
      int lastColumn = lastLayer(line, second, 0);
      for (int column = firstLayer(line, second, 0); column <= lastColumn; column++) {
        double[] crossing = clip(line, second, column + 0.5, 0).clone();
        for (int at = axis; at < crossing.length; at += 3) {
          crossing[at] -= 0.5;
        }
        int last = lastLayer(crossing, axis, 0.5);
        for (int layer = firstLayer(crossing, axis, 0.5); layer <= last; layer++) {
          barred.add(box.min().with(first, row).with(second, column).with(axis, layer));
        }
      }
    }
  }

  /** The first layer of the box whose middle the polygon comes within reach of. */
  private int firstLayer(double[] polygon, int axis, double reach) {
    return Math.max((int) Math.ceil(min(polygon, axis) - 0.5 - reach - EPSILON), box.min(axis));
  }

  private int lastLayer(double[] polygon, int axis, double reach) {
    return Math.min(
        (int) Math.floor(max(polygon, axis) - 0.5 + reach + EPSILON), box.max(axis) - 1);
  }

  private static double min(double[] polygon, int axis) {
    double min = VoxelBox.FAR;
    for (int at = axis; at < polygon.length; at += 3) {
      min = polygon[at] < min ? polygon[at] : min;
    }
    return min;
  }

  private static double max(double[] polygon, int axis) {
    double max = -VoxelBox.FAR;
    for (int at = axis; at < polygon.length; at += 3) {
      max = polygon[at] > max ? polygon[at] : max;
    }
    return max;
  }

  /** The part of a convex polygon that is within reach of a plane, which may be the same array. */
  private static double[] clip(double[] polygon, int axis, double middle, double reach) {
    return keep(keep(polygon, axis, middle, reach, 1), axis, middle, reach, -1);
  }

  /** The part that is not too far below the plane, or with a side of -1 too far above it. */
  private static double[] keep(double[] polygon, int axis, double middle, double reach, int side) {
    if (height(side > 0 ? min(polygon, axis) : max(polygon, axis), middle, reach, side) >= 0) {
      return polygon;
    }
    var kept = new double[2 * polygon.length];
    int size = 0;
    for (int from = 0; from < polygon.length; from += 3) {
      int to = from + 3 < polygon.length ? from + 3 : 0;
      double start = height(polygon[from + axis], middle, reach, side);
      double end = height(polygon[to + axis], middle, reach, side);
      for (int i = 0; i < 3 && start >= 0; i++) {
        kept[size++] = polygon[from + i];
      }
      for (int i = 0; i < 3 && start >= 0 != end >= 0; i++) {
        kept[size++] =
            (polygon[to + i] - polygon[from + i]) * (start / (start - end)) + polygon[from + i];
      }
    }
    return Arrays.copyOf(kept, size);
  }

  private static double height(double at, double middle, double reach, int side) {
    return side > 0 ? at - middle + reach + EPSILON : middle + reach + EPSILON - at;
  }
}
