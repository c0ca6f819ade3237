package org.dawnsmith.simulator.internal.window;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.missions.internal.MissionRun;
import org.dawnsmith.missions.internal.client.ClientWorld;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.SquadRow;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.dawnsmith.simulator.internal.world.Slot;

/**
 * What the player could attack or use from where it stands. A thing with no place is always near.
 */
record PlayerReach(MissionRun run, RunningLevel level) {
  private static final float WEAPON_RANGE = 25;
  private static final float ARM_RANGE = 4;

  /** Of the health of an actor or an object. */
  private static final double HIT = 0.25;

  /**
   * @param label says what the deed does, such as "use O_LEVER"
   */
  record Target(String label, float distance, float range, Runnable deed) {
    boolean isInRange() {
      return distance <= range;
    }
  }

  /**
   * The nearest enemy or watched object; failing those, an object that the player stands beside.
   */
  Optional<Target> toAttack() {
    ClientWorld world = run.world();
    Stream<Target> enemies = world.livingSquads().keySet().stream().map(this::attack);
    Stream<Target> watched =
        world.watchedObjects().stream()
            .filter(world::canBeHurt)
            .map(object -> hit(object, WEAPON_RANGE));
    Stream<Target> beside =
        run.slotsLookedUp().stream()
            .map(run.facts().sdk()::slot)
            .filter(
                slot ->
                    slot.type() == SlotRow.OBJECT
                        && world.canBeHurt(slot)
                        && !world.usable().contains(slot))
            .filter(object -> !placesOf(object).isEmpty())
            .map(object -> hit(object, ARM_RANGE))
            .filter(Target::isInRange);
    return nearest(Stream.concat(enemies, watched)).or(() -> nearest(beside));
  }

  Optional<Target> toUse() {
    return nearest(
        Stream.concat(
            run.world().usable().stream()
                .map(
                    object ->
                        target(
                            "use " + object.key(),
                            placesOf(object),
                            ARM_RANGE,
                            () -> run.player().use(object.key()))),
            run.world().scannable().stream()
                .map(
                    scan ->
                        target(
                            "scan " + scan.key(),
                            List.of(),
                            ARM_RANGE,
                            () -> run.player().scan(scan.key())))));
  }

  private Target attack(SquadRow squad) {
    List<SlotRow> actors = run.world().actorsOf(squad);
    return target(
        "attack %s (%s left)".formatted(squad.key(), run.world().livingSquads().get(squad)),
        squad.anchors(),
        WEAPON_RANGE,
        () -> {
          run.player().hurt(squad.key(), HIT);
          if (actors.isEmpty()) {
            run.player().kill(squad.key(), 1);
          } else {
            run.player().hurt(actors.getFirst().key(), HIT);
          }
        });
  }

  private Target hit(SlotRow object, float range) {
    return target(
        "attack " + object.key(),
        placesOf(object),
        range,
        () -> run.player().hurt(object.key(), HIT));
  }

  private List<Vec3> placesOf(SlotRow object) {
    return level.placesOf(new Slot((int) run.facts().registryKey(object), object.index()));
  }

  private Target target(String label, List<Vec3> places, float range, Runnable deed) {
    Vec3 player = level.player().position();
    return new Target(
        label,
        places.stream().map(place -> place.minus(player).length()).min(Float::compare).orElse(0f),
        range,
        deed);
  }

  private Optional<Target> nearest(Stream<Target> targets) {
    return targets
        .filter(any -> run.world().hindrance().isEmpty())
        .min(Comparator.comparing(Target::distance));
  }
}
