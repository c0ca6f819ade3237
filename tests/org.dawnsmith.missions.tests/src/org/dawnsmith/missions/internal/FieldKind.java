package org.dawnsmith.missions.internal;

/** What a field of an event holds. A name means the same in every event. */
enum FieldKind {
  BOOLEAN,
  INTEGER,
  NUMBER,
  STRING,
  /** A 64-bit number as a string. */
  DECIMAL,
  /** Of integers. */
  LIST;

  /** A slot is named by a string, and a request's key by its number. */
  static FieldKind of(String field) {
    return switch (field) {
      case "entered",
          "all_inside",
          "removal_flag",
          "initial_observation",
          "population_available",
          "active",
          "suppressed",
          "present",
          "alive",
          "interaction_open",
          "owner_known",
          "has_owner",
          "from_entity",
          "first_report",
          "reset",
          "available",
          "occupied" ->
          BOOLEAN;
      case "event_value", "progress", "health", "shield", "position", "power", "lock" -> NUMBER;
      case "slot",
          "message_status",
          "message_name",
          "message",
          "timer_name",
          "effect",
          "outcome",
          "continuity" ->
          STRING;
      case "client_message_sequence",
          "state_revision",
          "activity_state_revision",
          "incident_revision",
          "scriptable_revision",
          "timer_deadline_tick",
          "timer_sequence",
          "session_id",
          "session_generation",
          "member_key",
          "joined_revision",
          "runtime_object_id",
          "owner_key" ->
          DECIMAL;
      case "slot_counts", "task_costs" -> LIST;
      default -> INTEGER;
    };
  }
}
