package org.dawnsmith.occlusion.internal.voxels;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.occlusion.Mesh;
import org.dawnsmith.occlusion.internal.format.Face;
import org.joml.Vector3d;

/**
 * Finds the voxels that a mesh fills. The border of the box counts as outside, so a mesh that the
 * box cuts open has no interior.
 */
public record Voxelizer(VoxelGrid grid, VoxelBox box) {
  /** In voxels. Widens each triangle, so that rounding opens no crack along a shared edge. */
  private static final double EPSILON = 1e-6;

  /** The voxels that a triangle touches, and those that they seal off from the outside. */
  public VoxelSet solid(Mesh mesh) {
    var touched = new VoxelSet(box);
    for (List<Vector3d> triangle : triangles(mesh)) {
      // Most triangles are far smaller than a voxel, and need no cutting up.
      VoxelBox near = near(triangle);
      if (near.size(0) == 1 && near.size(1) == 1 && near.size(2) == 1) {
        touched.add(near.min());
      } else if (!near.intersection(box).allMatch(touched::contains)) {
        touch(triangle, 0, box.min(), touched);
      }
    }
    return touched.withEnclosed();
  }

  /** The voxels whose centres cannot be reached from outside without crossing a triangle. */
  public VoxelSet inside(Mesh mesh) {
    List<VoxelSet> barred = List.of(new VoxelSet(box), new VoxelSet(box), new VoxelSet(box));
    triangles(mesh)
        .forEach(
            triangle -> {
              for (int axis = 0; axis < 3; axis++) {
                barSteps(triangle, Face.of(axis, true), barred.get(axis));
              }
            });
    VoxelBox interior = box.grownBy(-1);
    VoxelSet outside = VoxelSet.of(box, voxel -> !interior.contains(voxel));
    outside.spread(
        (voxel, face) ->
            !barred.get(face.axis()).contains(face.isHigh() ? voxel : voxel.next(face)));
    return VoxelSet.of(box, voxel -> !outside.contains(voxel));
  }

  /** The triangles that come near the box, measured in voxels. */
  private List<List<Vector3d>> triangles(Mesh mesh) {
    Box near = grid.toWorld(box.grownBy(1));
    var triangles = new ArrayList<List<Vector3d>>();
    List<Vec3> corners = mesh.corners();
    for (int first = 0; first < corners.size(); first += 3) {
      Vec3 a = corners.get(first);
      Vec3 b = corners.get(first + 1);
      Vec3 c = corners.get(first + 2);
      if (!misses(a.x(), b.x(), c.x(), near.min().x(), near.max().x())
          && !misses(a.y(), b.y(), c.y(), near.min().y(), near.max().y())
          && !misses(a.z(), b.z(), c.z(), near.min().z(), near.max().z())) {
        triangles.add(List.of(toVoxels(a), toVoxels(b), toVoxels(c)));
      }
    }
    return triangles;
  }

  private static boolean misses(float a, float b, float c, float min, float max) {
    return a < min && b < min && c < min || a > max && b > max && c > max;
  }

  /** The voxels that the box around a triangle touches. */
  private static VoxelBox near(List<Vector3d> triangle) {
    Vector3d min = new Vector3d(triangle.get(0)).min(triangle.get(1)).min(triangle.get(2));
    Vector3d max = new Vector3d(triangle.get(0)).max(triangle.get(1)).max(triangle.get(2));
    return new VoxelBox(voxelAt(min, -EPSILON), voxelAt(max, EPSILON).plus(1));
  }

  private static Voxel voxelAt(Vector3d point, double shift) {
    return new Voxel(
        (int) Math.floor(point.x + shift),
        (int) Math.floor(point.y + shift),
        (int) Math.floor(point.z + shift));
  }

  private Vector3d toVoxels(Vec3 point) {
    return new Vector3d(
        grid.toVoxels(0, point.x()), grid.toVoxels(1, point.y()), grid.toVoxels(2, point.z()));
  }

  /** Cuts the polygon into layers along each axis in turn; what is left lies in one voxel. */
  private void touch(List<Vector3d> polygon, int axis, Voxel at, VoxelSet touched) {
    int last = lastLayer(polygon, axis, 0.5);
    for (int layer = firstLayer(polygon, axis, 0.5); layer <= last; layer++) {
      if (axis == 2) {
        touched.add(at.with(axis, layer));
      } else {
        touch(clip(polygon, axis, layer + 0.5, 0.5), axis + 1, at.with(axis, layer), touched);
      }
    }
  }

  /** Marks each voxel from whose centre the step through a high face meets the triangle. */
  private void barSteps(List<Vector3d> triangle, Face face, VoxelSet barred) {
    int first = face.along(0);
    int second = face.along(1);
    layers(triangle, first, 0)
        .forEach(
            row -> {
              List<Vector3d> line = clip(triangle, first, row + 0.5, 0);
              layers(line, second, 0)
                  .forEach(
                      column -> {
                        List<Vector3d> crossing =
                            clip(line, second, column + 0.5, 0).stream()
                                .map(Vector3d::new)
                                .toList();
                        crossing.forEach(
                            point -> point.setComponent(face.axis(), point.get(face.axis()) - 0.5));
                        layers(crossing, face.axis(), 0.5)
                            .forEach(
                                layer ->
                                    barred.add(
                                        box.min()
                                            .with(first, row)
                                            .with(second, column)
                                            .with(face.axis(), layer)));
                      });
            });
  }

  /** The layers of the box whose middle the polygon comes within reach of. */
  private IntStream layers(List<Vector3d> polygon, int axis, double reach) {
    return IntStream.rangeClosed(firstLayer(polygon, axis, reach), lastLayer(polygon, axis, reach));
  }

  private int firstLayer(List<Vector3d> polygon, int axis, double reach) {
    double min = VoxelBox.FAR;
    for (int index = 0; index < polygon.size(); index++) {
      min = Math.min(min, polygon.get(index).get(axis));
    }
    return Math.max((int) Math.ceil(min - 0.5 - reach - EPSILON), box.min(axis));
  }

  private int lastLayer(List<Vector3d> polygon, int axis, double reach) {
    double max = -VoxelBox.FAR;
    for (int index = 0; index < polygon.size(); index++) {
      max = Math.max(max, polygon.get(index).get(axis));
    }
    return Math.min((int) Math.floor(max - 0.5 + reach + EPSILON), box.max(axis) - 1);
  }

  /** The part of a convex polygon that is within reach of a plane. It shares its corners. */
  private static List<Vector3d> clip(
      List<Vector3d> polygon, int axis, double middle, double reach) {
    return keep(keep(polygon, axis, middle, reach, 1), axis, middle, reach, -1);
  }

  /** The part that is not too far below the plane, or with a side of -1 too far above it. */
  private static List<Vector3d> keep(
      List<Vector3d> polygon, int axis, double middle, double reach, int side) {
    int corners = polygon.size();
    var heights = new double[corners];
    boolean isWhole = true;
    for (int index = 0; index < corners; index++) {
      double at = polygon.get(index).get(axis);
      heights[index] = side > 0 ? at - middle + reach + EPSILON : middle + reach + EPSILON - at;
      isWhole &= heights[index] >= 0;
    }
    if (isWhole) {
      return polygon;
    }
    var kept = new ArrayList<Vector3d>(corners + 1);
    for (int index = 0; index < corners; index++) {
      int next = index + 1 < corners ? index + 1 : 0;
      double start = heights[index];
      double end = heights[next];
      if (start >= 0) {
        kept.add(polygon.get(index));
      }
      if (start >= 0 != end >= 0) {
        kept.add(new Vector3d(polygon.get(index)).lerp(polygon.get(next), start / (start - end)));
      }
    }
    return kept;
  }
}
