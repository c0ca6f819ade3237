package org.dawnsmith.ui.map.internal.gizmo;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.render.internal.tools.Snap;
import org.dawnsmith.render.internal.view.Axis;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.render.internal.view.Edge;
import org.dawnsmith.render.internal.view.Pixel;
import org.dawnsmith.render.internal.view.Sketch;

/** Turns about one axis. Only the half of the ring that is nearer the camera shows. */
record RingHandle(Anchor anchor, Axis axis) implements Handle {
  private static final int STEP_DEGREES = 6;
  private static final float RADIUS = 0.9f;
  private static final float EDGE_ON = 0.2f;

  @Override
  public float distance(Camera camera, Pixel pixel) {
    return (float)
        edges(camera).stream()
            .mapToDouble(edge -> camera.distanceToLine(pixel, edge.from(), edge.to()))
            .min()
            .orElse(Double.POSITIVE_INFINITY);
  }

  @Override
  public void draw(Camera camera, Sketch sketch, boolean hot) {
    List<Edge> edges = edges(camera);
    edges.forEach(edge -> sketch.line(edge.from(), edge.to(), RIM, 5));
    edges.forEach(edge -> sketch.line(edge.from(), edge.to(), hot ? HOT : axis.colour(), 3));
  }

  @Override
  public Drag grab(Camera camera, Pixel start) {
    return new Turning(camera, start);
  }

  private final class Turning implements Drag {
    private final Camera camera;
    private final Pixel start;
    private final boolean edgeOn;
    private final Vec3 spoke;
    private float degrees;
    private float shown;

    Turning(Camera camera, Pixel start) {
      this.camera = camera;
      this.start = start;
      Optional<Vec3> held =
          anchor
              .onPlane(axis, camera.ray(start))
              .filter(point -> anchor.facing(camera, axis) > EDGE_ON);
      Vec3 normal = anchor.along(axis);
      edgeOn = held.isEmpty();
      spoke =
          held.orElseGet(() -> normal.cross(normal.cross(camera.sightTo(anchor.pivot()))))
              .normalized()
              .times(radius(camera));
    }

    @Override
    public Optional<DragChange> to(Pixel pixel, Snap snap) {
      return (edgeOn ? Optional.of(rolled(pixel)) : swept(pixel))
          .map(
              angle -> {
                degrees = angle;
                shown = snap.angle(angle);
                return new DragChange.Turn(anchor.along(axis), shown);
              });
    }

    @Override
    public void draw(Sketch sketch) {
      float sweep = shown % 360;
      int pieces = 1 + (int) (Math.abs(sweep) / STEP_DEGREES);
      for (int piece = 0; piece < pieces; piece++) {
        sketch.triangle(
            anchor.pivot(),
            turned(spoke, sweep * piece / pieces),
            turned(spoke, sweep * (piece + 1) / pieces),
            Sketch.faded(HOT, 0.35f));
      }
      sketch.line(anchor.pivot(), turned(spoke, 0), HOT, 1.5f);
      sketch.line(anchor.pivot(), turned(spoke, sweep), HOT, 1.5f);
    }

    /** The angle of the pointer in the ring's plane, counting whole turns. */
    private Optional<Float> swept(Pixel pixel) {
      return anchor
          .onPlane(axis, camera.ray(pixel))
          .map(
              point -> {
                double angle =
                    Math.toDegrees(
                        Math.atan2(spoke.cross(point).dot(anchor.along(axis)), spoke.dot(point)));
                return (float) (degrees + Math.IEEEremainder(angle - degrees, 360));
              });
    }

    /** A ring that is seen from its edge rolls under the pointer like a wheel. */
    private float rolled(Pixel pixel) {
      Vec3 tangent = anchor.along(axis).cross(spoke).normalized();
      float points =
          (pixel.x() - start.x()) * tangent.dot(camera.right())
              - (pixel.y() - start.y()) * tangent.dot(camera.up());
      return (float) Math.toDegrees(points / (RADIUS * ARM));
    }
  }

  private float radius(Camera camera) {
    return RADIUS * anchor.arm(camera);
  }

  private Vec3 turned(Vec3 spoke, float degrees) {
    return anchor.pivot().plus(Quat.aboutAxis(anchor.along(axis), degrees).rotate(spoke));
  }

  private List<Edge> edges(Camera camera) {
    Vec3 spoke = anchor.along(axis.next()).times(radius(camera));
    Vec3 sight = camera.sightTo(anchor.pivot());
    return IntStream.range(0, 360 / STEP_DEGREES)
        .mapToObj(
            step ->
                new Edge(
                    turned(spoke, step * STEP_DEGREES), turned(spoke, (step + 1) * STEP_DEGREES)))
        .filter(edge -> edge.from().minus(anchor.pivot()).dot(sight) < 0.3f * radius(camera))
        .toList();
  }
}
