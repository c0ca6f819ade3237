package org.dawnsmith.simulator.internal.script;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.dawnsmith.missions.internal.MissionFacts;
import org.dawnsmith.missions.internal.MissionRun;
import org.dawnsmith.missions.internal.Scenery;
import org.dawnsmith.missions.internal.client.ClientWorld;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.SquadRow;
import org.dawnsmith.missions.internal.sdk.VolumeRow;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.simulator.internal.world.RunningLevel;
import org.dawnsmith.simulator.internal.world.Slot;

/** Joins a mission to the level that it is played in, in both directions. */
final class LevelScenery implements Scenery {
  private final RunningLevel level;
  private final Set<VolumeRow> inside = new HashSet<>();
  private List<VolumeRow> volumes = List.of();
  private int region;

  LevelScenery(RunningLevel level) {
    this.level = level;
  }

  /** Lets the level take a step, and tells the mission where the player is now. */
  void step(MissionRun run, float seconds) {
    ClientWorld world = run.world();
    level.player().setHeld(!world.isAlive());
    level
        .triggers()
        .await(
            world.armedTriggers().stream()
                .filter(trigger -> !world.hasReported(trigger) && !world.isInside(trigger))
                .flatMap(trigger -> run.facts().volumeOf(trigger).stream())
                .map(LevelScenery::slotOf)
                .toList());
    level.step(seconds);
    if (level.regions().current() != region && world.isAlive() && !world.isTravelling()) {
      region = level.regions().current();
      if (world.walkableRegions().contains(region)) {
        run.player().walkTo(region);
        inside.clear();
      }
    }
    for (VolumeRow volume : volumes) {
      boolean isInside =
          world.isAlive() && level.triggers().contains(slotOf(volume), level.player().chest());
      if (isInside ? inside.add(volume) : inside.remove(volume)) {
        run.player().setInside(volume, isInside);
      }
    }
  }

  void watchVolumesOf(MissionFacts facts) {
    volumes =
        facts.sdk().slots().all().stream()
            .flatMap(slot -> facts.volumeOf(slot).stream())
            .distinct()
            .toList();
  }

  /** Only a slot that holds an object or a volume is known to be of a state. */
  @Override
  public Set<Integer> regionsOf(SlotRow slot, Optional<VolumeRow> volume) {
    return volume
        .map(LevelScenery::slotOf)
        .or(() -> objectSlot(slot))
        .map(level::regionsOf)
        .orElse(Set.of());
  }

  @Override
  public OptionalLong registryKey(long objectTag) {
    return Slot.registryKeyOf(level.level().scene().catalog(), new Tag((int) objectTag)).stream()
        .mapToLong(Integer::toUnsignedLong)
        .findFirst();
  }

  @Override
  public boolean hasSpawnPoints(long spawnSet) {
    return level.hasSpawnPoints((int) spawnSet);
  }

  @Override
  public Optional<Integer> begin(Optional<Integer> wanted, Optional<Long> spawnSet) {
    level.restart(
        new RunningLevel.Start(
            wanted.orElse(-1),
            spawnSet.map(Long::intValue).orElse(RunningLevel.Start.UNSCRIPTED.spawnSet())));
    arrived();
    return wanted.or(() -> Optional.of(region).filter(found -> found >= 0));
  }

  @Override
  public void teleport(int destination) {
    level.selectRegion(destination);
    arrived();
  }

  @Override
  public void respawn(long spawnSet) {
    level.respawn((int) spawnSet);
    arrived();
  }

  @Override
  public void showObject(SlotRow object, boolean present) {
    objectSlot(object).ifPresent(slot -> level.switchObjects(slot, present));
  }

  @Override
  public void showSquad(SquadRow squad, int alive) {
    level.showSquad(squad.key(), squad.anchors(), alive);
  }

  private void arrived() {
    region = level.regions().current();
    inside.clear();
  }

  private Optional<Slot> objectSlot(SlotRow slot) {
    return Optional.of(slot)
        .filter(object -> object.type() == SlotRow.OBJECT)
        .flatMap(
            object ->
                Slot.registryKeyOf(
                    level.level().scene().catalog(), new Tag((int) object.objectTag())))
        .map(registry -> new Slot(registry, slot.index()));
  }

  private static Slot slotOf(VolumeRow volume) {
    return new Slot((int) volume.registryKey(), volume.index());
  }
}
