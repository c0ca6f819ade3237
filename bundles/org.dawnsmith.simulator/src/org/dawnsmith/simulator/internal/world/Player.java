package org.dawnsmith.simulator.internal.world;

import java.util.Optional;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;

/** The player, who makes for the next armed trigger, or else strolls, until someone steers. */
public final class Player {
  /** Metres a second. */
  private static final float SPEED = 5;

  private static final float FALL_SPEED = 10;
  private static final float TURN_DEGREES = 180;
  private static final float STROLL_TURN_DEGREES = 9;
  private static final float STRIDE_METRES = 3;
  private static final float LOOK_AHEAD = 1.5f;
  private static final Vec3 CHEST = WalkableSurface.UP.times(1.1f);

  private final WalkableSurface ground;
  private final GameObject object;
  private final SpawnedActor actor;
  private Vec3 position;
  private double heading;
  private boolean isHeld;
  private Optional<Route> route = Optional.empty();
  private Optional<Steering> steering = Optional.empty();

  /**
   * @param forward from -1, backwards, to 1
   * @param left from -1, a right turn, to 1
   */
  public record Steering(int forward, int left) {}

  Player(WalkableSurface ground, GameObject object, SpawnedActor actor) {
    this.ground = ground;
    this.object = object;
    this.actor = actor;
    position = actor.pose().position();
    turnTo(actor.pose().rotation());
  }

  public GameObject object() {
    return object;
  }

  /** Of the feet. */
  public Vec3 position() {
    return position;
  }

  /** The point that triggers notice and the camera looks at. */
  public Vec3 chest() {
    return position.plus(CHEST);
  }

  /** Degrees counter-clockwise from +X. */
  public double heading() {
    return heading;
  }

  /** Takes the controls, or with nothing gives them back. */
  public void steer(Optional<Steering> controls) {
    steering = controls;
  }

  public boolean isSteered() {
    return steering.isPresent();
  }

  /** Whether it has come as near to the trigger that it makes for as it can. */
  public boolean isStuck() {
    return route.filter(known -> known.hasEnded() && !known.wasCutShort()).isPresent();
  }

  /** Keeps it where it is, as while it is dead or has not spawned. */
  public void setHeld(boolean held) {
    isHeld = held;
  }

  void turnTo(Quat rotation) {
    heading = rotation.toEuler().z();
  }

  void moveTo(Vec3 feet) {
    position = feet;
    actor.place(position, heading);
  }

  /** For when what is solid has changed. */
  void forgetRoute() {
    route = Optional.empty();
  }

  void step(float seconds, Optional<Vec3> goal) {
    if (isHeld) {
      return;
    }
    Vec3 before = position;
    route =
        route
            .filter(known -> steering.isEmpty() && !known.wasCutShort())
            .filter(known -> goal.filter(known::leadsTo).isPresent());
    Vec3 floor = ground.under(position).orElse(position);
    if (route.isEmpty() && !WalkableSurface.isInStep(position, floor)) {
      position = floor.max(position.minus(WalkableSurface.UP.times(FALL_SPEED * seconds)));
    } else if (steering.isPresent()) {
      heading += steering.get().left * TURN_DEGREES * seconds;
      walk(facing().times(steering.get().forward * SPEED * seconds));
    } else if (goal.isPresent()) {
      approach(goal.get(), seconds);
    } else {
      stroll(seconds);
    }
    heading %= 360;
    actor.place(position, heading);
    actor.animate(Route.levelDistance(position, before) / STRIDE_METRES);
  }

  private void approach(Vec3 goal, float seconds) {
    Vec3 before = position;
    if (route.isEmpty() && ground.under(position).isEmpty()) {
      Vec3 way = new Vec3(goal.x() - position.x(), goal.y() - position.y(), 0);
      walk(way.times(Math.min(1, SPEED * seconds / way.length())));
    } else {
      route = route.or(() -> Optional.of(new Route(ground, position, goal)));
      position = route.orElseThrow().follow(position, SPEED * seconds);
    }
    Vec3 way = position.minus(before);
    if (way.length() > 0) {
      double turn = Math.IEEEremainder(Math.toDegrees(Math.atan2(way.y(), way.x())) - heading, 360);
      heading += Math.clamp(turn, -TURN_DEGREES * seconds, TURN_DEGREES * seconds);
    }
  }

  /** Walks in a wide curve, and turns away from walls and edges. */
  private void stroll(float seconds) {
    Vec3 ahead = position.plus(facing().times(LOOK_AHEAD));
    boolean atEdge =
        ground.under(position).isPresent()
            && ground.under(ahead).filter(floor -> ahead.z() - floor.z() < LOOK_AHEAD).isEmpty();
    boolean blocked = atEdge || !walk(facing().times(SPEED / 2 * seconds));
    heading += (blocked ? TURN_DEGREES : STROLL_TURN_DEGREES) * seconds;
  }

  /**
   * Answers whether the step was made. None leads from ground to water or into the void, but a
   * player who is there already floats on.
   */
  private boolean walk(Vec3 step) {
    Vec3 ahead = position.plus(step);
    Optional<Vec3> floor = ground.under(ahead);
    Vec3 next = floor.filter(feet -> WalkableSurface.isInStep(ahead, feet)).orElse(ahead);
    boolean isFree =
        (floor.isPresent() || ground.under(position).isEmpty()) && ground.letsPass(position, next);
    position = isFree ? next : position;
    return isFree;
  }

  private Vec3 facing() {
    return Vec3.of(Math.cos(Math.toRadians(heading)), Math.sin(Math.toRadians(heading)), 0);
  }
}
