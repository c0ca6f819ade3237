package org.dawnsmith.scene.internal.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Parallel;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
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
  private static final float LIFT = 0.2f;

  /** They take about 100 bytes each, with their meshes. */
  private static final int TRIANGLES_AHEAD = 250_000;

  private static final TriangleTree NO_TRIANGLES = new TriangleTree(Mesh.EMPTY);

  private final Scene scene;
  private final float[] boxes;
  private final Cohorts cohorts;

  /** Drawing does without it, so it is made for the first pick or selection. */
  private @Nullable Everything everything;

  private final TriangleTrees triangles;
  private boolean isForUi;

  /** What a selection box must do to an object to select it. */
  public enum Reach {
    TOUCH,
    ENCLOSE
  }

  /** An object whose mesh is not decoded, and how far along a ray its box begins. */
  private record Missing(int object, float entry) {}

  /** One tree of all objects, and each object's place in it. */
  private record Everything(BoxTree tree, int[] places) {}

  private SpatialIndex(Scene scene, IProgressMonitor monitor) {
    this.scene = scene;
    triangles = new TriangleTrees(scene.shapes());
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

  /**
   * As {@link #of}, for the UI thread to use afterwards. Where {@link #pick} and {@link #select}
   * would decode a mesh, they throw {@link NotDecoded}.
   */
  public static SpatialIndex forUi(Scene scene, IProgressMonitor monitor) {
    SpatialIndex index = of(scene, monitor);
    // The first look-up of a key or a name makes its table, which a first click would wait for.
    Parallel.run(
        index::preparePicking,
        () -> {
          scene.find(new RowKey(Tag.NONE, "", 0));
          scene.labels().hash(0);
        });
    index.isForUi = true;
    return index;
  }

  public boolean isForUi() {
    return isForUi;
  }

  /** Decodes the first shapes, so that no pick waits in a small map. For any thread. */
  public int decodeAhead(IProgressMonitor monitor) {
    int count = 0;
    for (int shape = 0; shape < scene.shapes().count() && count < TRIANGLES_AHEAD; shape++) {
      Progress.checkCanceled(monitor);
      count += triangles.of(shape).count();
    }
    return count;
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
    var missing = new ArrayList<Missing>(0);
    tree()
        .alongRay(
            ray,
            (object, entry) -> {
              if (!filter.test(object)) {
                return nearest.get().distance();
              } else if (trianglesOf(object) instanceof TriangleTree mesh) {
                hit(ray, object, mesh, entry)
                    .filter(hit -> hit.distance() < nearest.get().distance())
                    .ifPresent(nearest::set);
              } else {
                missing.add(new Missing(object, entry));
              }
              return nearest.get().distance();
            });
    if (!missing.isEmpty()) {
      missing.removeIf(each -> each.entry >= nearest.get().distance());
      requireNone(missing);
    }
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
    var missing = new ArrayList<Missing>();
    var found = IntStream.builder();
    for (int object : inFrustum(frustum).filter(filter).toArray()) {
      if (isEnclosed(box(object), test)) {
        found.add(object);
      } else if (!(trianglesOf(object) instanceof TriangleTree mesh)) {
        missing.add(new Missing(object, 0));
      } else if (isSelected(object, mesh, frustum, reach)) {
        found.add(object);
      }
    }
    requireNone(missing);
    return found.build().toArray();
  }

  private void requireNone(List<Missing> missing) {
    if (!missing.isEmpty()) {
      int[] shapes =
          missing.stream().mapToInt(each -> scene.shape(each.object)).distinct().toArray();
      throw new NotDecoded(monitor -> triangles.decode(shapes, monitor));
    }
  }

  private Box box(int object) {
    return PackedBoxes.get(boxes, object * PackedBoxes.SIZE);
  }

  private synchronized BoxTree tree() {
    Everything made = everything;
    if (made == null) {
      made = new Everything(BoxTree.ofAll(boxes, LEAF_OBJECTS, LIFT), new int[scene.capacity()]);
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

  private boolean isSelected(int object, TriangleTree mesh, Matrix4fc frustum, Reach reach) {
    if (mesh.count() == 0) {
      return reach == Reach.TOUCH;
    }
    Matrix4f local = frustum.mul(scene.matrices().get(object, new Matrix4x3f()), new Matrix4f());
    return reach == Reach.TOUCH ? mesh.touches(local) : mesh.isInside(local);
  }

  private Optional<Hit> hit(Ray ray, int object, TriangleTree mesh, float entry) {
    if (mesh.count() == 0) {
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
    return mesh.hit(ray.mapped(scene.matrices().get(object, new Matrix4x3f()).invert()))
        .map(
            hit -> {
              Vec3 normal =
                  scene
                      .worldPose(object)
                      .rotation()
                      .rotate(mesh.normal(hit.triangle()).normalized());
              return new Hit(
                  object,
                  hit.triangle(),
                  hit.distance(),
                  ray.at(hit.distance()),
                  normal.dot(ray.direction()) > 0 ? normal.times(-1) : normal);
            });
  }

  /** Null if the UI thread would have to decode them. */
  private @Nullable TriangleTree trianglesOf(int object) {
    int shape = scene.shape(object);
    if (shape == Scene.NONE) {
      return NO_TRIANGLES;
    }
    return isForUi ? triangles.known(shape) : triangles.of(shape);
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
