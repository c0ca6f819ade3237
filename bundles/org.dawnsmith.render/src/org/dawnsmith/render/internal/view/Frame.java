package org.dawnsmith.render.internal.view;

import java.util.function.IntPredicate;

/**
 * All that one picture shows.
 *
 * @param shown the objects to draw
 * @param outlined objects whose outline shows, through walls too
 * @param outlinedTriangles more to outline; only its triangles count
 * @param among drawn among the objects, which hide it
 * @param above drawn over everything
 */
public record Frame(
    Camera camera,
    IntPredicate shown,
    boolean shadows,
    int[] outlined,
    Sketch outlinedTriangles,
    Sketch among,
    Sketch above) {
  /** The objects alone, with empty sketches. */
  public static Frame of(Camera camera, IntPredicate shown, int... outlined) {
    return new Frame(camera, shown, true, outlined, new Sketch(), new Sketch(), new Sketch());
  }
}
