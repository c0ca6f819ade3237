package org.dawnsmith.missions.internal.client;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.missions.internal.Delay;
import org.dawnsmith.missions.internal.EventType;
import org.dawnsmith.missions.internal.MissionEvent;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/** Cutscenes. One stays active after its end, until the script says otherwise. */
final class CutsceneFamily {
  private final ClientCore core;
  private final Set<SlotRow> active = new LinkedHashSet<>();
  private final Set<SlotRow> playing = new LinkedHashSet<>();

  CutsceneFamily(ClientCore core) {
    this.core = core;
  }

  Optional<SlotRow> playing() {
    return playing.stream().findFirst();
  }

  Map<String, Object> describe(SlotRow slot) {
    return Map.of("active", active.contains(slot), "playing", playing.contains(slot));
  }

  void setActive(MissionRequest request) {
    if (request.arguments().is("active")) {
      active.add(request.target());
      play(request.target());
    } else {
      active.remove(request.target());
      end(request.target());
    }
  }

  void stateChanged() {
    List.copyOf(playing).stream().filter(slot -> !core.isLoaded(slot)).forEach(this::end);
    active.stream().filter(core::isLoaded).forEach(this::play);
  }

  void askToSkip(SlotRow slot) {
    tell(EventType.CINEMATIC_SKIP_REQUESTED, slot);
  }

  void end(SlotRow slot) {
    core.agenda.cancel(slot);
    if (playing.remove(slot)) {
      tell(EventType.CINEMATIC_TERMINATED, slot);
    }
  }

  private void play(SlotRow slot) {
    if (playing.add(slot)) {
      tell(EventType.CINEMATIC_STARTED, slot);
      core.agenda.after(core.delay(Delay.CUTSCENE), slot, () -> end(slot));
    }
  }

  private void tell(EventType type, SlotRow slot) {
    core.reports.add(
        new ClientReport.OfIncident(
            new MissionEvent(type, slot)
                .withDecimal("runtime_object_id", slot.number())
                .with("event_value", 0.0)));
  }
}
