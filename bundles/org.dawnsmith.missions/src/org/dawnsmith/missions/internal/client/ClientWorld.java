package org.dawnsmith.missions.internal.client;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.dawnsmith.missions.internal.MissionFacts;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.sdk.SceneRow;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.SquadRow;
import org.dawnsmith.missions.internal.trace.Tracer;

/**
 * The world as the client plays it. Requests and the player change it, and it reports to the host.
 */
public final class ClientWorld {
  final ClientCore core;
  final Travel travel;
  final ActorFamily actors;
  final SquadFamily squads;
  final ObjectFamily objects;
  final DeviceFamily devices;
  final ScanFamily scans;
  final PlaceFamily places;
  final SceneFamily scenes;
  final CutsceneFamily cutscenes;
  private final Presentation presentation;
  private final PlayerActions player;

  /** The arguments of the last request to each slot that nothing here acts on. */
  private final Map<SlotRow, Map<String, Object>> settings = new HashMap<>();

  /**
   * @param key of its row in {@code mission.Directive}
   * @param marker the key of the navigation marker, while it shows
   */
  public record Goal(
      String key, String title, String description, List<Long> progress, Optional<String> marker) {}

  /**
   * @param text empty if the SDK lacks it
   */
  public record Line(long time, String sensor, long cue, String text) {}

  /** A running scene that lacks inputs. */
  public record HeldScene(SceneRow scene, List<String> missingInputs, boolean hasHadInput) {}

  /**
   * @param output its name; empty for the scene's end
   */
  public record SceneMoment(String scene, String output) {}

  public ClientWorld(MissionFacts facts, Tracer trace, LongSupplier clock) {
    core = new ClientCore(facts, trace, clock);
    actors = new ActorFamily(core);
    squads = actors.squads();
    objects = new ObjectFamily(core);
    devices = new DeviceFamily(core);
    scans = new ScanFamily(core);
    places = new PlaceFamily(core);
    scenes = new SceneFamily(core, squads);
    cutscenes = new CutsceneFamily(core);
    presentation = new Presentation(core, places);
    travel = new Travel(core, new Follower());
    player = new PlayerActions(this);
  }

  public PlayerActions player() {
    return player;
  }

  public ReportQueue reports() {
    return core.reports;
  }

  /** The region that the client holds. */
  public int region() {
    return core.region;
  }

  /** A selected region that it does not hold yet. */
  public Optional<Integer> destination() {
    return travel.destination();
  }

  /** Whether it is in the middle of the start, a change of region or a respawn. */
  public boolean isTravelling() {
    return travel.isUnderWay();
  }

  /** Whether something will still happen by itself, such as a spawn or the end of a cutscene. */
  public boolean isBusy() {
    return isTravelling() || !core.agenda.isEmpty();
  }

  public boolean isAlive() {
    return travel.isAlive();
  }

  /** Why the player can do nothing; empty if it can. */
  public Optional<String> hindrance() {
    return travel.hindrance();
  }

  public boolean isWipeWaiting(String key) {
    return travel.isWipeWaiting(key);
  }

  /** The regions of other bubbles that need no {@code select_state}. */
  public List<Integer> walkableRegions() {
    return core.sdk.states().values().stream()
        .filter(travel::canWalkTo)
        .distinct()
        .sorted()
        .toList();
  }

  public Optional<Goal> goal() {
    return presentation.goal();
  }

  /** The lines that have played, oldest first. */
  public List<Line> dialogue() {
    return presentation.dialogue();
  }

  /** The key of the one that plays. */
  public Optional<String> cutscene() {
    return cutscenes.playing().map(SlotRow::key);
  }

  public Map<SquadRow, Integer> livingSquads() {
    return squads.living();
  }

  /** The slots of the squads that wait in other regions. */
  public List<SlotRow> distantSquads() {
    return squads.elsewhere().toList();
  }

  public List<SlotRow> actorsOf(SquadRow squad) {
    return actors.actorsOf(squad).filter(actors::exists).toList();
  }

  public List<SlotRow> usable() {
    return objects.usable();
  }

  public List<SlotRow> scannable() {
    return scans.offered();
  }

  /** The objects that a damage monitor watches. */
  public List<SlotRow> watchedObjects() {
    return objects.watched();
  }

  /** The triggers that would report an entry, in any region. */
  public List<SlotRow> armedTriggers() {
    return places.armed().toList();
  }

  /** Whether a trigger has reported since it was last armed. */
  public boolean hasReported(SlotRow trigger) {
    return places.hasReported(trigger);
  }

  public boolean isInside(SlotRow place) {
    return places.isInside(place);
  }

  public List<SlotRow> monitors() {
    return places.monitors().toList();
  }

  public List<HeldScene> heldScenes() {
    return scenes.held();
  }

  /** Keeps scenes from reaching these moments by themselves, in place of those named before. */
  public void postpone(Set<SceneMoment> moments) {
    scenes.postpone(moments);
  }

  /** The scenes of which only postponed moments are left. */
  public List<SceneRow> pausedScenes() {
    return scenes.paused();
  }

  /** Lets the present run of a scene go to its end, whatever is postponed. */
  public void playOut(SceneRow scene) {
    scenes.playOut(scene);
  }

  /** The names of the outputs that a scene has yet to fire; none unless it is running. */
  public List<String> outputsToCome(SceneRow scene) {
    return scenes.isRunning(scene) ? scenes.unfired(scene) : List.of();
  }

  /** Whether the player could hurt an actor, an object, or what a damage monitor watches. */
  public boolean canBeHurt(SlotRow slot) {
    return core.isLoaded(slot)
        && switch (slot.type()) {
          case SlotRow.ACTOR -> actors.exists(slot);
          case SlotRow.OBJECT -> objects.isPresent(slot);
          case SlotRow.DAMAGE_MONITOR ->
              objects.targetOf(slot).filter(objects::isPresent).isPresent();
          default -> false;
        };
  }

  /**
   * The state of a slot, a squad or a scene. For a slot that is not simulated, it is the arguments
   * of its last request.
   *
   * @throws Refusal if the mission has no such thing
   */
  public Map<String, Object> describe(String name) {
    SlotRow slot = core.sdk.slot(name);
    return switch (slot.type()) {
      case SlotRow.SQUAD -> squads.describe(core.sdk.squad(name));
      case SlotRow.ACTOR -> actors.describe(slot);
      case SlotRow.OBJECT -> objects.describe(slot);
      case SlotRow.CUTSCENE -> cutscenes.describe(slot);
      case SlotRow.MUSIC -> presentation.describeMusic(slot);
      case SlotRow.DEVICE -> devices.describe(slot);
      case SlotRow.MONITOR, SlotRow.TRIGGER, SlotRow.VOLUME -> places.describe(slot);
      case SlotRow.SCENE -> scenes.describe(core.sdk.scene(name));
      case SlotRow.GHOST_SCAN -> scans.describe(slot);
      default -> settings.getOrDefault(slot, Map.of());
    };
  }

  /**
   * Loads the first state.
   *
   * @param start the controller's {@code initial_state}
   */
  public void begin(LuaTableCopy start) {
    Optional<Integer> wanted = start.find("region", Long.class).map(Long::intValue);
    wanted
        .filter(region -> !core.facts.hasRegion(region))
        .ifPresent(
            region ->
                core.trace.warn(
                    "initial_state names region " + region + ", which the mission lacks",
                    Optional.empty()));
    int region =
        core.facts
            .scenery()
            .begin(wanted.filter(core.facts::hasRegion), start.find("spawn_set", Long.class))
            .orElseGet(() -> core.sdk.states().values().stream().min(Integer::compare).orElse(0));
    objects.omitEverywhere(start.table("omit").list(String.class));
    travel.begin(region);
  }

  public void frame(boolean isHostQuiet) {
    core.agenda.run();
    travel.frame(isHostQuiet && !core.reports.hasNext());
    places.frame();
    presentation.frame();
    core.reports.flush();
  }

  /** Acts on a request that the host has sent. */
  public void apply(MissionRequest request) {
    switch (request.call()) {
      case "select_state" -> travel.select(request);
      case "hold_spawn" -> travel.holdSpawn(request.arguments().is("active"));
      case "restart_checkpoint" -> travel.restart(request);
      case "place" -> squads.place(request);
      case "assign_combat_objective" -> squads.assign(request);
      case "reset_objectives" -> squads.resetObjective(request.target());
      case "run_atoms", "play_actor_path", "play_actor_action" -> actors.run(request);
      case "play_sequence" ->
          request
              .slot()
              .filter(slot -> slot.type() == SlotRow.ACTOR)
              .ifPresent(slot -> actors.run(request));
      case "retire_actor" -> actors.retire(request.target());
      case "bind_combatant_to_squad" -> actors.bind(request.target());
      case "set_object_active", "activate_objects" -> objects.setActive(request);
      case "set_interactable_object" -> objects.setInteractable(request);
      case "watch_damage" -> objects.watch(request);
      case "transition", "set_channel" -> devices.set(request);
      case "set_ghost_link" -> scans.arm(request);
      case "fire_trigger" -> places.arm(request, travel.held());
      case "disarm_trigger" -> places.disarm(request.target());
      case "set_occupancy_condition" ->
          places.watch(request.target(), request.arguments().integer("value"));
      case "activate" -> scenes.activate(request);
      case "send_event" -> scenes.sendInput(request);
      case "stop" -> scenes.stop(core.sdk.scene(request.subject()));
      case "set_cinematic_active" -> cutscenes.setActive(request);
      case "set_directive" -> presentation.setDirective(request);
      case "clear_directives" -> presentation.clearDirectives(request.target());
      case "play_dialogue_cue" -> presentation.playCue(request);
      case "set_music_section" -> presentation.setMusic(request);
      default -> request.slot().ifPresent(slot -> settings.put(slot, request.arguments().named()));
    }
  }

  /** Reports every level, for a host that has forgotten them. */
  void reportAll() {
    travel.reportParty();
    squads.reportSquads();
    objects.reportAll();
    devices.reportAll();
    reportBaselines();
  }

  /** The host takes the first report of these for no change, so it must not be one that matters. */
  private void reportBaselines() {
    places.reportMonitors();
    scenes.reportAll();
    squads.reportObjectives();
  }

  private final class Follower implements Travel.Listener {
    private boolean areReportsOwed;

    @Override
    public void regionLoaded(Set<String> omitted, boolean byTeleport) {
      areReportsOwed = true;
      objects.regionLoaded(omitted);
      squads.regionLoaded();
      if (byTeleport) {
        cutscenes.stateChanged();
      }
    }

    @Override
    public void playerSettled() {
      if (areReportsOwed) {
        areReportsOwed = false;
        objects.reportAll();
        devices.reportAll();
      }
    }

    @Override
    public void bodyLost() {
      places.leaveAll();
    }

    @Override
    public void attemptBegun() {
      reportBaselines();
    }
  }
}
