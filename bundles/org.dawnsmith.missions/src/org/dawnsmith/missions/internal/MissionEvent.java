package org.dawnsmith.missions.internal;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/** An event on its way to a script. */
public final class MissionEvent {
  private final EventType type;
  private final Optional<SlotRow> slot;
  private final Map<String, Object> fields = new HashMap<>();
  private final Map<String, Object> hidden = new HashMap<>();

  public MissionEvent(EventType type) {
    this.type = type;
    slot = Optional.empty();
  }

  public MissionEvent(EventType type, SlotRow slot) {
    this.type = type;
    this.slot = Optional.of(slot);
  }

  public MissionEvent with(String field, Object value) {
    fields.put(field, value instanceof Integer whole ? (Object) whole.longValue() : value);
    return this;
  }

  /** A 64-bit number, which scripts get as a string. */
  public MissionEvent withDecimal(String field, long value) {
    return with(field, Long.toString(value));
  }

  /** Something that only the event's methods tell. */
  public MissionEvent hiding(String name, Object value) {
    hidden.put(name, value);
    return this;
  }

  public EventType type() {
    return type;
  }

  public Optional<SlotRow> slot() {
    return slot;
  }

  public Map<String, Object> fields() {
    return Collections.unmodifiableMap(fields);
  }

  public Map<String, Object> hidden() {
    return Collections.unmodifiableMap(hidden);
  }
}
