package org.dawnsmith.render.internal.tools;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Edge;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.render.internal.view.Style;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.geometry.DetailRange;
import org.dawnsmith.scene.internal.spatial.Hit;
import org.dawnsmith.scene.internal.spatial.NotDecoded;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.scene.internal.spatial.SpatialIndex;
import org.dawnsmith.scene.internal.world.CollisionParts;
import org.dawnsmith.scene.internal.world.Scene;
import org.eclipse.core.runtime.IProgressMonitor;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;

/**
 * Finds what is under the pointer, among the objects that show. Over an index {@linkplain
 * SpatialIndex#forUi for the UI}, it throws {@link NotDecoded} where it would have to decode.
 */
public final class Picker {
  private static final float EDGE_REACH = 5;

  /** Collision usually lies on what is drawn, and wins against it within this many metres. */
  private static final float COLLISION_LEAD = 0.05f;

  private static final Set<ObjectKind> SCENERY =
      EnumSet.of(ObjectKind.TERRAIN, ObjectKind.WATER, ObjectKind.SKY, ObjectKind.PLANT);

  private final Stage stage;
  private final Scene scene;
  private final IntPredicate shown;
  private final CollisionParts parts;

  /**
   * Objects, by number, and collision parts.
   *
   * @param isScenery whether a click met only terrain, water or ground cover
   */
  public record Picked(List<Integer> objects, List<PartKey> parts, boolean isScenery) {
    public static final Picked NOTHING = new Picked(List.of(), List.of());

    Picked(List<Integer> objects, List<PartKey> parts) {
      this(objects, parts, false);
    }
  }

  public Picker(Stage stage, IntPredicate shown) {
    this.stage = stage;
    this.shown = shown;
    scene = stage.scene();
    parts = new CollisionParts(scene);
  }

  public boolean shows(int object) {
    return shown.test(object);
  }

  /** The work, for any thread, of finding the parts that are still there. */
  public Function<IProgressMonitor, List<PlacedPart>> finding(List<PartKey> keys) {
    return parts.finding(keys);
  }

  /**
   * What a click takes. A trigger is taken by its edges, or where there is only scenery behind it,
   * so that what is inside it can be clicked too.
   */
  public Picked at(Camera camera, Pixel pixel) {
    Ray ray = camera.ray(pixel);
    IntPredicate drawn = drawnFrom(camera);
    Optional<Hit> solid =
        stage.index().pick(ray, drawn.and(object -> !isVeil(stage.style(object))));
    float depth = solid.map(Hit::distance).orElse(Float.POSITIVE_INFINITY) + COLLISION_LEAD;
    Function<Style, Optional<Hit>> before =
        style ->
            stage
                .index()
                .pick(ray, drawn.and(object -> stage.style(object) == style))
                .filter(hit -> hit.distance() <= depth);
    boolean onScenery = solid.map(hit -> SCENERY.contains(scene.kind(hit.object()))).orElse(true);
    return triggerEdgeAt(camera, pixel, depth)
        .map(this::whole)
        .or(() -> before.apply(Style.COLLISION).map(this::partOf))
        .or(
            () ->
                before
                    .apply(Style.VOLUME)
                    .filter(hit -> onScenery)
                    .or(() -> solid)
                    .map(hit -> whole(hit.object())))
        .orElse(Picked.NOTHING);
  }

  /**
   * What a rectangle takes: what it encloses if it was drawn rightwards, else what it touches.
   * Scenery is never taken. Things that cannot move together are not mixed: collision parts come
   * first, then objects, then triggers.
   */
  public Picked within(Camera camera, Pixel start, Pixel end) {
    Matrix4f frustum = camera.matrixOf(start, end);
    SpatialIndex.Reach reach =
        end.x() >= start.x() ? SpatialIndex.Reach.ENCLOSE : SpatialIndex.Reach.TOUCH;
    IntPredicate drawn = drawnFrom(camera).and(object -> !SCENERY.contains(scene.kind(object)));
    IntPredicate collision = object -> scene.kind(object) == ObjectKind.COLLISION;
    var planes = new FrustumIntersection(frustum, false);
    int[] solids = stage.index().select(frustum, SpatialIndex.Reach.TOUCH, drawn.and(collision));
    requireParts(solids);
    List<PartKey> found =
        IntStream.of(solids)
            .boxed()
            .flatMap(object -> parts.of(object).stream())
            .filter(part -> reaches(planes, part.worldBounds(), reach))
            .map(PlacedPart::key)
            .toList();
    if (!found.isEmpty()) {
      return new Picked(List.of(), found);
    }
    Map<Boolean, List<Integer>> byIsTrigger =
        IntStream.of(stage.index().select(frustum, reach, drawn.and(collision.negate())))
            .map(this::owner)
            .distinct()
            .boxed()
            .collect(Collectors.partitioningBy(object -> scene.kind(object) == ObjectKind.TRIGGER));
    return new Picked(byIsTrigger.get(byIsTrigger.get(false).isEmpty()), List.of());
  }

  /** Where a ray meets something that things can stand on, apart from some objects. */
  public Optional<Vec3> ground(Ray ray, IntPredicate ignored) {
    return stage
        .index()
        .pick(
            ray,
            object ->
                (stage.style(object) == Style.SOLID || stage.style(object) == Style.WATER)
                    && shown.test(object)
                    && !ignored.test(object))
        .map(Hit::point);
  }

  /**
   * The point that a camera gesture holds: the surface under a pixel, unless there is none within a
   * few times the camera's distance.
   */
  public Vec3 hold(Camera camera, Pixel pixel) {
    return ground(camera.ray(pixel), object -> false)
        .filter(point -> point.minus(camera.eye()).length() < 50 + 4 * camera.distance())
        .orElseGet(() -> camera.atTargetDepth(pixel));
  }

  private IntPredicate drawnFrom(Camera camera) {
    Vec3 eye = camera.eye();
    return shown.and(
        object ->
            stage.style(object) != Style.BACKDROP
                && scene.level(object, eye.x(), eye.y(), eye.z()) != DetailRange.CULLED);
  }

  private static boolean isVeil(Style style) {
    return style == Style.VOLUME || style == Style.COLLISION;
  }

  private Optional<Integer> triggerEdgeAt(Camera camera, Pixel pixel, float depth) {
    Ray ray = camera.ray(pixel);
    return stage
        .triggers()
        .filter(shown)
        .boxed()
        .filter(
            trigger ->
                scene.volume(trigger).stream()
                    .flatMap(box -> Edge.around(box, scene.worldPose(trigger)).stream())
                    .anyMatch(
                        edge ->
                            camera.distanceToLine(pixel, edge.from(), edge.to()) <= EDGE_REACH
                                && passingDistance(ray, edge)
                                    <= depth + EDGE_REACH * camera.metresPerPoint(edge.from())))
        .findFirst();
  }

  /** How far along a ray it passes an edge. */
  private static float passingDistance(Ray ray, Edge edge) {
    Vec3 way = edge.to().minus(edge.from()).normalized();
    Vec3 across = ray.direction().minus(way.times(ray.direction().dot(way)));
    return edge.from().minus(ray.origin()).dot(across) / across.dot(across);
  }

  private static boolean reaches(FrustumIntersection planes, Box box, SpatialIndex.Reach reach) {
    int side =
        planes.intersectAab(
            box.min().x(),
            box.min().y(),
            box.min().z(),
            box.max().x(),
            box.max().y(),
            box.max().z());
    return side == FrustumIntersection.INSIDE
        || side == FrustumIntersection.INTERSECT && reach == SpatialIndex.Reach.TOUCH;
  }

  private void requireParts(int... objects) {
    if (stage.index().isForUi()) {
      parts
          .decodingOf(objects)
          .ifPresent(
              work -> {
                throw new NotDecoded(work);
              });
    }
  }

  private Picked partOf(Hit hit) {
    requireParts(hit.object());
    return parts
        .at(hit.object(), hit.triangle())
        .map(part -> new Picked(List.of(), List.of(part.key())))
        .orElseGet(() -> whole(hit.object()));
  }

  private Picked whole(int object) {
    return new Picked(List.of(owner(object)), List.of(), SCENERY.contains(scene.kind(object)));
  }

  private int owner(int object) {
    return scene.editable(object) == Scene.NONE ? object : scene.editable(object);
  }
}
