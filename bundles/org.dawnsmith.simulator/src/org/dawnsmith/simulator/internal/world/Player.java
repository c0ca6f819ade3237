package org.dawnsmith.simulator.internal.world;

import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;

/** The player, who makes for the next armed trigger, or else strolls, until someone steers. */
public final class Player {
  /** Metres a second. */
  private static final float SPEED = 5;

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
    heading = actor.pose().rotation().toEuler().z();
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

  void step(float seconds, Optional<Vec3> goal) {
    Vec3 before = position;
    route = route.filter(known -> steering.isEmpty() && goal.isPresent());
    if (steering.isPresent()) {
      obey(steering.get(), seconds);
    } else if (goal.isPresent()) {
      approach(goal.get(), seconds);
    } else {
      stroll(seconds);
    }
    heading %= 360;
    actor.place(position, heading);
    actor.animate(position.minus(before).length() / STRIDE_METRES);
  }

  private void obey(Steering controls, float seconds) {
    heading += controls.left * TURN_DEGREES * seconds;
    Vec3 way = facing().times(controls.forward);
    if (controls.forward != 0 && ground.clearance(chest(), way, LOOK_AHEAD) > LOOK_AHEAD / 3) {
      walk(way.times(SPEED * seconds));
    }
  }

  /**
   * Where no way is found it goes straight, through walls and over water, so that every trigger can
   * be reached.
   */
  private void approach(Vec3 goal, float seconds) {
    if (Route.levelDistance(goal, position) < LOOK_AHEAD) {
      Vec3 rest = goal.minus(chest());
      position = position.plus(rest.normalized().times(Math.min(rest.length(), SPEED * seconds)));
      return;
    }
    route =
        route
            .filter(known -> known.leadsTo(goal))
            .or(() -> Optional.of(new Route(ground, position, goal)));
    Vec3 way = route.orElseThrow().next(position).minus(position);
    double turn = Math.IEEEremainder(Math.toDegrees(Math.atan2(way.y(), way.x())) - heading, 360);
    heading += Math.clamp(turn, -TURN_DEGREES * seconds, TURN_DEGREES * seconds);
    walk(new Vec3(way.x(), way.y(), 0).normalized().times(SPEED * seconds));
  }

  /** Walks in a wide curve, and turns away from walls and edges. */
  private void stroll(float seconds) {
    Vec3 way = facing();
    boolean grounded = ground.under(position).isPresent();
    boolean atEdge = grounded && ground.under(position.plus(way.times(LOOK_AHEAD))).isEmpty();
    boolean blocked = atEdge || ground.clearance(chest(), way, LOOK_AHEAD) < LOOK_AHEAD;
    heading += (blocked ? TURN_DEGREES : STROLL_TURN_DEGREES) * seconds;
    // Creeping on, even into a wall, frees a player who is shut in.
    Vec3 step = way.times((blocked ? SPEED / 10 : SPEED / 2) * seconds);
    if (!grounded || ground.under(position.plus(step)).isPresent()) {
      walk(step);
    }
  }

  private void walk(Vec3 step) {
    Vec3 next = position.plus(step);
    position = ground.under(next).orElse(next);
  }

  private Vec3 facing() {
    return Vec3.of(Math.cos(Math.toRadians(heading)), Math.sin(Math.toRadians(heading)), 0);
  }
}
