package org.dawnsmith.missions.internal.host;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionEvent;
import org.dawnsmith.missions.internal.MissionFacts;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.client.ClientReport;
import org.dawnsmith.missions.internal.client.Reading;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.SquadRow;

/** What the client last reported, which is all that a script can read back. */
final class ReportedLevels {
  private final MissionFacts facts;
  private final Consumer<MissionEvent> raise;
  private final LevelEvents derive;
  private final Map<String, Reading> last = new HashMap<>();
  private final Map<String, SquadOrder> orders = new HashMap<>();

  /** The key of the last request for each channel of a device. */
  private final Map<List<String>, Long> channelRequests = new HashMap<>();

  private final SortedSet<Integer> peers = new TreeSet<>();
  private Optional<Integer> region = Optional.empty();
  private long messages;

  /** A placement that was sent, and what is known of its squad since. */
  private record SquadOrder(long request, long total, OptionalInt alive, boolean wasFull) {}

  ReportedLevels(MissionFacts facts, Consumer<MissionEvent> raise) {
    this.facts = facts;
    this.raise = raise;
    derive = new LevelEvents(facts, raise);
  }

  /** A squad's {@code alive} and {@code full}; empty while it is unknown. */
  Optional<Map<String, Object>> census(String squad) {
    return Optional.ofNullable(orders.get(squad))
        .filter(order -> order.alive.isPresent())
        .map(order -> Map.of("alive", order.alive.getAsInt(), "full", order.wasFull));
  }

  Optional<Map<String, Object>> ghostLink(String slot) {
    return last.get(slot) instanceof Reading.OfScan scan
        ? Optional.of(
            Map.of(
                "generation",
                scan.generation(),
                "progress",
                scan.progress(),
                "active",
                scan.active()))
        : Optional.empty();
  }

  boolean isApplied(String device, String channel) {
    return last.get(device) instanceof Reading.OfDevice reported
        && Long.valueOf(reported.channel(channel).request())
            .equals(channelRequests.get(List.of(device, channel)));
  }

  boolean isPartyDead() {
    return last.get("") instanceof Reading.OfFireteam party && party.alive() == 0;
  }

  List<Map<String, String>> peers() {
    return peers.stream()
        .map(String::valueOf)
        .map(
            id ->
                Map.of(
                    "session_id",
                    id,
                    "session_generation",
                    "1",
                    "member_key",
                    id,
                    "join_identity",
                    id))
        .toList();
  }

  /** A request makes what it will change unknown at once, whatever becomes of it. */
  void noteCall(MissionRequest request) {
    switch (request.call()) {
      case "place" -> orders.remove(request.subject());
      case "transition", "set_channel" ->
          channelRequests.put(
              List.of(request.subject(), request.arguments().text("channel")), request.key());
      case "run_atoms", "play_actor_path", "play_actor_action" -> {
        if (request.arguments().is("spawn")) {
          facts.sdk().squadOf(request.target()).map(SquadRow::key).ifPresent(orders::remove);
        }
      }
      default -> {}
    }
  }

  void noteSent(MissionRequest request) {
    if (request.call().equals("place")) {
      long total =
          request.arguments().table("counts").list(Long.class).stream()
              .mapToLong(Long::longValue)
              .sum();
      orders.put(
          request.subject(), new SquadOrder(request.key(), total, OptionalInt.empty(), false));
    }
  }

  /** For a new attempt. */
  void forget() {
    last.clear();
    orders.clear();
    channelRequests.clear();
  }

  /** The event of the report itself, which runs before anything is derived from it. */
  Optional<MissionEvent> rawEventOf(ClientReport report, long revision) {
    Optional<MissionEvent> raw =
        switch (report) {
          case ClientReport.OfState(Map<String, Object> fields) -> {
            var event =
                new MissionEvent(EventType.CLIENT_STATE_CHANGED)
                    .withDecimal("activity_state_revision", revision)
                    .with("membership_revision", 1);
            region.ifPresent(held -> event.with("held_region_index", held));
            fields.forEach(event::with);
            yield Optional.of(event);
          }
          case ClientReport.OfSensors(List<Reading> readings) ->
              Optional.of(
                  readings.stream()
                      .flatMap(reading -> reading.source().stream())
                      .findFirst()
                      .map(slot -> new MissionEvent(EventType.SENSOR_SENSE_UPDATED, slot))
                      .orElseGet(() -> new MissionEvent(EventType.SENSOR_SENSE_UPDATED))
                      .withDecimal("state_revision", revision)
                      .with("peer_heard_mask", 1)
                      .with("objects_decoded", readings.size())
                      .with("groups_decoded", 1));
          case ClientReport.OfIncident(MissionEvent meaning) ->
              Optional.of(
                  new MissionEvent(EventType.INCIDENT_RECEIVED)
                      .with("incident_target", meaning.slot().map(SlotRow::index).orElse(0))
                      .with("incident_extra_targets", 0)
                      .with("incident_selector_bytes", 0)
                      .with("incident_payload_bytes", 0));
          case ClientReport.OfMessage(MissionEvent meaning) ->
              Optional.of(
                  new MissionEvent(EventType.CLIENT_MESSAGE_RECEIVED)
                      .withDecimal("state_revision", revision)
                      .with("peer_heard_mask", 1)
                      .with("message_type", 0)
                      .with("message_status", "decoded")
                      .with("message_name", meaning.type().wireName()));
          case ClientReport.OfPeer peer -> Optional.empty();
          case ClientReport.Reconnection again -> Optional.empty();
        };
    return raw.map(
        event -> event.withDecimal("client_message_sequence", ++messages).with("payload_bytes", 0));
  }

  /** Keeps a report, and raises the events that follow from it. */
  void take(ClientReport report) {
    switch (report) {
      case ClientReport.OfState(Map<String, Object> fields) -> {
        if (fields.get("current_region_index") instanceof Integer held) {
          hold(held);
        }
      }
      case ClientReport.OfSensors(List<Reading> readings) -> readings.forEach(this::take);
      case ClientReport.OfIncident(MissionEvent meaning) -> raise.accept(meaning);
      case ClientReport.OfMessage(MissionEvent meaning) -> raise.accept(meaning);
      case ClientReport.OfPeer(int session, boolean joined) -> meet(session, joined);
      case ClientReport.Reconnection again -> last.clear();
    }
  }

  private void hold(int held) {
    if (!region.equals(Optional.of(held))) {
      var event = new MissionEvent(EventType.REGION_CHANGED).with("region_index", held);
      region.ifPresent(previous -> event.with("previous_region_index", previous));
      region = Optional.of(held);
      raise.accept(event);
    }
  }

  private void meet(int session, boolean joined) {
    var event =
        new MissionEvent(joined ? EventType.SESSION_JOINED : EventType.SESSION_LEFT)
            .withDecimal("session_id", session)
            .withDecimal("session_generation", 1)
            .withDecimal("member_key", session);
    if (joined) {
      peers.add(session);
      event.withDecimal("joined_revision", session);
    } else {
      peers.remove(session);
    }
    raise.accept(event);
  }

  private void take(Reading reading) {
    Optional<Reading> previous = Optional.ofNullable(last.put(reading.channelName(), reading));
    if (reading instanceof Reading.OfSquad squad
        && orders.get(squad.slot().key()) instanceof SquadOrder order
        && order.request == squad.request()) {
      long created = squad.created().stream().mapToLong(Long::longValue).sum();
      boolean isFull = order.total > 0 && Math.max(created, squad.alive()) >= order.total;
      orders.put(
          squad.slot().key(),
          new SquadOrder(
              order.request, order.total, OptionalInt.of(squad.alive()), order.wasFull || isFull));
    }
    derive.compare(previous, reading, this::isApplied);
  }
}
