package org.dawnsmith.missions.internal.client;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.dawnsmith.missions.internal.Delay;
import org.dawnsmith.missions.internal.MissionRequest;
import org.dawnsmith.missions.internal.sdk.SlotRow;

/** Ghost scans. */
final class ScanFamily {
  private final ClientCore core;
  private final Map<SlotRow, Reading.OfScan> scans = new HashMap<>();
  private final Set<SlotRow> offered = new LinkedHashSet<>();

  ScanFamily(ClientCore core) {
    this.core = core;
  }

  /** Those that the player can start. */
  List<SlotRow> offered() {
    return offered.stream().filter(core::isLoaded).toList();
  }

  Map<String, Object> describe(SlotRow slot) {
    Reading.OfScan level = level(slot);
    return Map.of(
        "armed", offered.contains(slot), "active", level.active(), "progress", level.progress());
  }

  void arm(MissionRequest request) {
    SlotRow slot = request.target();
    core.agenda.cancel(slot);
    offered.remove(slot);
    if (request.arguments().is("active")) {
      offered.add(slot);
    }
    scans.put(slot, new Reading.OfScan(slot, level(slot).generation() + 1, 0, false));
    core.report(level(slot));
  }

  void start(SlotRow slot) {
    offered.remove(slot);
    reach(slot, 0.1, true);
    core.agenda.after(core.delay(Delay.SCAN) / 2, slot, () -> reach(slot, 0.5, true));
    core.agenda.after(core.delay(Delay.SCAN), slot, () -> reach(slot, 1, false));
  }

  private Reading.OfScan level(SlotRow slot) {
    return scans.getOrDefault(slot, new Reading.OfScan(slot, 0, 0, false));
  }

  private void reach(SlotRow slot, double progress, boolean active) {
    scans.put(slot, new Reading.OfScan(slot, level(slot).generation(), progress, active));
    core.report(level(slot));
  }
}
