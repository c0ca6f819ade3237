package org.dawnsmith.simulator.internal.world;

import java.util.Optional;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/** A slot of a mission: the registry key of its owner, and its index there. */
public record Slot(int registryKey, int index) {
  private static final int REGISTRY_KEY = 0x0C;

  /** Empty if the game lacks the mission object that a slot's id names. */
  public static Optional<Integer> registryKeyOf(Catalog catalog, Tag owner) {
    return catalog
        .find(owner)
        .map(entry -> catalog.read(owner))
        .filter(data -> data.has(REGISTRY_KEY, 4))
        .map(data -> data.i32(REGISTRY_KEY));
  }
}
