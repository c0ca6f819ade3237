package org.dawnsmith.missions.internal.host;

import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.dawnsmith.missions.internal.MissionFacts;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.MissionState;
import org.dawnsmith.missions.internal.client.ClientWorld;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/** Says whether a request can be sent. The reasons for refusals are our own words. */
final class RequestRules {
  private static final int COMPLETED = 6;

  /** These need their slot's state only to be selected, and wait while it is published. */
  private static final Set<String> PATIENT =
      Set.of(
          "activate",
          "stop",
          "send_event",
          "set_cinematic_active",
          "play_sequence",
          "play_dialogue_cue",
          "play_performance",
          "advance_task",
          "reset_objectives");

  private final MissionFacts facts;
  private final ClientWorld client;
  private final ReportedLevels levels;
  private final Supplier<MissionState> state;

  RequestRules(
      MissionFacts facts, ClientWorld client, ReportedLevels levels, Supplier<MissionState> state) {
    this.facts = facts;
    this.client = client;
    this.levels = levels;
    this.state = state;
  }

  static boolean completes(MissionRequest request) {
    return request.effect().equals(Optional.of("lifetime.set"))
        && request.arguments().integer("state") == COMPLETED;
  }

  static boolean armsWipe(MissionRequest request) {
    return request.call().equals("restart_checkpoint")
        && request.arguments().text("release_request").isEmpty();
  }

  boolean mustWait(MissionRequest request) {
    return PATIENT.contains(request.call())
        && request.target().type() != SlotRow.ACTOR
        && !facts.regionsOf(request.target()).contains(client.region())
        && client.destination().filter(region -> facts.holds(region, request.target())).isPresent();
  }

  Optional<String> refusalOf(MissionRequest request) {
    return switch (request.call()) {
      case "place" -> placement(request);
      case "select_state" -> selection(request.arguments());
      case "restart_checkpoint" -> restart(request);
      case "complete_mission", "lifetime.set" ->
          when(completes(request) && state.get().complete(), "already_complete");
      case "send_event" ->
          outsideRegion(request).or(() -> when(!isInput(request), "unknown_scene_input"));
      case "play_dialogue_cue" ->
          outsideRegion(request).or(() -> when(isPastLastCue(request), "unknown_cue"));
      default -> outsideRegion(request);
    };
  }

  /** An arming is sent wherever its trigger is about to be; the client then ignores it. */
  private Optional<String> outsideRegion(MissionRequest request) {
    return request
        .slot()
        .filter(slot -> !facts.holds(client.region(), slot))
        .filter(
            slot ->
                slot.type() != SlotRow.TRIGGER
                    || client.destination().filter(region -> facts.holds(region, slot)).isEmpty())
        .map(slot -> "region_not_loaded");
  }

  private Optional<String> placement(MissionRequest request) {
    Optional<SlotRow> rule =
        request.arguments().find("spawn_rule", String.class).map(facts.sdk()::slot);
    return rule.isPresent()
        ? when(rule.get().objectTag() != request.target().objectTag(), "foreign_spawn_rule")
        : when(!facts.sdk().squad(request.subject()).hasSpawnRule(), "no_spawn_rule");
  }

  private Optional<String> selection(LuaTableCopy arguments) {
    return when(!facts.hasRegion((int) arguments.integer("region")), "unknown_region")
        .or(
            () ->
                when(
                    arguments.is("retire_placed_props") && facts.options().publicActivity(),
                    "public_activity"));
  }

  private Optional<String> restart(MissionRequest request) {
    LuaTableCopy arguments = request.arguments();
    if (!armsWipe(request)) {
      return when(!client.isWipeWaiting(arguments.text("release_request")), "no_such_wipe");
    }
    return when(facts.options().publicActivity(), "public_activity")
        .or(() -> when(!levels.isPartyDead(), "party_not_dead"))
        .or(() -> when(arguments.integer("region") != client.region(), "region_not_held"))
        .or(
            () ->
                when(
                    !facts.hasSpawnPoints(arguments.integer("spawn_set_hash")), "empty_spawn_set"));
  }

  private boolean isInput(MissionRequest request) {
    return facts
        .sdk()
        .scene(request.subject())
        .inputs()
        .containsValue(request.arguments().integer("key"));
  }

  private boolean isPastLastCue(MissionRequest request) {
    return request.arguments().integer("cue")
        > facts.sdk().lastCue(request.target()).orElse(Long.MAX_VALUE);
  }

  private static Optional<String> when(boolean refused, String reason) {
    return refused ? Optional.of(reason) : Optional.empty();
  }
}
