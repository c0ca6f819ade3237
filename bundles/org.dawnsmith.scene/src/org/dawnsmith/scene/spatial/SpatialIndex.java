package org.dawnsmith.scene.spatial;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.world.Scene;
import org.dawnsmith.scene.world.SceneChange;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;

/**
 * The objects of a scene by their world bounds. It follows the scene's edits and previews by
 * itself, and has the scene's rules for threads.
 */
public final class SpatialIndex {
  private final Scene scene;
  private final BoxTree tree;
  private final Map<Mesh, TriangleTree> triangles =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** What a selection box must do to an object to select it. */
  public enum Reach {
    TOUCH,
    ENCLOSE
  }

  private SpatialIndex(Scene scene, float[] boxes) {
    this.scene = scene;
    tree = new BoxTree(boxes);
  }

  /** Indexes a scene, which decodes all of its shapes. */
  public static SpatialIndex of(Scene scene, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 10);
    scene.shapes().decodeAll(progress.split(8));
    progress.split(1);
    var boxes = new float[scene.size() * BoxTree.BOX];
    IntStream.range(0, scene.size())
        .parallel()
        .forEach(object -> BoxTree.put(scene.bounds(object), boxes, object));
    progress.split(1);
    var index = new SpatialIndex(scene, boxes);
    scene.addListener(index::refit);
    return index;
  }

  /** The box around the objects that a filter accepts, for framing them. */
  public Box bounds(IntPredicate filter) {
    return IntStream.range(0, scene.size())
        .filter(filter)
        .mapToObj(tree::box)
        .reduce(Box.EMPTY, Box::union);
  }

  /** Reports each object whose bounds may be in the frustum. Allocates nothing. */
  public void inFrustum(FrustumIntersection frustum, IntConsumer found) {
    tree.inFrustum(frustum, found);
  }

  /** The objects whose bounds touch a box with some volume, ascending. */
  public int[] touching(Box box) {
    Vec3 min = box.min();
    Vec3 max = box.max();
    return candidates(
            new Matrix4f().setOrtho(min.x(), max.x(), min.y(), max.y(), -min.z(), -max.z()))
        .filter(object -> tree.box(object).touches(box))
        .toArray();
  }

  /**
   * The nearest triangle or marker along a ray, among the objects that a filter accepts. A marker
   * around the ray's origin is passed over.
   */
  public Optional<Hit> pick(Ray ray, IntPredicate filter) {
    var nearest =
        new AtomicReference<>(new Hit(Scene.NONE, Hit.NO_TRIANGLE, Ray.MISS, Vec3.ZERO, Vec3.ZERO));
    tree.alongRay(
        ray,
        (object, entry) -> {
          if (filter.test(object)) {
            hit(ray, object, entry)
                .filter(hit -> hit.distance() < nearest.get().distance())
                .ifPresent(nearest::set);
          }
          return nearest.get().distance();
        });
    return Optional.of(nearest.get()).filter(hit -> hit.object() != Scene.NONE);
  }

  /**
   * The objects in a box drawn on the screen, ascending. Those with a mesh are judged by its
   * triangles.
   *
   * @param frustum projection times view, narrowed to the box
   */
  public int[] select(Matrix4fc frustum, Reach reach, IntPredicate filter) {
    var test = new FrustumIntersection(frustum, false);
    return candidates(frustum)
        .filter(filter)
        .filter(object -> isEnclosed(tree.box(object), test) || isSelected(object, frustum, reach))
        .toArray();
  }

  private IntStream candidates(Matrix4fc frustum) {
    var found = IntStream.builder();
    tree.inFrustum(new FrustumIntersection(frustum, false), found);
    return found.build().sorted();
  }

  private static boolean isEnclosed(Box box, FrustumIntersection frustum) {
    return frustum.intersectAab(
            box.min().x(),
            box.min().y(),
            box.min().z(),
            box.max().x(),
            box.max().y(),
            box.max().z())
        == FrustumIntersection.INSIDE;
  }

  private boolean isSelected(int object, Matrix4fc frustum, Reach reach) {
    Matrix4f local = frustum.mul(scene.matrices().get(object, new Matrix4x3f()), new Matrix4f());
    return trianglesOf(object)
        .map(mesh -> reach == Reach.TOUCH ? mesh.touches(local) : mesh.isInside(local))
        .orElse(reach == Reach.TOUCH);
  }

  private Optional<Hit> hit(Ray ray, int object, float entry) {
    Optional<TriangleTree> mesh = trianglesOf(object);
    if (mesh.isEmpty()) {
      return entry < 0
          ? Optional.empty()
          : Optional.of(
              new Hit(
                  object,
                  Hit.NO_TRIANGLE,
                  entry,
                  ray.at(entry),
                  ray.direction().normalized().times(-1)));
    }
    return mesh.get()
        .hit(ray.mapped(scene.matrices().get(object, new Matrix4x3f()).invert()))
        .map(
            hit -> {
              Vec3 normal =
                  scene
                      .worldPose(object)
                      .rotation()
                      .rotate(mesh.get().normal(hit.triangle()).normalized());
              return new Hit(
                  object,
                  hit.triangle(),
                  hit.distance(),
                  ray.at(hit.distance()),
                  normal.dot(ray.direction()) > 0 ? normal.times(-1) : normal);
            });
  }

  private Optional<TriangleTree> trianglesOf(int object) {
    Mesh mesh =
        scene.shape(object) == Scene.NONE ? Mesh.EMPTY : scene.shapes().mesh(scene.shape(object));
    return mesh.isEmpty()
        ? Optional.empty()
        : Optional.of(triangles.computeIfAbsent(mesh, TriangleTree::new));
  }

  private void refit(SceneChange.Touched change) {
    for (int object : change.objects()) {
      tree.move(object, scene.bounds(object));
    }
  }
}
