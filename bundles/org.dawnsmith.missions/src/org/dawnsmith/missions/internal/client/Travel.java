package org.dawnsmith.missions.internal.client;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.missions.internal.Delay;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionEvent;
import org.dawnsmith.missions.internal.MissionRequest;

/**
 * Where the player is and whether it lives: the start, changes of region, spawn holds and wipes.
 */
final class Travel {
  private static final int REGIONS_PER_BUBBLE = 8;

  /** A host that is never quiet hears each step after this long. */
  private static final long LONGEST_PAUSE = 10_000;

  private final ClientCore core;
  private final Listener listener;
  private final Deque<Runnable> steps = new ArrayDeque<>();
  private final Map<Integer, Integer> states = new HashMap<>();
  private final Object teleport = new Object();
  private final Object revival = new Object();
  private Optional<Integer> destination = Optional.empty();
  private Optional<Integer> held = Optional.empty();
  private Optional<MissionRequest> wipe = Optional.empty();
  private long lastStep;
  private boolean hasArrived;
  private boolean hasBody;
  private boolean isDead;
  private boolean isSpawnHeld;
  private boolean isSpawnOwed;

  /** The rest of the world. */
  interface Listener {
    /** The client holds another region now. */
    void regionLoaded(Set<String> omitted, boolean byTeleport);

    /** The slots of the region may send their first reports. */
    void playerSettled();

    void bodyLost();

    void attemptBegun();
  }

  Travel(ClientCore core, Listener listener) {
    this.core = core;
    this.listener = listener;
  }

  /** Another bubble is in its first state or the one last held. Before that, it may be in any. */
  boolean canWalkTo(int region) {
    int bubble = region / REGIONS_PER_BUBBLE;
    return bubble != core.region / REGIONS_PER_BUBBLE
        && (region % REGIONS_PER_BUBBLE == 0 || states.getOrDefault(bubble, region) == region);
  }

  Optional<Integer> destination() {
    return destination;
  }

  boolean isUnderWay() {
    return !steps.isEmpty() || destination.isPresent();
  }

  /** The last region that has finished loading. */
  Optional<Integer> held() {
    return held;
  }

  boolean isAlive() {
    return hasBody && !isDead;
  }

  /** Why the player can do nothing; empty if it can. */
  Optional<String> hindrance() {
    if (isDead) {
      return Optional.of(
          wipe.isPresent() ? "the wipe has not been released" : "the player is dead");
    }
    return hasBody
        ? Optional.empty()
        : Optional.of(isSpawnHeld ? "the spawn is held" : "the player has not spawned yet");
  }

  boolean isWipeWaiting(String key) {
    return wipe.filter(request -> Long.toString(request.key()).equals(key)).isPresent();
  }

  void begin(int region) {
    lastStep = core.agenda.now();
    load(region, Set.of(), false);
    steps.add(this::spawn);
  }

  /** Takes one step, once the host has dealt with the last. */
  void frame(boolean isHostQuiet) {
    if (steps.isEmpty()) {
      lastStep = core.agenda.now();
    } else if (isHostQuiet || core.agenda.now() - lastStep >= LONGEST_PAUSE) {
      lastStep = core.agenda.now();
      steps.remove().run();
    }
  }

  void walkTo(int region) {
    load(region, Set.of(), false);
    steps.add(listener::playerSettled);
  }

  void select(MissionRequest request) {
    int region = (int) request.arguments().integer("region");
    Set<String> omitted = Set.copyOf(request.arguments().table("omit").list(String.class));
    core.agenda.cancel(teleport);
    destination = Optional.empty();
    if (region != core.region && held.isEmpty()) {
      // The client is still loading, and loads this state instead.
      steps.clear();
      teleport(region, omitted);
    } else if (region != core.region) {
      destination = Optional.of(region);
      core.agenda.after(core.delay(Delay.TELEPORT), teleport, () -> teleport(region, omitted));
    }
  }

  void holdSpawn(boolean active) {
    isSpawnHeld = active;
    if (active && hasBody) {
      loseBody();
      isSpawnOwed = true;
    } else if (!active && isSpawnOwed) {
      isSpawnOwed = false;
      steps.add(this::spawn);
    }
  }

  void die() {
    isDead = true;
    reportParty();
    listener.bodyLost();
    core.agenda.after(core.delay(Delay.RESPAWN), revival, this::revive);
  }

  void restart(MissionRequest request) {
    core.agenda.cancel(revival);
    if (request.arguments().text("release_request").isEmpty()) {
      wipe = Optional.of(request);
      isDead = true;
      steps.add(this::reportParty);
      steps.add(listener::attemptBegun);
    } else {
      long spawnSet = wipe.orElseThrow().arguments().integer("spawn_set_hash");
      wipe = Optional.empty();
      core.agenda.after(
          core.delay(Delay.CHECKPOINT),
          revival,
          () -> {
            core.facts.scenery().respawn(spawnSet);
            revive();
          });
    }
  }

  void reportParty() {
    if (!core.facts.options().publicActivity()) {
      core.report(new Reading.OfFireteam(isDead ? 0 : 1, isDead ? 1 : 0));
    }
  }

  private void revive() {
    isDead = false;
    hasBody = false;
    reportParty();
    steps.add(this::spawn);
  }

  private void teleport(int region, Set<String> omitted) {
    destination = Optional.empty();
    loseBody();
    core.facts.scenery().teleport(region);
    load(region, omitted, true);
    steps.add(this::spawn);
  }

  private void loseBody() {
    hasBody = false;
    listener.bodyLost();
  }

  private void load(int region, Set<String> omitted, boolean byTeleport) {
    core.region = region;
    states.put(region / REGIONS_PER_BUBBLE, region);
    listener.regionLoaded(omitted, byTeleport);
    steps.add(() -> say(Map.of("region_index", region)));
    steps.add(
        () -> {
          held = Optional.of(region);
          say(Map.of("current_region_index", region, "held_region_index", region));
          if (!hasArrived) {
            hasArrived = true;
            steps.addFirst(this::arrive);
          }
        });
  }

  private void arrive() {
    say(Map.of("entered", true));
    core.reports.add(
        new ClientReport.OfMessage(
            new MissionEvent(EventType.ENTITY_SLOTS_REQUESTED).with("requested_count", 1)));
  }

  private void spawn() {
    if (isSpawnHeld) {
      isSpawnOwed = true;
      return;
    }
    hasBody = true;
    say(Map.of("teleport_state", 0));
    steps.addFirst(
        () -> {
          reportParty();
          listener.playerSettled();
        });
    steps.addFirst(() -> say(Map.of()));
  }

  private void say(Map<String, Object> fields) {
    core.reports.add(new ClientReport.OfState(fields));
  }
}
