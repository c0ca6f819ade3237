package org.dawnsmith.simulator.internal.world;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.internal.world.Scene;

/** The armed triggers. Each reports when the player enters the bounds of one of its volumes. */
public final class Triggers {
  private final Scene scene;
  private final SlotContents slots;
  private final Regions regions;
  private final Map<String, Armed> armed = new LinkedHashMap<>();

  /**
   * @param trigger the id under which it was armed
   */
  public record Report(String trigger, Slot volume) {}

  private static final class Armed {
    private final Slot volume;
    private boolean inside;
    private boolean reported;

    Armed(Slot volume) {
      this.volume = volume;
    }
  }

  Triggers(Scene scene, SlotContents slots, Regions regions) {
    this.scene = scene;
    this.slots = slots;
    this.regions = regions;
  }

  /** Answers false, and arms nothing, unless the volume is in a selected state. */
  public boolean arm(String trigger, Slot volume) {
    if (volumes(volume).findAny().isEmpty()) {
      return false;
    }
    armed.put(trigger, new Armed(volume));
    return true;
  }

  public void disarm(String trigger) {
    armed.remove(trigger);
  }

  /** The volumes of the triggers that have yet to report, as objects of the scene. */
  public IntStream awaited() {
    return armed.values().stream()
        .filter(trigger -> !trigger.reported)
        .flatMapToInt(trigger -> volumes(trigger.volume));
  }

  void clear() {
    armed.clear();
  }

  /** The middle of the volume that has waited longest. */
  Optional<Vec3> goal() {
    return awaited()
        .mapToObj(object -> scene.worldPose(object).apply(bounds(object).center()))
        .filter(Vec3::isFinite)
        .findFirst();
  }

  List<Report> notice(Vec3 player) {
    var reports = new ArrayList<Report>();
    armed.forEach(
        (id, trigger) -> {
          boolean inside =
              volumes(trigger.volume)
                  .anyMatch(
                      object -> bounds(object).contains(scene.worldPose(object).unapply(player)));
          if (inside && !trigger.inside) {
            trigger.reported = true;
            reports.add(new Report(id, trigger.volume));
          }
          trigger.inside = inside;
        });
    return reports;
  }

  private IntStream volumes(Slot slot) {
    return slots.of(slot).stream()
        .mapToInt(Integer::intValue)
        .filter(object -> !bounds(object).isEmpty() && regions.isSelected(scene.scope(object)));
  }

  private Box bounds(int object) {
    return scene.volume(object).orElse(Box.EMPTY);
  }
}
