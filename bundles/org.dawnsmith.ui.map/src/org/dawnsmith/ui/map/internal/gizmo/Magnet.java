package org.dawnsmith.ui.map.internal.gizmo;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.tools.Picker;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.render.internal.view.Style;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.dawnsmith.scene.internal.world.Scene;

/** Draws things that move to the corners and surfaces of those that do not. */
public final class Magnet {
  /** How near a corner must come to another, in points on the screen. */
  private static final float REACH = 14;

  /** How far apart two corners may stay, in metres, in a direction in which one cannot move. */
  private static final float BESIDE = 1;

  /** The highest ledge that a thing climbs as it follows a surface, in metres. */
  private static final float CLIMB = 1;

  private static final int MOST_NEIGHBOURS = 256;

  /** The directions along the ground. */
  static final List<Vec3> LEVEL = List.of(Axis.X.unit(), Axis.Y.unit());

  private final Stage stage;
  private final Picker picker;

  /**
   * @param corner the other object's
   */
  record Pull(Vec3 shift, Vec3 corner) {}

  public Magnet(Stage stage, Picker picker) {
    this.stage = stage;
    this.picker = picker;
  }

  /** The shift that stands a new thing on the surface under a pixel, if there is one. */
  public Optional<Vec3> land(Silhouette thing, Camera camera, Pixel pixel, Snap snap) {
    return picker
        .ground(camera.ray(pixel), object -> false)
        .map(
            point -> {
              Vec3 free = point.minus(thing.foot());
              return toCorner(thing, free, LEVEL, camera, snap, object -> false)
                  .map(Pull::shift)
                  .orElseGet(
                      () ->
                          stepped(
                                  thing.foot(),
                                  point,
                                  snap,
                                  ray -> picker.ground(ray, object -> false))
                              .minus(thing.foot()));
            })
        .map(Magnet::withRoundHeight);
  }

  /** To the millimetre, since the packed vertices of a floor at 1.6 m may lie at 1.60007. */
  private static Vec3 withRoundHeight(Vec3 shift) {
    return new Vec3(shift.x(), shift.y(), (float) (Math.rint(shift.z() * 1000.0) / 1000));
  }

  /** A point of a surface in steps along X and Y, at the surface's height there. */
  static Vec3 stepped(Vec3 start, Vec3 point, Snap snap, Function<Ray, Optional<Vec3>> ground) {
    if (snap.metres() == 0) {
      return point;
    }
    var stepped =
        new Vec3(snap.place(start.x(), point.x()), snap.place(start.y(), point.y()), point.z());
    Vec3 up = Axis.Z.unit();
    return ground
        .apply(new Ray(stepped.plus(up.times(snap.metres())), up.times(-1)))
        .orElse(stepped);
  }

  /**
   * The nearest shift that brings a corner of a thing in line with one of a neighbour.
   *
   * @param ways the directions in which it can move, at right angles to each other
   */
  Optional<Pull> toCorner(
      Silhouette thing, Vec3 shift, List<Vec3> ways, Camera camera, Snap snap, IntPredicate own) {
    if (!snap.targets().contains(Snap.Target.CORNERS) || thing.corners().isEmpty()) {
      return Optional.empty();
    }
    float reach = REACH * camera.metresPerPoint(thing.middle().plus(shift));
    Optional<Pull> best = Optional.empty();
    float least = Float.POSITIVE_INFINITY;
    for (Vec3 corner :
        cornersNear(thing.bounds().mapped(shift::plus).grownBy(reach + BESIDE), own)) {
      for (Vec3 mine : thing.corners()) {
        Vec3 gap = corner.minus(mine.plus(shift));
        Vec3 closed = Vec3.ZERO;
        for (Vec3 way : ways) {
          closed = closed.plus(way.times(gap.dot(way)));
        }
        if (closed.length() <= reach
            && gap.minus(closed).length() <= BESIDE
            && gap.length() < least) {
          least = gap.length();
          best = Optional.of(new Pull(shift.plus(closed), corner));
        }
      }
    }
    return best;
  }

  /** A shift along the ground, with the rise or fall that keeps a thing standing. */
  Vec3 overSurface(Silhouette thing, Vec3 shift, IntPredicate own) {
    Vec3 up = Axis.Z.unit();
    return picker
        .ground(new Ray(thing.foot().plus(shift).plus(up.times(CLIMB)), up.times(-1)), own)
        .map(point -> new Vec3(shift.x(), shift.y(), point.z() - thing.foot().z()))
        .orElse(shift);
  }

  private List<Vec3> cornersNear(Box area, IntPredicate own) {
    Scene scene = stage.scene();
    return IntStream.of(stage.index().touching(area))
        .filter(
            object ->
                stage.style(object) == Style.SOLID && scene.kind(object) != ObjectKind.TERRAIN)
        .filter(object -> picker.shows(object) && !own.test(object))
        .limit(MOST_NEIGHBOURS)
        .boxed()
        .flatMap(object -> Silhouette.cornersOf(scene, object).stream())
        .filter(area::contains)
        .toList();
  }
}
