package org.dawnsmith.missions.internal.client;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.missions.internal.Delay;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionEvent;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.VolumeRow;

/** Where the player stands, and the triggers and monitors that notice it. */
final class PlaceFamily {
  private static final String ARM_LATER = "; arm it in on_event_region_changed";

  private final ClientCore core;
  private final Set<Object> inside = new HashSet<>();
  private final Map<SlotRow, Snare> triggers = new LinkedHashMap<>();

  /** The condition of each monitor that reports. */
  private final Map<SlotRow, Long> monitors = new LinkedHashMap<>();

  private static final class Snare {
    int armings;
    boolean wasArmed;
    boolean isArmed;
    boolean hasReported;
    long nextRepeat;
  }

  PlaceFamily(ClientCore core) {
    this.core = core;
  }

  /** A slot's volume, which others may share; or else the slot itself. */
  Object placeOf(SlotRow slot) {
    return core.facts.volumeOf(slot).map(Object.class::cast).orElse(slot);
  }

  boolean isInside(SlotRow slot) {
    return inside.contains(placeOf(slot));
  }

  /** Those that would report an entry, in the order in which they were armed. */
  Stream<SlotRow> armed() {
    return triggers.keySet().stream().filter(this::wouldReport);
  }

  boolean hasReported(SlotRow trigger) {
    return snare(trigger).hasReported;
  }

  Stream<SlotRow> monitors() {
    return monitors.keySet().stream();
  }

  Map<String, Object> describe(SlotRow slot) {
    return Map.of(
        "inside",
        isInside(slot),
        "armed",
        slot.type() == SlotRow.TRIGGER ? snare(slot).isArmed : monitors.containsKey(slot));
  }

  /** Whether a trigger of a slot's object has ever been armed, which registers that object. */
  boolean isRegistered(SlotRow slot) {
    return triggers.entrySet().stream()
        .anyMatch(it -> it.getValue().wasArmed && it.getKey().objectTag() == slot.objectTag());
  }

  /**
   * @param held the region that has finished loading; empty at the start
   */
  void arm(MissionRequest request, Optional<Integer> held) {
    SlotRow slot = request.target();
    if (!core.isLoaded(slot) || held.filter(it -> !core.facts.holds(it, slot)).isPresent()) {
      core.trace.warn(
          slot.key() + " is armed before its region has loaded, so it will not report" + ARM_LATER,
          request.at());
      return;
    }
    Snare snare = snare(slot);
    triggers.remove(slot);
    triggers.put(slot, snare);
    if (held.isPresent()) {
      snare.armings++;
    } else {
      // Accounts of the game differ on this arming. A script that works there either relies on it
      // or arms again later, so it reports, and the next arming is still the first.
      core.trace.warn(
          slot.key()
              + " is armed before the first region has loaded, so it may not report in the real game"
              + ARM_LATER,
          request.at());
    }
    snare.wasArmed = true;
    snare.isArmed = true;
    snare.hasReported = false;
    snare.nextRepeat = 0;
  }

  void disarm(SlotRow slot) {
    snare(slot).isArmed = false;
  }

  void watch(SlotRow monitor, long value) {
    monitors.put(monitor, value);
    report(monitor);
  }

  void reportMonitors() {
    monitors.keySet().forEach(this::report);
  }

  void setInside(Object place, boolean isInside) {
    if (!(isInside ? inside.add(place) : inside.remove(place))) {
      return;
    }
    monitors.keySet().stream().filter(slot -> placeOf(slot).equals(place)).forEach(this::report);
    if (isInside) {
      armed()
          .filter(slot -> core.isLoaded(slot) && placeOf(slot).equals(place))
          .toList()
          .forEach(this::fire);
    }
  }

  void leaveAll() {
    List<SlotRow> occupied = monitors.keySet().stream().filter(this::isInside).toList();
    inside.clear();
    occupied.forEach(this::report);
  }

  void frame() {
    if (!inside.isEmpty()) {
      triggers.forEach(
          (slot, snare) -> {
            if (repeats(snare)
                && snare.nextRepeat <= core.agenda.now()
                && isInside(slot)
                && core.isLoaded(slot)) {
              fire(slot);
            }
          });
    }
  }

  private Snare snare(SlotRow slot) {
    return triggers.computeIfAbsent(slot, any -> new Snare());
  }

  private boolean repeats(Snare snare) {
    return snare.isArmed && (snare.armings > 1 || core.facts.options().strictTriggers());
  }

  private boolean wouldReport(SlotRow slot) {
    Snare snare = snare(slot);
    return repeats(snare) || snare.isArmed && !snare.hasReported;
  }

  private void fire(SlotRow slot) {
    Snare snare = snare(slot);
    snare.hasReported = true;
    snare.nextRepeat = core.agenda.now() + core.delay(Delay.TRIGGER_REPEAT);
    VolumeRow volume =
        core.facts.volumeOf(slot).orElse(new VolumeRow(core.facts.registryKey(slot), slot.index()));
    core.reports.add(
        new ClientReport.OfIncident(
            new MissionEvent(EventType.PLAYER_TRIGGER, slot)
                .with("volume_registry_key", volume.registryKey())
                .with("volume_slot_type", SlotRow.VOLUME)
                .with("volume_slot_index", volume.index())
                .with("resolved_object_id", slot.objectTag())));
  }

  private void report(SlotRow monitor) {
    core.report(
        new Reading.OfMonitor(monitor, isInside(monitor), monitors.getOrDefault(monitor, 0L)));
  }
}
