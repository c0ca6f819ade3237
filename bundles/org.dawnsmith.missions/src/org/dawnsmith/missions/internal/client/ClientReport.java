package org.dawnsmith.missions.internal.client;

import java.util.List;
import java.util.Map;
import org.dawnsmith.missions.internal.MissionEvent;

/** One message from the client to the host. */
public sealed interface ClientReport {
  /** With the optional fields of {@code client_state_changed}. */
  record OfState(Map<String, Object> fields) implements ClientReport {}

  record OfSensors(List<Reading> readings) implements ClientReport {}

  record OfIncident(MissionEvent meaning) implements ClientReport {}

  record OfMessage(MissionEvent meaning) implements ClientReport {}

  record OfPeer(int session, boolean joined) implements ClientReport {}

  record Reconnection() implements ClientReport {}
}
