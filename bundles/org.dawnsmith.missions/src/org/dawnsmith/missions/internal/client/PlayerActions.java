package org.dawnsmith.missions.internal.client;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.missions.internal.sdk.SceneRow;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.SquadRow;
import org.dawnsmith.missions.internal.sdk.VolumeRow;
import org.dawnsmith.missions.internal.trace.TraceEntry;

/**
 * What a player can do. A name is an SDK key, an id or an authored name. Each method throws a
 * {@link Refusal} that says why, if the player could not do that now. The script hears of an action
 * in the next frame.
 */
public final class PlayerActions {
  private final ClientWorld world;
  private final Deque<Integer> peers = new ArrayDeque<>();
  private int sessions = 1;

  PlayerActions(ClientWorld world) {
    this.world = world;
  }

  /**
   * Goes into a trigger, a monitor or a volume, and stays until it leaves, dies or is teleported.
   */
  public void enter(String place) {
    SlotRow slot = reach("enter", place, SlotRow.TRIGGER, SlotRow.MONITOR, SlotRow.VOLUME);
    record("enter", slot.key(), Map.of());
    if (slot.type() == SlotRow.MONITOR && !world.monitors().contains(slot)) {
      // A monitor with no condition of the script's has its authored one.
      world.places.watch(slot, 0);
    }
    world.places.setInside(world.places.placeOf(slot), true);
  }

  public void leave(String place) {
    SlotRow slot = typed("leave", place, SlotRow.TRIGGER, SlotRow.MONITOR, SlotRow.VOLUME);
    record("leave", slot.key(), Map.of());
    world.places.setInside(world.places.placeOf(slot), false);
  }

  /** For a level in which the player really walks. A player with no body is in no volume. */
  public void setInside(VolumeRow volume, boolean inside) {
    world.places.setInside(volume, inside && world.isAlive());
  }

  /** Walks into another bubble. */
  public void walkTo(int region) {
    String action = "walk to region " + region;
    requireBody(action);
    require(world.core.facts.hasRegion(region), action, "the mission has no such region");
    if (region != world.region()) {
      require(
          world.travel.canWalkTo(region),
          action,
          "its bubble is in another state, and only select_state changes that");
      record("walk", "", Map.of("region", (long) region));
      world.places.leaveAll();
      world.travel.walkTo(region);
    }
  }

  /** Kills all of a squad at once, or an actor. */
  public void kill(String name) {
    if (world.core.sdk.slot(name).type() == SlotRow.ACTOR) {
      hurt(name, 1);
    } else {
      kill(name, world.squads.alive(livingSquad("kill", name)));
    }
  }

  public void kill(String name, int count) {
    SquadRow squad = livingSquad("kill", name);
    int alive = world.squads.alive(squad);
    require(
        count >= 1 && count <= alive,
        "kill " + count + " of " + squad.key(),
        "it has " + alive + " alive");
    record("kill", squad.key(), Map.of("count", (long) count));
    world.actors.kill(squad, count);
  }

  /**
   * Provokes a squad, or takes health from an actor, an object or what a damage monitor watches.
   *
   * @param fraction of the whole health
   */
  public void hurt(String name, double fraction) {
    SlotRow slot =
        reach("hurt", name, SlotRow.SQUAD, SlotRow.ACTOR, SlotRow.OBJECT, SlotRow.DAMAGE_MONITOR);
    String action = "hurt " + slot.key();
    require(fraction > 0 && fraction <= 1, action, "the damage must be above 0 and at most 1");
    if (slot.type() == SlotRow.SQUAD) {
      SquadRow squad = livingSquad("hurt", name);
      record("hurt", slot.key(), Map.of());
      world.squads.provoke(squad);
      return;
    }
    require(
        world.canBeHurt(slot),
        action,
        slot.type() == SlotRow.DAMAGE_MONITOR
            ? "the object that it watches is not in the world"
            : "it is not there");
    record("hurt", slot.key(), Map.of("damage", fraction));
    if (slot.type() == SlotRow.ACTOR) {
      world.actors.hurt(slot, fraction);
    } else {
      world.objects.hurt(world.objects.targetOf(slot).orElse(slot), fraction);
    }
  }

  public void destroy(String object) {
    SlotRow slot = reach("destroy", object, SlotRow.OBJECT);
    require(world.objects.isPresent(slot), "destroy " + slot.key(), "it is not there");
    record("destroy", slot.key(), Map.of());
    world.objects.hurt(slot, 1);
  }

  public void use(String object) {
    SlotRow slot = reach("use", object, SlotRow.OBJECT);
    require(world.objects.isPresent(slot), "use " + slot.key(), "it is not there");
    require(
        world.objects.isUsable(slot),
        "use " + slot.key(),
        "it has been used, or set_interactable_object has not made it usable");
    record("use", slot.key(), Map.of());
    world.objects.use(slot);
  }

  /** Starts a Ghost scan, which then runs to its end. */
  public void scan(String name) {
    SlotRow slot = reach("scan", name, SlotRow.GHOST_SCAN);
    require(
        world.scannable().contains(slot),
        "scan " + slot.key(),
        "it has been scanned, or set_ghost_link has not armed it");
    record("scan", slot.key(), Map.of());
    world.scans.start(slot);
  }

  /** Asks to skip. The cutscene plays on unless the script stops it. */
  public void skipCutscene() {
    world.cutscenes.askToSkip(cutscene("skip"));
  }

  public void endCutscene() {
    world.cutscenes.end(cutscene("end"));
  }

  /**
   * @param output its name in {@code mission.SceneOutput}, or its number
   */
  public void sceneOutput(String name, String output) {
    SceneRow scene = runningScene("fire an output of", name);
    long key =
        scene.outputs().entrySet().stream()
            .filter(
                known ->
                    known.getKey().equalsIgnoreCase(output)
                        || known.getValue().toString().equals(output))
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        scene.key()
                            + " has no output "
                            + output
                            + "; it has "
                            + scene.outputs().keySet()))
            .getValue();
    record("scene_output", scene.key(), Map.of("output", output));
    world.scenes.fire(scene, key);
  }

  public void finishScene(String name) {
    SceneRow scene = runningScene("finish", name);
    record("finish_scene", scene.key(), Map.of());
    world.scenes.finish(scene);
  }

  /** The whole party dies. The script decides whether that is a wipe. */
  public void die() {
    requireBody("die");
    record("die", "", Map.of());
    world.travel.die();
  }

  /** Another player joins the session, and takes no part in the world. */
  public void join() {
    peers.push(++sessions);
    record("join", "", Map.of());
    world.core.reports.add(new ClientReport.OfPeer(sessions, true));
  }

  /** The player who joined last leaves. */
  public void quit() {
    require(!peers.isEmpty(), "have another player leave", "none has joined");
    record("quit", "", Map.of());
    world.core.reports.add(new ClientReport.OfPeer(peers.pop(), false));
  }

  /** The client connects anew: {@code on_load} runs, and its reports count as first ones. */
  public void reconnect() {
    record("reconnect", "", Map.of());
    world.core.reports.add(new ClientReport.Reconnection());
    world.reportAll();
  }

  private SlotRow typed(String verb, String name, int... types) {
    SlotRow slot = world.core.sdk.slot(name);
    require(
        IntStream.of(types).anyMatch(type -> type == slot.type()),
        verb + " " + slot.key(),
        "that is not for a slot of type " + slot.type());
    return slot;
  }

  private SlotRow reach(String verb, String name, int... types) {
    SlotRow slot = typed(verb, name, types);
    requireBody(verb + " " + slot.key());
    require(
        world.core.isLoaded(slot),
        verb + " " + slot.key(),
        "it is not in region " + world.region());
    return slot;
  }

  private SquadRow livingSquad(String verb, String name) {
    SquadRow squad = world.core.sdk.squad(reach(verb, name, SlotRow.SQUAD).key());
    require(world.squads.alive(squad) > 0, verb + " " + squad.key(), "none of it is alive");
    return squad;
  }

  private SceneRow runningScene(String verb, String name) {
    SceneRow scene = world.core.sdk.scene(name);
    require(world.scenes.isRunning(scene), verb + " " + scene.key(), "it is not running");
    return scene;
  }

  private SlotRow cutscene(String verb) {
    SlotRow slot =
        world
            .cutscenes
            .playing()
            .orElseThrow(() -> new Refusal("Cannot " + verb + " a cutscene: none is playing"));
    record(verb + "_cutscene", slot.key(), Map.of());
    return slot;
  }

  private void requireBody(String action) {
    world.hindrance().ifPresent(cause -> require(false, action, cause));
  }

  private static void require(boolean condition, String action, String otherwise) {
    if (!condition) {
      throw new Refusal("Cannot " + action + ": " + otherwise);
    }
  }

  private void record(String verb, String subject, Map<String, Object> values) {
    world.core.trace.add(TraceEntry.Kind.PLAYER, verb, subject, values, Optional.empty());
  }
}
