package org.dawnsmith.missions.internal;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.sdk.SceneRow;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.SquadRow;
import org.dawnsmith.missions.internal.sdk.VolumeRow;

/**
 * What a run takes to be true of its mission: from the options, else the packages, else defaults.
 */
public final class MissionFacts {
  private final MissionSdk sdk;
  private final MissionOptions options;
  private final Scenery scenery;
  private final Map<String, List<Integer>> counts = new HashMap<>();
  private final Map<String, Set<Integer>> regions = new HashMap<>();
  private final Map<String, List<SquadRow>> casts = new HashMap<>();
  private final Map<String, List<String>> sequences = new HashMap<>();
  private final Map<String, Optional<VolumeRow>> volumes = new HashMap<>();
  private final Map<Long, Long> registryKeys = new HashMap<>();

  /**
   * @throws Refusal if the options do not fit the mission
   */
  MissionFacts(MissionSdk sdk, MissionOptions options, Scenery scenery) {
    this.sdk = sdk;
    this.options = options;
    this.scenery = scenery;
    options.defaultCounts().forEach((name, given) -> setCounts(sdk.squad(name), given));
    options.regions().forEach((name, given) -> regions.put(sdk.slot(name).key(), given));
    options.sequences().forEach((name, symbols) -> setSequences(sdk.slot(name), symbols));
    options
        .casts()
        .forEach(
            (name, squads) ->
                casts.put(sdk.scene(name).key(), squads.stream().map(sdk::squad).toList()));
  }

  public MissionSdk sdk() {
    return sdk;
  }

  public MissionOptions options() {
    return options;
  }

  public Scenery scenery() {
    return scenery;
  }

  public List<Integer> defaultCounts(SquadRow squad) {
    return counts.getOrDefault(squad.key(), Collections.nCopies(squad.members(), 1));
  }

  /** None if that is unknown. */
  public Set<Integer> regionsOf(SlotRow slot) {
    return regions.computeIfAbsent(slot.key(), key -> scenery.regionsOf(slot, volumeOf(slot)));
  }

  /** A slot whose regions are unknown is in all. */
  public boolean holds(int region, SlotRow slot) {
    return regionsOf(slot).isEmpty() || regionsOf(slot).contains(region);
  }

  public boolean hasRegion(int region) {
    return sdk.states().isEmpty() || sdk.states().containsValue(region);
  }

  public long registryKey(SlotRow slot) {
    return registryKeys.computeIfAbsent(
        slot.objectTag(), tag -> scenery.registryKey(tag).orElse(tag));
  }

  public Optional<VolumeRow> volumeOf(SlotRow slot) {
    return switch (slot.type()) {
      case SlotRow.TRIGGER, SlotRow.MONITOR, SlotRow.VOLUME ->
          volumes.computeIfAbsent(slot.key(), key -> sdk.volumeOf(slot, registryKey(slot)));
      default -> Optional.empty();
    };
  }

  /** The symbols of an actor's sequences; empty if they are unknown. */
  public Optional<List<String>> sequencesOf(SlotRow actor) {
    return Optional.ofNullable(sequences.get(actor.key()));
  }

  public List<SquadRow> castOf(SceneRow scene) {
    return casts.getOrDefault(scene.key(), List.of());
  }

  public boolean hasSpawnPoints(long spawnSet) {
    return options
        .spawnSets()
        .map(sets -> sets.contains(spawnSet))
        .orElseGet(() -> scenery.hasSpawnPoints(spawnSet));
  }

  /** A decimal string. */
  public String playerKey() {
    return Long.toString(new SplittableRandom(options.seed()).nextLong(1, Long.MAX_VALUE));
  }

  private void setSequences(SlotRow actor, List<String> symbols) {
    if (actor.type() != SlotRow.ACTOR) {
      throw new Refusal(actor.key() + " is no actor, so it has no sequences");
    }
    sequences.put(actor.key(), symbols);
  }

  private void setCounts(SquadRow squad, List<Integer> given) {
    if (given.size() != squad.members() || given.stream().anyMatch(count -> count < 0)) {
      throw new Refusal(
          squad.key() + " needs " + squad.members() + " counts of 0 or more, one for each member");
    }
    counts.put(squad.key(), given);
  }
}
