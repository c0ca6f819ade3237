package org.dawnsmith.missions.internal;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Spelling;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/** The events that the game delivers, each with its number and the fields of its own. */
public enum EventType {
  SENSOR_SENSE_UPDATED(
      0,
      "slot client_message_sequence payload_bytes state_revision peer_heard_mask objects_decoded groups_decoded"),
  CLIENT_STATE_CHANGED(
      1,
      "client_message_sequence activity_state_revision payload_bytes membership_revision entered region_index "
          + "current_region_index held_region_index region_slice_set_hash spawn_state teleport_state teleport_slice_set_index teleport_slice_set_hash"),
  CLIENT_MESSAGE_RECEIVED(
      2,
      "client_message_sequence state_revision payload_bytes peer_heard_mask message_type message_status message_name message"),
  AUTH_STATE_TRANSPORT_STAGED(4, "state_revision"),
  INCIDENT_RECEIVED(
      6,
      "client_message_sequence payload_bytes incident_target incident_extra_targets incident_selector_bytes incident_payload_bytes"),
  INCIDENT_TRANSPORT_STAGED(
      8,
      "incident_revision incident_target incident_extra_targets incident_selector_bytes incident_payload_bytes"),
  SCRIPTABLE_OVERRIDE_TRANSPORT_STAGED(12, "scriptable_revision"),
  TIMER_ELAPSED(15, "timer_name timer_deadline_tick timer_sequence"),
  EFFECT_RESULT(16, "request_key effect outcome outcome_code"),
  PHASE_ENTERED(17, "phase previous_phase state_revision"),
  TRIGGER_ENTERED(18, "slot member_count value all_inside"),
  TRIGGER_EXITED(19, "slot member_count value all_inside"),
  SQUAD_STATE(
      20,
      "slot spawn_generation sense_generation alive_count previous_alive_count removal_flag slot_counts "
          + "initial_observation population_available objective_revision task_costs"),
  ENTITY_SPAWNED(21, "slot spawn_generation sense_generation member_slot count previous_count"),
  ENTITY_DIED(
      22, "slot spawn_generation sense_generation alive_count previous_alive_count removal_flag"),
  SCENE_FINISHED(23, "slot activation_token"),
  OBJECTIVE_PROGRESS(24, "slot objective task task_count previous_task_count"),
  ENTITY_SLOTS_REQUESTED(25, "requested_count"),
  SESSION_JOINED(26, "session_id session_generation member_key joined_revision"),
  SESSION_LEFT(27, "session_id session_generation member_key"),
  PLAYER_TRIGGER(
      28, "slot volume_registry_key volume_slot_type volume_slot_index resolved_object_id"),
  CINEMATIC_STARTED(29, "slot runtime_object_id event_value"),
  CINEMATIC_TERMINATED(30, "slot runtime_object_id event_value"),
  GHOST_LINK_STATE(31, "slot generation progress active"),
  ACTOR_PATH_STATE(
      32, "slot generation revision path_state delivery_revision delivery_state suppressed"),
  OBJECT_INTERACTED(
      33,
      "slot spawn_generation sense_generation generation entry_index spawn_mask_low spawn_mask_high owner_key "
          + "present alive interaction_open owner_known has_owner initial_observation"),
  CINEMATIC_SKIP_REQUESTED(34, "slot runtime_object_id event_value"),
  FIRETEAM_STATE(35, "alive_count dead_count unknown_count"),
  OBJECT_STATE(36, String.join(" ", OBJECT_INTERACTED.fields)),
  DAMAGE_STATE(37, "slot health shield revision from_entity"),
  SQUAD_PROVOKED(38, "registry_key slot_type slot_index"),
  DEVICE_STATE(
      39,
      "slot position power lock position_sequence power_sequence lock_sequence first_report reset"),
  REGION_CHANGED(40, "region_index previous_region_index"),
  SCENE_OUTPUT(41, "slot key activation_token"),
  TRIGGER_STATE(
      42,
      "slot spawn_generation sense_generation available continuity occupied all_inside member_count value");

  private final int kind;
  private final List<String> fields;
  private final String wireName = name().toLowerCase(Locale.ROOT);
  private final String callback = "on_event_" + wireName;

  EventType(int kind, String fields) {
    this.kind = kind;
    this.fields = List.of(fields.split(" "));
  }

  /**
   * @throws Refusal if the game delivers no such event
   */
  public static EventType named(String name) {
    List<String> names = Stream.of(values()).map(EventType::wireName).toList();
    int index = names.indexOf(name);
    if (index < 0) {
      throw new Refusal(
          "The game delivers no event "
              + name
              + Spelling.closest(name, names)
                  .map(meant -> "; did you mean " + meant + "?")
                  .orElse(""));
    }
    return values()[index];
  }

  public int kind() {
    return kind;
  }

  /** A slot brings its {@code registry_key}, {@code object_tag}, index and type along. */
  public List<String> fields() {
    return fields;
  }

  /** The types of slot that it comes from; none if it has no slot, or any. */
  public Set<Integer> slotTypes() {
    return switch (this) {
      case TRIGGER_ENTERED, TRIGGER_EXITED, TRIGGER_STATE -> Set.of(SlotRow.MONITOR);
      case SQUAD_STATE, ENTITY_SPAWNED, ENTITY_DIED, SQUAD_PROVOKED -> Set.of(SlotRow.SQUAD);
      case SCENE_FINISHED, SCENE_OUTPUT -> Set.of(SlotRow.SCENE);
      case OBJECTIVE_PROGRESS -> Set.of(SlotRow.OBJECTIVE);
      case PLAYER_TRIGGER -> Set.of(SlotRow.TRIGGER);
      case CINEMATIC_STARTED, CINEMATIC_TERMINATED, CINEMATIC_SKIP_REQUESTED ->
          Set.of(SlotRow.CUTSCENE);
      case GHOST_LINK_STATE -> Set.of(SlotRow.GHOST_SCAN);
      case ACTOR_PATH_STATE -> Set.of(SlotRow.ACTOR);
      case OBJECT_INTERACTED, OBJECT_STATE -> Set.of(SlotRow.OBJECT);
      case DAMAGE_STATE -> Set.of(SlotRow.ACTOR, SlotRow.DAMAGE_MONITOR);
      case DEVICE_STATE -> Set.of(SlotRow.DEVICE);
      default -> Set.of();
    };
  }

  public String wireName() {
    return wireName;
  }

  public String callback() {
    return callback;
  }
}
