package org.dawnsmith.ui.map.internal.gizmo;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.render.internal.view.Sketch;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;

/**
 * What some objects look like, for showing where they would be.
 *
 * @param ghosts in the world; one without a shape stands for a marker
 * @param bounds around what they draw, and the positions of markers
 * @param middle of their positions
 * @param corners of each one's own box, in the world
 */
public record Silhouette(List<Sketch.Ghost> ghosts, Box bounds, Vec3 middle, List<Vec3> corners) {
  private static final int COLOUR = 0xB06BAF5C;

  /** Each ghost is a draw call of its own. */
  private static final int MOST_GHOSTS = 400;

  /** Beyond this many objects, only the box around them all has corners. */
  private static final int MOST_WITH_CORNERS = 32;

  /** Objects of a scene, with what they hold. */
  public static Silhouette of(Scene scene, List<Integer> objects) {
    var ghosts = new ArrayList<Sketch.Ghost>();
    var corners = new ArrayList<Vec3>();
    Box bounds = Box.EMPTY;
    Box positions = Box.EMPTY;
    for (int object : objects) {
      Vec3 position = scene.worldPose(object).position();
      positions = positions.including(position);
      bounds =
          scene.isMarker(object) ? bounds.including(position) : bounds.union(scene.extent(object));
      IntStream.concat(IntStream.of(object), scene.children(object))
          .filter(each -> scene.kind(each) != ObjectKind.COLLISION && !scene.bounds(each).isEmpty())
          .limit(MOST_GHOSTS - ghosts.size())
          .forEach(
              each ->
                  ghosts.add(
                      new Sketch.Ghost(
                          scene.isMarker(each) ? Scene.NONE : scene.shape(each),
                          scene.worldPose(each),
                          COLOUR)));
      if (objects.size() <= MOST_WITH_CORNERS) {
        corners.addAll(cornersOf(scene, object));
      }
    }
    return new Silhouette(
        ghosts,
        bounds,
        positions.center(),
        corners.isEmpty() ? cornersOf(bounds, Pose.IDENTITY) : corners);
  }

  /** A shape at the origin, or a marker for {@link Scene#NONE}. */
  public static Silhouette ofShape(Scene scene, int shape) {
    Box box = shape == Scene.NONE ? Box.EMPTY : scene.shapes().bounds(shape);
    var ghost = new Sketch.Ghost(box.isEmpty() ? Scene.NONE : shape, Pose.IDENTITY, COLOUR);
    return new Silhouette(List.of(ghost), box, Vec3.ZERO, cornersOf(box, Pose.IDENTITY));
  }

  /** The point that it stands on: under its middle. */
  public Vec3 foot() {
    return bounds.isEmpty() ? middle : new Vec3(middle.x(), middle.y(), bounds.min().z());
  }

  /** Its ghosts after each of some motions, as many as can be drawn. */
  public List<Sketch.Ghost> moved(List<Motion> motions) {
    return motions.stream()
        .flatMap(motion -> ghosts.stream().map(ghost -> moved(ghost, motion)))
        .limit(MOST_GHOSTS)
        .toList();
  }

  /** Draws ghosts among the objects, and those without a shape as dots above them. */
  public static void draw(List<Sketch.Ghost> ghosts, Sketch among, Sketch above) {
    for (Sketch.Ghost ghost : ghosts) {
      if (ghost.shape() == Scene.NONE) {
        Handle.drawDot(above, ghost.pose().position(), ghost.colour() | 0xFF000000, 14);
      } else {
        among.ghost(ghost.shape(), ghost.pose(), ghost.colour());
      }
    }
  }

  /** The corners of the box that turns with an object; none if it draws nothing. */
  static List<Vec3> cornersOf(Scene scene, int object) {
    int shape = scene.shape(object);
    return shape == Scene.NONE
        ? List.of()
        : cornersOf(scene.shapes().bounds(shape), scene.worldPose(object));
  }

  private static List<Vec3> cornersOf(Box box, Pose pose) {
    return box.isEmpty()
        ? List.of()
        : IntStream.range(0, 8).mapToObj(corner -> pose.apply(box.corner(corner))).toList();
  }

  private Sketch.Ghost moved(Sketch.Ghost ghost, Motion motion) {
    Vec3 pivot = motion.pivot() instanceof Vec3 given ? given : middle;
    return new Sketch.Ghost(
        ghost.shape(),
        motion.applyTo(ghost.pose(), Pose.IDENTITY, pivot).over(ghost.pose()),
        ghost.colour());
  }
}
