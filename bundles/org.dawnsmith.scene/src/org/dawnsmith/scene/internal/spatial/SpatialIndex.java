package org.dawnsmith.scene.internal.spatial;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.Mesh;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SceneChange;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;

/**
 * The objects of a scene by their world bounds. It follows the scene's edits and previews by
 * itself, and has the scene's rules for threads.
 */
public final class SpatialIndex {
  private static final int LEAF_OBJECTS = 8;

  private final Scene scene;
  private final float[] boxes;
  private final Cohorts cohorts;

  /** Drawing does without it, so it is made for the first pick or selection. */
  private @Nullable Everything everything;

  private final Map<Mesh, TriangleTree> triangles =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** What a selection box must do to an object to select it. */
  public enum Reach {
    TOUCH,
    ENCLOSE
  }

  /** One tree of all objects, and each object's place in it. */
  private record Everything(BoxTree tree, int[] places) {}

  private SpatialIndex(Scene scene, IProgressMonitor monitor) {
    this.scene = scene;
    boxes = new float[scene.capacity() * PackedBoxes.SIZE];
    IntStream.range(scene.size(), scene.capacity())
        .forEach(spare -> PackedBoxes.clear(boxes, spare * PackedBoxes.SIZE));
    cohorts = new Cohorts(scene, boxes, monitor);
  }

  /** Indexes a scene, which decodes those of its shapes that do not store their bounds. */
  public static SpatialIndex of(Scene scene, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 10);
    SubMonitor measuring = progress.split(5);
    // Side by side, as one thread alone clears the matrices' memory.
    Parallel.run(() -> scene.shapes().measureAll(measuring), scene::matrices);
    var index = new SpatialIndex(scene, progress.split(5));
    scene.addListener(index::refit);
    return index;
  }

  /** Does the work of the first pick beforehand. Any thread may, even while the scene changes. */
  public void preparePicking() {
    tree();
  }

  /** What there is to draw. Allocates nothing, unless objects have changed their shapes. */
  public List<Cohort> cohorts() {
    return cohorts.all();
  }

  /**
   * Reports the objects of some kinds that are drawn, and whose bounds pass a test.
   *
   * @param test must accept each box around one that it accepts, and may grow stricter as objects
   *     are reported
   */
  public void search(Predicate<ObjectKind> kinds, Predicate<Box> test, IntConsumer found) {
    cohorts().stream()
        .filter(cohort -> kinds.test(cohort.kind()))
        .forEach(
            cohort ->
                cohort.tree.search((values, at) -> test.test(PackedBoxes.get(values, at)), found));
  }

  /** The box around the objects that a filter accepts, for framing them. */
  public Box bounds(IntPredicate filter) {
    return IntStream.range(0, scene.size())
        .filter(filter)
        .mapToObj(this::box)
        .reduce(Box.EMPTY, Box::union);
  }

  /** The objects whose bounds may be in the frustum of a matrix, ascending. */
  public IntStream inFrustum(Matrix4fc frustum) {
    var found = IntStream.builder();
    tree().inFrustum(frustum, found);
    return found.build().sorted();
  }

  /** The objects whose bounds touch a box with some volume, ascending. */
  public int[] touching(Box box) {
    Vec3 min = box.min();
    Vec3 max = box.max();
    return inFrustum(
            new Matrix4f().setOrtho(min.x(), max.x(), min.y(), max.y(), -min.z(), -max.z()))
        .filter(object -> box(object).touches(box))
        .toArray();
  }

  /**
   * The nearest triangle or marker along a ray, among the objects that a filter accepts. A marker
   * around the ray's origin is passed over.
   */
  public Optional<Hit> pick(Ray ray, IntPredicate filter) {
    var nearest =
        new AtomicReference<>(new Hit(Scene.NONE, Hit.NO_TRIANGLE, Ray.MISS, Vec3.ZERO, Vec3.ZERO));
    tree()
        .alongRay(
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
    return inFrustum(frustum)
        .filter(filter)
        .filter(object -> isEnclosed(box(object), test) || isSelected(object, frustum, reach))
        .toArray();
  }

  private Box box(int object) {
    return PackedBoxes.get(boxes, object * PackedBoxes.SIZE);
  }

  private synchronized BoxTree tree() {
    Everything made = everything;
    if (made == null) {
      made = new Everything(BoxTree.ofAll(boxes, LEAF_OBJECTS), new int[scene.capacity()]);
      for (int place = 0; place < scene.capacity(); place++) {
        made.places[made.tree.items[place]] = place;
      }
      everything = made;
    }
    return made.tree;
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
      // The box of ground plants would hide all that stands among them.
      return entry < 0 || scene.kind(object) == ObjectKind.PLANT && !scene.isMarker(object)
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

  private synchronized void refit(SceneChange.Touched change) {
    for (int object : change.objects()) {
      cohorts.follow(object);
      if (everything instanceof Everything made) {
        made.tree.move(made.places[object], boxes);
      }
    }
  }
}
