package org.dawnsmith.scene.internal.world.table;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * Finds the objects that draw a shape: for each shape, a chain through a column of object numbers.
 */
public final class ShapeUsers {
  private final int[] heads;
  private final int[] next;

  public ShapeUsers(ObjectTable objects, int shapes) {
    heads = new int[shapes];
    next = new int[objects.size()];
    Arrays.fill(heads, Scene.NONE);
    for (int object = objects.size() - 1; object >= 0; object--) {
      int shape = objects.shape(object);
      if (shape != Scene.NONE) {
        next[object] = heads[shape];
        heads[shape] = object;
      }
    }
  }

  public IntStream of(int shape) {
    return IntStream.iterate(
        shape < heads.length ? heads[shape] : Scene.NONE,
        object -> object != Scene.NONE,
        object -> next[object]);
  }
}
