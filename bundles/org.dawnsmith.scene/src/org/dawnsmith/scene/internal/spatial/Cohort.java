package org.dawnsmith.scene.internal.spatial;

import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * The objects of one kind that draw one shape, in a tree of their own. Each node knows the range of
 * its objects' detail distances, so a view takes or drops most nodes whole. Objects move in it;
 * when one comes or goes, a new cohort takes its place.
 */
public final class Cohort {
  static final int DETAIL = Scene.DETAIL;

  /** Where the limits are in a detail, after its centre. */
  static final int LIMITS = 3;

  private static final int LEAF_ITEMS = 32;

  /** The share of an object's drawing distance that counts as height in the order. */
  private static final float LIFT = 0.1f;

  final BoxTree tree;

  /** The {@link Scene#details} of each place. */
  final float[] details;

  /** For each node, as boxes: the range of its objects' centres, and that of their limits. */
  final float[] nodeCenters;

  final float[] nodeLimits;

  private final ObjectKind kind;
  private final int shape;

  /**
   * @param members none of them with an empty box
   */
  Cohort(Scene scene, float[] boxes, int[] members) {
    kind = scene.kind(members[0]);
    shape = shapeOf(scene, members[0]);
    var unsorted = new float[members.length * DETAIL];
    scene.details(members, unsorted);
    tree = new BoxTree(sortingPoints(unsorted), LEAF_ITEMS);
    details = new float[unsorted.length];
    for (int place = 0; place < members.length; place++) {
      PackedBoxes.copy(unsorted, tree.items[place] * DETAIL, details, place * DETAIL);
      tree.items[place] = members[tree.items[place]];
    }
    tree.fill(boxes);
    nodeCenters = new float[tree.nodeBoxes.length];
    nodeLimits = new float[tree.nodeBoxes.length];
    for (int node = tree.nodes() - 1; node >= 0; node--) {
      fit(node);
    }
  }

  static int shapeOf(Scene scene, int object) {
    return scene.isMarker(object) ? Scene.NONE : scene.shape(object);
  }

  public ObjectKind kind() {
    return kind;
  }

  /** The number of the shape; {@link Scene#NONE} for markers. */
  public int shape() {
    return shape;
  }

  public int size() {
    return tree.items.length;
  }

  void move(int place, Scene scene, float[] boxes) {
    tree.move(place, boxes);
    var detail = new float[DETAIL];
    scene.details(new int[] {tree.items[place]}, detail);
    PackedBoxes.copy(detail, 0, details, place * DETAIL);
    tree.above(
        place,
        node ->
            tree.refit(node, nodeCenters, details, 0, 0)
                | tree.refit(node, nodeLimits, details, LIMITS, 0));
  }

  /**
   * Maps are flat, so height can stand in for size: neighbours that the game draws from very
   * different distances then get nodes of their own.
   */
  private static float[] sortingPoints(float[] details) {
    var points = new float[details.length / 2];
    for (int at = 0, to = 0; at < details.length; at += DETAIL, to += 3) {
      float limit = details[at + DETAIL - 1];
      points[to] = details[at];
      points[to + 1] = details[at + 1];
      points[to + 2] = details[at + 2] + (Float.isFinite(limit) ? LIFT * limit : 0);
    }
    return points;
  }

  private void fit(int node) {
    tree.fit(node, nodeCenters, details, 0, 0);
    tree.fit(node, nodeLimits, details, LIMITS, 0);
  }
}
