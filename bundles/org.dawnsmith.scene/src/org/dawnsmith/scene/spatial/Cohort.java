package org.dawnsmith.scene.spatial;

import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.world.Scene;

/**
 * The objects of one kind that draw one shape, in a tree of their own. Each node knows the range of
 * its objects' detail distances, so a view takes or drops most nodes whole. Objects move in it;
 * when one comes or goes, a new cohort takes its place.
 */
public final class Cohort {
  static final int DETAIL = Scene.DETAIL;

  private static final int LEAF_ITEMS = 32;

  final BoxTree tree;

  /** The {@link Scene#detail} of each place. */
  final float[] details;

  /** For each node, the least of each of its objects' details, then the greatest. */
  final float[] nodeDetails;

  private final ObjectKind kind;
  private final int shape;

  /**
   * @param members none of them with an empty box
   */
  Cohort(Scene scene, float[] boxes, int[] members) {
    kind = scene.kind(members[0]);
    shape = shapeOf(scene, members[0]);
    tree = new BoxTree(boxes, members, LEAF_ITEMS);
    details = new float[members.length * DETAIL];
    for (int place = 0; place < members.length; place++) {
      scene.detail(tree.items[place], details, place * DETAIL);
    }
    nodeDetails = new float[tree.nodes() * 2 * DETAIL];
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
    scene.detail(tree.items[place], details, place * DETAIL);
    tree.above(place, this::fit);
  }

  private void fit(int node) {
    int at = node * 2 * DETAIL;
    for (int lane = 0; lane < DETAIL; lane++) {
      float low = Float.POSITIVE_INFINITY;
      float high = Float.NEGATIVE_INFINITY;
      if (tree.isLeaf(node)) {
        int end = tree.end(node) * DETAIL;
        for (int i = tree.first(node) * DETAIL + lane; i < end; i += DETAIL) {
          low = Math.min(low, details[i]);
          high = Math.max(high, details[i]);
        }
      } else {
        int left = at + 2 * DETAIL + lane;
        int right = tree.right(node) * 2 * DETAIL + lane;
        low = Math.min(nodeDetails[left], nodeDetails[right]);
        high = Math.max(nodeDetails[left + DETAIL], nodeDetails[right + DETAIL]);
      }
      nodeDetails[at + lane] = low;
      nodeDetails[at + DETAIL + lane] = high;
    }
  }
}
