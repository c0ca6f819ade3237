package org.dawnsmith.render.internal.view;

import java.util.Optional;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.internal.spatial.Ray;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/**
 * A view of a world in which Z is up.
 *
 * @param yaw the heading, in degrees counter-clockwise from +X
 * @param pitch degrees above the horizon
 * @param distance from the eye to the {@link #target}; an orthographic view has the scale that a
 *     perspective one has there
 * @param width of the viewport, in points
 */
public record Camera(
    Vec3 eye, float yaw, float pitch, float distance, boolean orthographic, int width, int height) {
  /** The heading and pitch from which a map is first seen: from the south-east, and above. */
  public static final Camera INITIAL = new Camera(Vec3.ZERO, 112, -24, 10, false, 1, 1);

  private static final float FIELD_OF_VIEW = (float) Math.toRadians(50);

  /** Half the height of the view, one metre ahead. */
  static final float SLOPE = (float) Math.tan(FIELD_OF_VIEW / 2);

  private static final float CLOSEST = 0.2f;
  private static final float FARTHEST = 50_000;
  private static final float ZOOM_STEP = 0.85f;

  /** How far behind its eye an orthographic view starts, so that zooming in cuts nothing away. */
  private static final float ORTHOGRAPHIC_LEAD = 1000;

  public Camera {
    pitch = Math.clamp(pitch, -90f, 90f);
    distance = Math.clamp(distance, CLOSEST, FARTHEST);
    width = Math.max(1, width);
    height = Math.max(1, height);
  }

  public Vec3 forward() {
    Vector3f way = forward(new Vector3f());
    return new Vec3(way.x, way.y, way.z);
  }

  /** As {@link #forward()}, allocating nothing. */
  public Vector3f forward(Vector3f destination) {
    double level = Math.cos(Math.toRadians(pitch));
    return destination.set(
        level * Math.cos(Math.toRadians(yaw)),
        level * Math.sin(Math.toRadians(yaw)),
        Math.sin(Math.toRadians(pitch)));
  }

  public Vec3 right() {
    return Vec3.of(Math.sin(Math.toRadians(yaw)), -Math.cos(Math.toRadians(yaw)), 0);
  }

  public Vec3 up() {
    return right().cross(forward());
  }

  /** The point in the middle of the view that the camera turns about. */
  public Vec3 target() {
    return eye.plus(forward().times(distance));
  }

  public Camera sized(int newWidth, int newHeight) {
    return new Camera(eye, yaw, pitch, distance, orthographic, newWidth, newHeight);
  }

  public Camera withOrthographic(boolean flat) {
    return new Camera(eye, yaw, pitch, distance, flat, width, height);
  }

  public Camera movedBy(Vec3 shift) {
    return from(eye.plus(shift), distance);
  }

  /** Looks another way from the same eye. */
  public Camera facing(float newYaw, float newPitch) {
    return new Camera(eye, newYaw, newPitch, distance, orthographic, width, height);
  }

  /** Looks from one point at another. */
  public Camera looking(Vec3 from, Vec3 at) {
    Vec3 way = at.minus(from);
    double level = Math.hypot(way.x(), way.y());
    return facing(
            level == 0 ? 90 : (float) Math.toDegrees(Math.atan2(way.y(), way.x())),
            (float) Math.toDegrees(Math.atan2(way.z(), level)))
        .from(from, way.length());
  }

  /** Looks another way, moving so that a point keeps its place in the view. */
  public Camera orbited(Vec3 pivot, float newYaw, float newPitch) {
    Vec3 arm = eye.minus(pivot);
    Camera turned = facing(newYaw, newPitch);
    return turned.from(
        pivot
            .plus(turned.right().times(arm.dot(right())))
            .plus(turned.up().times(arm.dot(up())))
            .plus(turned.forward().times(arm.dot(forward()))),
        distance);
  }

  /** Slides sideways so that a point moves that many points across the view. */
  public Camera panned(Vec3 held, float right, float down) {
    float step = metresPerPoint(held);
    return movedBy(up().times(down * step).minus(right().times(right * step)));
  }

  /** Moves towards a point, which keeps its place in the view; away for negative notches. */
  public Camera zoomed(Vec3 towards, float notches) {
    float depth = orthographic ? distance : Math.max(CLOSEST, depthOf(towards));
    float next = Math.clamp(depth * (float) Math.pow(ZOOM_STEP, notches), CLOSEST, FARTHEST);
    return from(towards.plus(eye.minus(towards).times(next / depth)), next);
  }

  /** Keeps the direction, and looks at a target from a distance. */
  public Camera aimedAt(Vec3 target, float away) {
    float allowed = Math.clamp(away, CLOSEST, FARTHEST);
    return from(target.minus(forward().times(allowed)), allowed);
  }

  /** Keeps the direction, and moves to where all of a box shows. An empty box changes nothing. */
  public Camera framing(Box box) {
    return new Framing(this).add(box).centredCamera();
  }

  /** The ray under a pixel. Its direction has length 1. */
  public Ray ray(Pixel pixel) {
    Vec3 aside =
        right()
            .times((2 * pixel.x() - width) / height * SLOPE)
            .plus(up().times((height - 2 * pixel.y()) / height * SLOPE));
    return orthographic
        ? new Ray(
            eye.plus(aside.times(distance)).minus(forward().times(ORTHOGRAPHIC_LEAD)), forward())
        : new Ray(eye, forward().plus(aside).normalized());
  }

  /** The point under a pixel that is as far ahead as the target. */
  public Vec3 atTargetDepth(Pixel pixel) {
    Vec3 target = target();
    float step = metresPerPoint(target);
    return target
        .plus(right().times((pixel.x() - width / 2f) * step))
        .plus(up().times((height / 2f - pixel.y()) * step));
  }

  /** Where a point shows, which may be outside the viewport; empty if it is behind the camera. */
  public Optional<Pixel> project(Vec3 point) {
    if (depthOf(point) < near()) {
      return Optional.empty();
    }
    Vec3 arm = point.minus(eye);
    float step = metresPerPoint(point);
    return Optional.of(
        new Pixel(width / 2f + arm.dot(right()) / step, height / 2f - arm.dot(up()) / step));
  }

  /**
   * How many points a line of the world is from a pixel; infinite if an end is behind the camera.
   */
  public float distanceToLine(Pixel pixel, Vec3 from, Vec3 to) {
    return project(from)
        .flatMap(start -> project(to).map(end -> pixel.distanceToSegment(start, end)))
        .orElse(Float.POSITIVE_INFINITY);
  }

  /** The length in the world that takes one point of the viewport, at some place. */
  public float metresPerPoint(Vec3 at) {
    return 2 * SLOPE * (orthographic ? distance : Math.max(near(), depthOf(at))) / height;
  }

  /** The direction in which a point is seen. */
  public Vec3 sightTo(Vec3 point) {
    return orthographic || point.sameAs(eye) ? forward() : point.minus(eye).normalized();
  }

  /** Projection times view. Allocates nothing. */
  public Matrix4f matrix(Matrix4f destination) {
    float half = distance * SLOPE;
    if (orthographic) {
      destination.setOrtho(
          -half * aspect(),
          half * aspect(),
          -half,
          half,
          near(),
          2 * distance + 4 * ORTHOGRAPHIC_LEAD);
    } else {
      destination.setPerspective(FIELD_OF_VIEW, aspect(), near(), 2 * FARTHEST);
    }
    return destination
        .rotateX((float) Math.toRadians(-90 - pitch))
        .rotateZ((float) Math.toRadians(90 - yaw))
        .translate(-eye.x(), -eye.y(), -eye.z());
  }

  /** As {@link #matrix}, for only the rectangle between two pixels. */
  public Matrix4f matrixOf(Pixel one, Pixel other) {
    float across = Math.max(1, Math.abs(one.x() - other.x()));
    float down = Math.max(1, Math.abs(one.y() - other.y()));
    return new Matrix4f()
        .translate((width - one.x() - other.x()) / across, (one.y() + other.y() - height) / down, 0)
        .scale(width / across, height / down, 1)
        .mul(matrix(new Matrix4f()));
  }

  private float near() {
    return orthographic ? -ORTHOGRAPHIC_LEAD : Math.max(0.05f, distance / 100);
  }

  private float depthOf(Vec3 point) {
    return point.minus(eye).dot(forward());
  }

  private float aspect() {
    return (float) width / height;
  }

  private Camera from(Vec3 newEye, float newDistance) {
    return new Camera(newEye, yaw, pitch, newDistance, orthographic, width, height);
  }
}
