package org.dawnsmith.simulator.internal.world;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Hands out object slots. The lowest free one is taken, so slots are soon reused, as in the game.
 */
public final class ObjectRegistry {
  public static final int SLOTS = 1 << 13;

  /** Keeps a handle positive, and so apart from the value for none. */
  private static final int SALTS = 1 << 17;

  private final SortedMap<Integer, GameObject> bySlot = new TreeMap<>();
  private final BitSet taken = new BitSet();
  private final int[] generations = new int[SLOTS];

  /** Authored objects, then spawned ones, each by slot. */
  public List<GameObject> all() {
    return bySlot.values().stream()
        .sorted(Comparator.comparing(object -> object.body() instanceof SpawnedActor))
        .toList();
  }

  int size() {
    return bySlot.size();
  }

  /** Empty if every slot is taken. */
  Optional<GameObject> add(GameObject.Body body) {
    int slot = taken.nextClearBit(0);
    if (slot == SLOTS) {
      return Optional.empty();
    }
    int generation = ++generations[slot];
    var object = new GameObject((1 + generation % SALTS) * SLOTS + slot, generation, body);
    taken.set(slot);
    bySlot.put(slot, object);
    return Optional.of(object);
  }

  void remove(GameObject object) {
    object.destroy();
    taken.clear(object.slot());
    bySlot.remove(object.slot());
  }
}
