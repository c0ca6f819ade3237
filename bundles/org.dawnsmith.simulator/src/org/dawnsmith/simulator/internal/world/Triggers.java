package org.dawnsmith.simulator.internal.world;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.scene.internal.world.Scene;

/** The volumes of a mission, each as large as its bounds. */
public final class Triggers {
  private final Scene scene;
  private final SlotContents slots;
  private final Regions regions;
  private List<Slot> awaited = List.of();

  Triggers(Scene scene, SlotContents slots, Regions regions) {
    this.scene = scene;
    this.slots = slots;
    this.regions = regions;
  }

  /** Sets the volumes that the player is to make for, the first one first. */
  public void await(List<Slot> volumes) {
    awaited = volumes;
  }

  /** The volumes of the triggers that have yet to report, as objects of the scene. */
  public IntStream awaited() {
    return awaited.stream().flatMapToInt(this::volumes);
  }

  /** False unless the volume is in a selected state. */
  public boolean contains(Slot volume, Vec3 point) {
    return volumes(volume)
        .anyMatch(object -> bounds(object).contains(scene.worldPose(object).unapply(point)));
  }

  /** The middle of the volume that has waited longest. */
  Optional<Vec3> goal() {
    return awaited()
        .mapToObj(object -> scene.worldPose(object).apply(bounds(object).center()))
        .filter(Vec3::isFinite)
        .findFirst();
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
