package org.dawnsmith.debug.ui.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.debug.internal.wire.ScriptPlace;
import org.dawnsmith.debug.internal.wire.ToIde.Faulted;
import org.dawnsmith.debug.internal.wire.ToIde.Kept;
import org.dawnsmith.debug.internal.wire.ToIde.Topic;
import org.dawnsmith.debug.internal.wire.ToIde.Traced;

/** What has happened in a mission since it began. The game's reader writes it, and views read. */
public final class MissionRecord {
  public static final int MOST_ROWS = 50_000;

  private final List<Traced> rows = new ArrayList<>();
  private final Map<Setting, ScriptPlace> lastSet = new HashMap<>();
  private Kept kept = Kept.NOTHING;
  private Optional<Faulted> fault = Optional.empty();
  private boolean hasDropped;

  private record Setting(Topic topic, String name) {}

  public synchronized List<Traced> rows() {
    return List.copyOf(rows);
  }

  /** Whether the oldest rows have made room for newer ones. */
  public synchronized boolean hasDropped() {
    return hasDropped;
  }

  public synchronized Kept kept() {
    return kept;
  }

  public synchronized Optional<Faulted> fault() {
    return fault;
  }

  /** The line that last set a variable, a timer or the phase, which has no name. */
  public synchronized ScriptPlace lastSet(Topic topic, String name) {
    return lastSet.getOrDefault(new Setting(topic, name), ScriptPlace.NOWHERE);
  }

  public synchronized void clearRows() {
    rows.clear();
    hasDropped = false;
  }

  synchronized void add(Traced row) {
    if (rows.size() == MOST_ROWS) {
      rows.subList(0, MOST_ROWS / 10).clear();
      hasDropped = true;
    }
    rows.add(row);
    switch (row.topic()) {
      case VARIABLE, TIMER -> lastSet.put(new Setting(row.topic(), row.subject()), row.place());
      case PHASE -> lastSet.put(new Setting(Topic.PHASE, ""), row.place());
      default -> {}
    }
  }

  synchronized void keep(Kept state) {
    kept = state;
  }

  synchronized void setFault(Optional<Faulted> stop) {
    fault = stop;
  }

  synchronized void reset() {
    clearRows();
    lastSet.clear();
    kept = Kept.NOTHING;
    fault = Optional.empty();
  }
}
