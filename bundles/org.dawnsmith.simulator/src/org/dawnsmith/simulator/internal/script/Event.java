package org.dawnsmith.simulator.internal.script;

import java.util.HashMap;
import java.util.Map;
import org.dawnsmith.simulator.internal.world.Triggers;

/** The events that the simulation raises, with their fields. */
record Event(String name, int kind, Map<String, Object> fields) {
  private static final int VOLUME_SLOT = 60;

  static Event arrival(int region) {
    return new Event(
        "client_state_changed",
        1,
        Map.of(
            "entered",
            true,
            "region_index",
            region,
            "current_region_index",
            region,
            "teleport_state",
            0));
  }

  static Event timerElapsed(String name, MissionState.Timer timer) {
    return new Event(
        "timer_elapsed",
        15,
        Map.of(
            "timer_name",
            name,
            "timer_deadline_tick",
            Long.toString(timer.deadline()),
            "timer_sequence",
            Long.toString(timer.sequence())));
  }

  static Event effectResult(ScriptRequest request, boolean refused) {
    var fields =
        new HashMap<String, Object>(
            Map.of(
                "request_key",
                request.key(),
                "outcome",
                refused ? "refused" : "transport_staged",
                "outcome_code",
                refused ? 1 : 0));
    request.effect().ifPresent(effect -> fields.put("effect", effect));
    return new Event("effect_result", 16, fields);
  }

  static Event phaseEntered(MissionState state, long previous) {
    return new Event(
        "phase_entered",
        17,
        Map.of(
            "phase",
            state.phase(),
            "previous_phase",
            previous,
            "state_revision",
            Long.toString(state.revision())));
  }

  static Event playerTrigger(Triggers.Report report) {
    return new Event(
        "player_trigger",
        28,
        Map.of(
            "slot",
            report.trigger(),
            "volume_registry_key",
            Integer.toUnsignedLong(report.volume().registryKey()),
            "volume_slot_type",
            VOLUME_SLOT,
            "volume_slot_index",
            report.volume().index()));
  }

  static Event regionChanged(int region, int previous) {
    return new Event(
        "region_changed", 40, Map.of("region_index", region, "previous_region_index", previous));
  }

  /** With the fields that every event has. */
  Map<String, Object> toLua(long sequence) {
    var all = new HashMap<>(fields);
    all.putAll(
        Map.of(
            "kind",
            kind,
            "sequence",
            Long.toString(sequence),
            "mission_sequence",
            Long.toString(sequence),
            "source_generation",
            "1",
            "attempt_generation",
            "1"));
    return all;
  }
}
