package org.dawnsmith.bench.map;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.view.DrawList;
import org.dawnsmith.scene.internal.world.Scene;
import org.joml.FrustumIntersection;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * The baseline of culling: one pass over flat arrays, in which all that does not depend on the
 * camera is worked out beforehand, then a counting sort into batches.
 */
final class EveryObjectCull {
  private static final int LEVELS = DrawList.LEVELS;

  private final FrustumIntersection frustum = new FrustumIntersection();
  private final float[] boxes;
  private final float[] details;

  /** Each object's first batch, or -1 if it is never drawn. */
  private final int[] keys;

  private final int[] found;
  private final int[] foundKeys;
  private final int[] sorted;
  private final int[] ends;
  private final Map<List<Object>, Integer> batches = new HashMap<>();
  private int size;

  EveryObjectCull(LargeMap map) {
    Scene scene = map.scene;
    boxes = map.boxes();
    details = new float[Scene.DETAIL * scene.size()];
    keys = new int[scene.size()];
    var detail = new float[Scene.DETAIL];
    for (int object = 0; object < keys.length; object++) {
      scene.details(new int[] {object}, detail);
      System.arraycopy(detail, 0, details, Scene.DETAIL * object, Scene.DETAIL);
      int shape = scene.isMarker(object) ? Scene.NONE : scene.shape(object);
      boolean isDrawn =
          map.shown.test(object)
              && !scene.bounds(object).isEmpty()
              && (shape != Scene.NONE || scene.isMarker(object));
      keys[object] =
          isDrawn
              ? batches.computeIfAbsent(
                  List.of(map.stage.style(object), shape), key -> LEVELS * batches.size())
              : -1;
    }
    found = new int[keys.length];
    foundKeys = new int[keys.length];
    sorted = new int[keys.length];
    ends = new int[LEVELS * batches.size()];
  }

  void cull(Matrix4fc view, Vec3 eye) {
    frustum.set(view, false);
    Arrays.fill(ends, 0);
    int count = 0;
    for (int object = 0, at = 0; object < keys.length; object++, at += 6) {
      if (keys[object] >= 0
          && frustum.testAab(
              boxes[at],
              boxes[at + 1],
              boxes[at + 2],
              boxes[at + 3],
              boxes[at + 4],
              boxes[at + 5])) {
        float distance =
            Vector3f.length(
                details[at] - eye.x(), details[at + 1] - eye.y(), details[at + 2] - eye.z());
        if (distance <= details[at + 5]) {
          int key =
              keys[object] + (distance > details[at + 4] ? 2 : distance > details[at + 3] ? 1 : 0);
          ends[key]++;
          found[count] = object;
          foundKeys[count++] = key;
        }
      }
    }
    size = count;
    sort();
  }

  void copyTo(IntBuffer driver) {
    driver.clear().put(sorted, 0, size);
  }

  /** Throws unless a list has the same objects in the same batches. */
  void check(DrawList list) {
    var expected = new int[keys.length];
    Arrays.fill(expected, -1);
    for (int i = 0; i < size; i++) {
      expected[found[i]] = foundKeys[i];
    }
    var actual = new int[keys.length];
    Arrays.fill(actual, -1);
    for (int batch = 0; batch < list.batches(); batch++) {
      int key = batches.get(List.of(list.style(batch), list.shape(batch))) + list.level(batch);
      for (int i = 0; i < list.count(batch); i++) {
        actual[list.object(list.first(batch) + i)] = key;
      }
    }
    if (list.size() != size || !Arrays.equals(expected, actual)) {
      throw new IllegalStateException(
          "The draw list differs at object " + Arrays.mismatch(expected, actual));
    }
  }

  private void sort() {
    for (int key = 1; key < ends.length; key++) {
      ends[key] += ends[key - 1];
    }
    for (int i = size - 1; i >= 0; i--) {
      sorted[--ends[foundKeys[i]]] = found[i];
    }
  }
}
