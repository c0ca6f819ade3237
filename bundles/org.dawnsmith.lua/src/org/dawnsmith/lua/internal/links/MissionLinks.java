package org.dawnsmith.lua.internal.links;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SequencedSet;
import java.util.stream.Stream;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Lazy;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.lua.internal.SdkMission;
import org.dawnsmith.lua.internal.api.SlotTypes;
import org.dawnsmith.lua.internal.values.SlotId;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.TriggerNames;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.SlotDescriptor;
import org.dawnsmith.packages.world.TriggerRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;

/** Which rows of the game the slots, volumes and spawn sets of one mission are. Immutable. */
public final class MissionLinks {
  private static final int REGISTRY_KEY = 0x0C;
  private static final int SPAWN_SET_HASH = 0x20;

  /** Asked of every object of a map, so the declarations are read once. */
  private static final Lazy<List<String>> SCRIPTED_LAYOUTS =
      new Lazy<>(
          () ->
              Registry.installed().layouts().stream()
                  .filter(layout -> layout.traits().isScripted())
                  .map(InstalledLayout::id)
                  .toList());

  private final Map<Target, SequencedSet<RowKey>> rows = new HashMap<>();

  /** How a script names each row: by a key of {@code mission.Slot}, or by a hash. */
  private final Map<RowKey, String> slotKeys = new HashMap<>();

  private final Map<RowKey, Integer> spawnSets = new HashMap<>();

  private record Address(int registryKey, int index) {}

  private MissionLinks() {}

  /**
   * @param scene of the mission on its map
   */
  public static MissionLinks of(Scene scene, Optional<SdkMission> sdk) {
    var links = new MissionLinks();
    Map<Address, List<RowKey>> placed = links.read(scene);
    sdk.ifPresent(mission -> links.join(mission, placed, scene.catalog()));
    return links;
  }

  /** The objects that a target is; a player trigger is its volume. */
  public List<RowKey> rows(Target target) {
    return List.copyOf(rows.getOrDefault(target, new LinkedHashSet<>()));
  }

  /** What a script writes for an object, given its name for {@code mission.Slot}. */
  public Optional<String> expression(RowKey row, String slotTable) {
    return Optional.ofNullable(slotKeys.get(row))
        .map(key -> slotTable + "." + key)
        .or(() -> Optional.ofNullable(spawnSets.get(row)).map(hash -> "0x" + Numbers.hex(hash)));
  }

  private Map<Address, List<RowKey>> read(Scene scene) {
    var placed = new HashMap<Address, List<RowKey>>();
    for (int object = 0; object < scene.size(); object++) {
      RowKey key = scene.key(object).filter(MissionLinks::canBeNamed).orElse(null);
      if (key == null) {
        continue;
      }
      TagData data = scene.catalog().read(key.source());
      if (scene.kind(object) == ObjectKind.SPAWN) {
        int hash = data.i32(key.offset() + SPAWN_SET_HASH);
        spawnSets.put(key, hash);
        add(new Target.SpawnSet(hash), List.of(key));
      } else if (scene.kind(object) == ObjectKind.TRIGGER) {
        var row = new TriggerRow(data, key.offset());
        placed
            .computeIfAbsent(
                new Address(row.registryKey(), row.slotIndex()), address -> new ArrayList<>())
            .add(key);
        add(new Target.Volume(row.registryKey(), row.slotIndex()), List.of(key));
      } else {
        SlotDescriptor.in(data).stream()
            .filter(slot -> holds(slot, key))
            .forEach(
                slot ->
                    placed
                        .computeIfAbsent(
                            new Address(slot.registryKey(), slot.slotIndex()),
                            address -> new ArrayList<>())
                        .add(key));
      }
    }
    return placed;
  }

  /** Whether scripts can name objects of that kind at all. */
  public static boolean canBeNamed(RowKey key) {
    return SCRIPTED_LAYOUTS.get().contains(key.layout());
  }

  private static boolean holds(SlotDescriptor slot, RowKey key) {
    try {
      return slot.rows().stream().anyMatch(row -> row.offset() == key.offset());
    } catch (Refusal damaged) {
      return false;
    }
  }

  private void join(SdkMission mission, Map<Address, List<RowKey>> placed, Catalog catalog) {
    var volumes = new HashMap<String, List<Address>>();
    for (SdkMission.Volume volume : mission.volumes()) {
      // No row ties a trigger to its volume; the SDK's names do, or else the habit of naming both
      // alike.
      volume.names().stream()
          .flatMap(name -> Stream.of(name, TriggerNames.triggerOf(name)))
          .distinct()
          .forEach(
              name ->
                  volumes
                      .computeIfAbsent(name, key -> new ArrayList<>())
                      .add(new Address(volume.registryKey(), volume.index())));
    }
    for (SdkMission.Slot slot : mission.slots()) {
      SlotId id = slot.id();
      boolean trigger = id.type() == SlotTypes.PLAYER_TRIGGER;
      OptionalInt registry =
          trigger || id.type() == SlotTypes.OBJECT || id.type() == SlotTypes.VOLUME
              ? registryKey(catalog, id.object())
              : OptionalInt.empty();
      if (registry.isEmpty()) {
        continue;
      }
      List<Address> addresses =
          trigger
              ? volumes.getOrDefault(slot.name(), List.of()).stream()
                  .filter(volume -> volume.registryKey == registry.getAsInt())
                  .toList()
              : List.of(new Address(registry.getAsInt(), id.index()));
      List<RowKey> keys =
          addresses.stream()
              .flatMap(address -> placed.getOrDefault(address, List.of()).stream())
              .toList();
      add(new Target.Slot(id), keys);
      // Scripts arm the trigger, not its volume.
      keys.forEach(
          key -> slotKeys.merge(key, slot.key(), (earlier, later) -> trigger ? later : earlier));
    }
  }

  /** Empty if the SDK is older than the packages, and names an object that they no longer have. */
  private static OptionalInt registryKey(Catalog catalog, Tag object) {
    try {
      return OptionalInt.of(catalog.read(object).i32(REGISTRY_KEY));
    } catch (Refusal missing) {
      return OptionalInt.empty();
    }
  }

  private void add(Target target, List<RowKey> keys) {
    rows.computeIfAbsent(target, absent -> new LinkedHashSet<>()).addAll(keys);
  }
}
