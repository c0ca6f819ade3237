package org.dawnsmith.simulator.internal.world;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.SolidScene;
import org.dawnsmith.scene.internal.world.maps.Scope;

/**
 * A level in play. Nothing happens in it but through {@link #step} and its other methods, all on
 * one thread.
 */
public final class RunningLevel {
  /** Slots that authored objects leave to spawned ones. */
  private static final int RESERVED_SLOTS = 512;

  private static final int SPAWN_SET_NAME = 0x20;

  private final Level level;
  private final Scene scene;
  private final int[] placements;
  private final ObjectRegistry registry = new ObjectRegistry();
  private final Map<Integer, GameObject> authored = new HashMap<>();
  private final BitSet switchedOff = new BitSet();
  private final BitSet removed = new BitSet();
  private final ChaseCamera camera = new ChaseCamera();
  private final SlotContents slots;
  private final Regions regions;
  private final Triggers triggers;
  private final WalkableSurface ground;
  private final Population population;
  private Scene spawnPoints;
  private Player player;
  private int unregistered;
  private int revision;
  private int starts;

  /**
   * How a level begins.
   *
   * @param region a state to select first, or -1
   * @param spawnSet the name hash of the spawn points to prefer
   */
  public record Start(int region, int spawnSet) {
    public static final Start UNSCRIPTED = new Start(-1, References.nameHash("default"));
  }

  public RunningLevel(Level level) {
    this.level = level;
    scene = level.scene();
    spawnPoints = scene;
    placements =
        level
            .ofKind(ObjectKind.PLACEMENT)
            .filter(object -> scene.parent(object) == Scene.NONE)
            .toArray();
    slots = new SlotContents(level);
    regions = new Regions(level);
    triggers = new Triggers(scene, slots, regions);
    ground = new WalkableSurface(level, regions);
    population = new Population(registry, SpawnableEntity.in(level));
    player = begin(Start.UNSCRIPTED);
  }

  public Level level() {
    return level;
  }

  public ObjectRegistry registry() {
    return registry;
  }

  /** How many loaded placements found no slot in the registry. */
  public int unregistered() {
    return unregistered;
  }

  public Regions regions() {
    return regions;
  }

  public Triggers triggers() {
    return triggers;
  }

  public Player player() {
    return player;
  }

  public ChaseCamera camera() {
    return camera;
  }

  /** The objects whose body is an {@link SpawnedActor}, the player first. */
  public Collection<GameObject> spawned() {
    return population.objects();
  }

  /** Whether an object of the scene is loaded and switched on. */
  public boolean isPresent(int object) {
    int owner = scene.parent(object);
    return regions.isLoaded(scene.scope(object))
        && !removed.get(object)
        && !switchedOff.get(owner == Scene.NONE ? object : owner);
  }

  /** Changes whenever {@link #isPresent} may answer differently. */
  public int revision() {
    return revision;
  }

  /** Begins again with new objects, each where the game's data has it. */
  public void restart(Start start) {
    scene.endPreview();
    removed.clear();
    starts++;
    player = begin(start);
  }

  /** How often the level has begun again. */
  public int starts() {
    return starts;
  }

  /** Takes an object of the scene out until the next restart, or puts it back. */
  public void setRemoved(int object, boolean gone) {
    removed.set(object, gone);
    revision++;
  }

  /** Replaces the level's collision, also past a restart. */
  public void useCollision(SolidScene collision) {
    ground.use(collision);
    player.forgetRoute();
  }

  /** Takes the spawn points from another scene of the same level, also past a restart. */
  public void useSpawnPointsOf(Scene other) {
    spawnPoints = other;
  }

  public boolean hasOwnSpawnPoints() {
    return spawnPoints != scene;
  }

  public void step(float seconds) {
    player.step(seconds, triggers.goal());
    population.step(seconds);
    camera.follow(player, ground, seconds);
    if (regions.follow(player.position())) {
      registerLoaded();
      player.forgetRoute();
    }
  }

  /**
   * Moves the objects with a KEY until the next restart, to a pose in their row's own space.
   * Answers whether there are any.
   */
  public boolean move(RowKey key, Pose pose) {
    return scene.preview(Map.of(key, pose)).objects().length > 0;
  }

  /** As {@link #move}, for the bounds of a trigger. */
  public boolean resize(RowKey key, Box bounds) {
    return scene.previewVolume(key, bounds).objects().length > 0;
  }

  /** Loads a state, and brings the player to its bubble if it is in another. */
  public void selectRegion(int region) {
    if (regions.select(region) && regions.current() != region) {
      player.moveTo(spawnPoint(Start.UNSCRIPTED.spawnSet(), region).position());
    }
    followPlayer();
  }

  /** Brings the player to a spawn set, in its own bubble if the set has a point there. */
  public void respawn(int spawnSet) {
    player.moveTo(spawnPoint(spawnSet, regions.current()).position());
    followPlayer();
  }

  /** Puts the player on the ground below a point, or at that point if there is none. */
  public void dropPlayer(Pose above) {
    player.moveTo(above.position());
    followPlayer(); // Only loaded bubbles have ground.
    player.turnTo(above.rotation());
    player.moveTo(ground.under(above.position()).orElse(above.position()));
    followPlayer();
    camera.follow(player, ground, 1);
  }

  public boolean hasSpawnPoints(int spawnSet) {
    return spawnPoints.ofKind(ObjectKind.SPAWN).anyMatch(object -> isInSet(object, spawnSet));
  }

  /** The regions in which something fills a slot. */
  public Set<Integer> regionsOf(Slot slot) {
    return slots.of(slot).stream()
        .map(scene::scope)
        .filter(Scope::isMission)
        .map(Regions::regionOf)
        .collect(Collectors.toSet());
  }

  /** Where the objects that fill a slot stand. */
  public List<Vec3> placesOf(Slot slot) {
    return slots.of(slot).stream().map(object -> scene.worldPose(object).position()).toList();
  }

  public void switchObjects(Slot slot, boolean on) {
    slots.of(slot).forEach(object -> switchedOff.set(object, !on));
    revision++;
  }

  /** Has so many figures stand for a squad, at its anchors in turn. */
  public void showSquad(String squad, List<Vec3> anchors, int alive) {
    population.showSquad(squad, anchors.stream().filter(Vec3::isFinite).toList(), alive);
  }

  private void followPlayer() {
    regions.follow(player.position());
    registerLoaded();
    player.forgetRoute();
  }

  private Player begin(Start start) {
    authored.values().forEach(registry::remove);
    authored.clear();
    triggers.await(List.of());
    regions.reset();
    regions.select(start.region);
    switchedOff.clear();
    Player arrived = population.restart(ground, spawnPoint(start.spawnSet, start.region));
    regions.follow(arrived.position());
    registerLoaded();
    camera.follow(arrived, ground, 1);
    return arrived;
  }

  /**
   * The first point of the set; else any spawn point; else any placement. Those in the region's
   * bubble come first.
   */
  private Pose spawnPoint(int set, int region) {
    return Stream.of(true, false)
        .flatMap(
            near ->
                Stream.of(
                    poses(
                        spawnPoints,
                        spawnPoints.ofKind(ObjectKind.SPAWN).filter(object -> isInSet(object, set)),
                        region,
                        near),
                    poses(spawnPoints, spawnPoints.ofKind(ObjectKind.SPAWN), region, near),
                    poses(scene, IntStream.of(placements), region, near)))
        .flatMap(poses -> poses)
        .filter(Pose::isInvertible)
        .map(pose -> new Pose(pose.position(), pose.rotation().normalized(), 1))
        .findFirst()
        .orElse(Pose.IDENTITY);
  }

  /** Of the objects that are in the region's bubble, or of those that are not. */
  private static Stream<Pose> poses(Scene in, IntStream objects, int region, boolean near) {
    return objects
        .filter(
            object ->
                near == (region >= 0 && in.scope(object).bubble() == Regions.bubbleOf(region)))
        .mapToObj(in::worldPose);
  }

  private boolean isInSet(int spawn, int set) {
    return spawnPoints
        .key(spawn)
        .filter(
            key ->
                spawnPoints.catalog().read(key.source()).i32(key.offset() + SPAWN_SET_NAME) == set)
        .isPresent();
  }

  private void registerLoaded() {
    for (int object : placements) {
      if (!regions.isLoaded(scene.scope(object))
          && authored.remove(object) instanceof GameObject gone) {
        registry.remove(gone);
      }
    }
    revision++;
    unregistered = 0;
    for (int object : placements) {
      if (regions.isLoaded(scene.scope(object)) && !authored.containsKey(object)) {
        register(object);
      }
    }
  }

  private void register(int object) {
    if (registry.size() >= ObjectRegistry.SLOTS - RESERVED_SLOTS) {
      unregistered++;
    } else {
      scene
          .placement(object)
          .flatMap(row -> registry.add(new Authored(this, object, row)))
          .ifPresent(added -> authored.put(object, added));
    }
  }
}
