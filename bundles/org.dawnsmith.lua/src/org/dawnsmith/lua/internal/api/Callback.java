package org.dawnsmith.lua.internal.api;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A function of a controller that the game calls.
 *
 * @param event what its third parameter offers; empty if it has none
 */
public record Callback(String name, Optional<Receiver> event, String note) {
  public static final String EVENT_PREFIX = "on_event_";

  /** The description has no flag for these. */
  private static final Set<String> NEVER_DELIVERED =
      Set.of(
          "auth_state_committed",
          "auth_state_canceled",
          "incident_queued",
          "incident_canceled",
          "incident_refused",
          "scriptable_override_committed",
          "scriptable_override_canceled",
          "operator_refused");

  public boolean isDelivered() {
    return event.filter(fields -> NEVER_DELIVERED.contains(fields.name())).isEmpty();
  }

  public List<String> parameters() {
    return event.isPresent() ? List.of("context", "state", "event") : List.of("context", "state");
  }
}
