package org.dawnsmith.simulator.internal.world;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;

/**
 * The spawned objects. Between them they show every case that an editor must handle: attached,
 * hidden, and short-lived in a reused slot.
 */
final class Population {
  private static final int FLOCK = 3;
  private static final double VISIT_SECONDS = 6;
  private static final double CYCLES_PER_SECOND = 1.2;
  private static final double ORBIT_DEGREES_PER_SECOND = 45;
  private static final Pose OVERHEAD = Pose.at(new Vec3(-0.3f, 0, 2.1f));

  private final ObjectRegistry registry;
  private final SpawnableEntity playerFigure;
  private final List<SpawnableEntity> otherFigures;
  private final Map<GameObject, SpawnedActor> actors = new LinkedHashMap<>();
  private final Map<SpawnedActor, Orbit> orbits = new LinkedHashMap<>();
  private final Map<String, List<GameObject>> squads = new HashMap<>();
  private Optional<GameObject> visitor = Optional.empty();
  private Vec3 home = Vec3.ZERO;
  private double age;
  private double nextVisit;

  private record Orbit(Vec3 centre, double radius, double startDegrees) {}

  Population(ObjectRegistry registry, List<SpawnableEntity> figures) {
    this.registry = registry;
    playerFigure = figures.getFirst();
    otherFigures = figures.size() == 1 ? figures : figures.subList(1, figures.size());
  }

  Collection<GameObject> objects() {
    return Collections.unmodifiableCollection(actors.keySet());
  }

  /** Removes everyone, and brings a new player with company. */
  Player restart(WalkableSurface ground, Pose spawn) {
    List.copyOf(actors.keySet()).forEach(this::remove);
    squads.clear();
    visitor = Optional.empty();
    home = spawn.position();
    age = 0;
    nextVisit = 0;
    var body = new SpawnedActor(playerFigure, spawn, Optional.empty());
    GameObject player = add(body).orElseThrow();
    add(new SpawnedActor(other(0), OVERHEAD, Optional.of(player)));
    for (int member = 0; member < FLOCK; member++) {
      circle(
          other(member),
          new Orbit(
              home.plus(WalkableSurface.UP.times(4.5f + member)),
              4 + member,
              360.0 * member / FLOCK));
    }
    var unseen =
        new SpawnedActor(other(0), Pose.at(home.plus(WalkableSurface.UP)), Optional.empty());
    unseen.hide(true);
    add(unseen);
    return new Player(ground, player, body);
  }

  /** A full registry shows fewer. */
  void showSquad(String squad, List<Vec3> anchors, int alive) {
    List<GameObject> figures = squads.computeIfAbsent(squad, any -> new ArrayList<>());
    while (figures.size() > alive) {
      remove(figures.removeLast());
    }
    for (int member = figures.size(); member < alive && !anchors.isEmpty(); member++) {
      var orbit = new Orbit(anchors.get(member % anchors.size()), 0.6, 70.0 * actors.size());
      circle(other(actors.size()), orbit).ifPresent(figures::add);
    }
  }

  void step(float seconds) {
    age += seconds;
    if (age >= nextVisit) {
      nextVisit += VISIT_SECONDS;
      visitor.ifPresent(this::remove);
      visitor = circle(other(0), new Orbit(home.plus(WalkableSurface.UP.times(8)), 9, 0));
    }
    orbits.forEach(this::fly);
    actors.values().stream().skip(1).forEach(actor -> actor.animate(CYCLES_PER_SECOND * seconds));
  }

  private void fly(SpawnedActor actor, Orbit orbit) {
    double degrees = orbit.startDegrees + ORBIT_DEGREES_PER_SECOND * age;
    double angle = Math.toRadians(degrees);
    actor.place(
        orbit.centre.plus(
            Vec3.of(orbit.radius * Math.cos(angle), orbit.radius * Math.sin(angle), 0)),
        degrees + 90);
  }

  private Optional<GameObject> circle(SpawnableEntity figure, Orbit orbit) {
    var actor = new SpawnedActor(figure, Pose.IDENTITY, Optional.empty());
    fly(actor, orbit);
    Optional<GameObject> added = add(actor);
    added.ifPresent(object -> orbits.put(actor, orbit));
    return added;
  }

  private SpawnableEntity other(int number) {
    return otherFigures.get(number % otherFigures.size());
  }

  private Optional<GameObject> add(SpawnedActor actor) {
    Optional<GameObject> added = registry.add(actor);
    added.ifPresent(object -> actors.put(object, actor));
    return added;
  }

  private void remove(GameObject object) {
    orbits.remove(actors.remove(object));
    registry.remove(object);
  }
}
