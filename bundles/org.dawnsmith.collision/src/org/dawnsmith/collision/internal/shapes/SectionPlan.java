package org.dawnsmith.collision.internal.shapes;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.havok.MedianSplit;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * The primitives of one section of a new mesh.
 *
 * @param primitives their numbers in the mesh, ascending
 * @param vertices those that they use, by first use
 * @param corners for each primitive, four places in {@code vertices}
 */
record SectionPlan(int[] primitives, int[] vertices, byte[] corners, Box box) {
  static final int MOST_SECTIONS = Short.MAX_VALUE;

  private static final int MOST_PRIMITIVES = 128;
  private static final int MOST_VERTICES = 255;

  /** Halves the mesh until each set fits, and numbers the sets as the top tree's leaves will be. */
  static List<SectionPlan> of(WeldedMesh mesh, IProgressMonitor monitor) {
    // Halving gives a power of two, and the next above this is one too many.
    if (mesh.count() > (MOST_SECTIONS + 1) / 2 * MOST_PRIMITIVES) {
      throw tooLarge();
    }
    var plans = new ArrayList<SectionPlan>();
    var places = new int[mesh.positions().length / 3];
    divide(mesh, new MedianSplit(mesh.centres()), 0, mesh.count(), places, plans, monitor);
    if (plans.size() > MOST_SECTIONS) {
      throw tooLarge();
    }
    int[] order = MedianSplit.leafOrder(centresOf(plans.stream().map(SectionPlan::box).toList()));
    return IntStream.of(order).mapToObj(plans::get).toList();
  }

  static float[] centresOf(List<Box> boxes) {
    var centres = FloatBuffer.allocate(3 * boxes.size());
    for (Box box : boxes) {
      Vec3 centre = box.center();
      centres.put(centre.x()).put(centre.y()).put(centre.z());
    }
    return centres.array();
  }

  static Refusal tooLarge() {
    return new Refusal(
        "The model has too many triangles for one collision mesh; use its hull, or a simpler file for its collision");
  }

  /** The place in {@link #vertices} of a corner of the section's primitive. */
  int corner(int primitive, int corner) {
    return corners[WeldedMesh.CORNERS * primitive + corner] & 0xFF;
  }

  private static void divide(
      WeldedMesh mesh,
      MedianSplit split,
      int from,
      int to,
      int[] places,
      List<SectionPlan> plans,
      IProgressMonitor monitor) {
    Progress.checkCanceled(monitor);
    if (to - from <= MOST_PRIMITIVES) {
      SectionPlan plan = plan(mesh, split.items(from, to), places);
      if (plan.vertices.length <= MOST_VERTICES) {
        plans.add(plan);
        return;
      }
    }
    int middle = split.halve(from, to);
    divide(mesh, split, from, middle, places, plans, monitor);
    divide(mesh, split, middle, to, places, plans, monitor);
  }

  /**
   * @param places for each vertex, its place in the last plan that had it
   */
  private static SectionPlan plan(WeldedMesh mesh, int[] primitives, int[] places) {
    Arrays.sort(primitives);
    var corners = new byte[WeldedMesh.CORNERS * primitives.length];
    var vertices = new int[corners.length];
    int count = 0;
    Box box = Box.EMPTY;
    for (int at = 0; at < corners.length; at++) {
      int vertex = mesh.corner(primitives[at / WeldedMesh.CORNERS], at % WeldedMesh.CORNERS);
      if (places[vertex] >= count || vertices[places[vertex]] != vertex) {
        places[vertex] = count;
        vertices[count++] = vertex;
        box = box.including(mesh.position(vertex));
      }
      corners[at] = (byte) places[vertex];
    }
    return new SectionPlan(primitives, Arrays.copyOf(vertices, count), corners, box);
  }
}
