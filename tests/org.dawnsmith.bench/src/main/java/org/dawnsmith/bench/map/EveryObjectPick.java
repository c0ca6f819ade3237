package org.dawnsmith.bench.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.scene.internal.world.Scene;
import org.joml.Intersectiond;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/**
 * The baseline of picking: the ray against every box in a flat array, then against the triangles of
 * the objects that it met, nearest first, until the rest lie behind a hit.
 */
final class EveryObjectPick {
  private static final float MISS = Float.POSITIVE_INFINITY;

  private final LargeMap map;
  private final float[] boxes;
  private final Map<Integer, float[]> triangles = new HashMap<>();

  private record Met(int object, float entry) {}

  EveryObjectPick(LargeMap map) {
    this.map = map;
    boxes = map.boxes();
  }

  /** The distance of the nearest hit; infinite if there is none. */
  float pick(Ray ray) {
    List<Met> met = boxesAlong(ray);
    met.sort(Comparator.comparingDouble(Met::entry));
    float nearest = MISS;
    for (int i = 0; i < met.size() && met.get(i).entry < nearest; i++) {
      nearest = Math.min(nearest, distance(ray, met.get(i)));
    }
    return nearest;
  }

  private List<Met> boxesAlong(Ray ray) {
    Vec3 from = ray.origin();
    float perX = 1 / ray.direction().x();
    float perY = 1 / ray.direction().y();
    float perZ = 1 / ray.direction().z();
    int x = perX < 0 ? 3 : 0;
    int y = perY < 0 ? 3 : 0;
    int z = perZ < 0 ? 3 : 0;
    var met = new ArrayList<Met>();
    for (int at = 0; at < boxes.length; at += 6) {
      float nearX = (boxes[at + x] - from.x()) * perX;
      float farX = (boxes[at + 3 - x] - from.x()) * perX;
      float nearY = (boxes[at + 1 + y] - from.y()) * perY;
      float farY = (boxes[at + 4 - y] - from.y()) * perY;
      if (nearX <= farY && nearY <= farX) {
        float near = Math.max(Math.max(nearX, nearY), (boxes[at + 2 + z] - from.z()) * perZ);
        float far = Math.min(Math.min(farX, farY), (boxes[at + 5 - z] - from.z()) * perZ);
        if (far >= 0 && near <= far && map.shown.test(at / 6)) {
          met.add(new Met(at / 6, near));
        }
      }
    }
    return met;
  }

  private float distance(Ray ray, Met met) {
    int shape = map.scene.shape(met.object);
    float[] corners =
        shape == Scene.NONE
            ? new float[0]
            : triangles.computeIfAbsent(shape, key -> map.scene.shapes().mesh(key).triangles());
    if (corners.length == 0) {
      return met.entry < 0 ? MISS : met.entry;
    }
    Matrix4x3f local = map.scene.matrices().get(met.object, new Matrix4x3f()).invert();
    Vector3f from =
        local.transformPosition(new Vector3f(ray.origin().x(), ray.origin().y(), ray.origin().z()));
    Vector3f way =
        local.transformDirection(
            new Vector3f(ray.direction().x(), ray.direction().y(), ray.direction().z()));
    float nearest = MISS;
    for (int i = 0; i < corners.length; i += 9) {
      double distance =
          Intersectiond.intersectRayTriangle(
              from.x,
              from.y,
              from.z,
              way.x,
              way.y,
              way.z,
              corners[i],
              corners[i + 1],
              corners[i + 2],
              corners[i + 3],
              corners[i + 4],
              corners[i + 5],
              corners[i + 6],
              corners[i + 7],
              corners[i + 8],
              1e-12);
      nearest = distance >= 0 && distance < nearest ? (float) distance : nearest;
    }
    return nearest;
  }
}
