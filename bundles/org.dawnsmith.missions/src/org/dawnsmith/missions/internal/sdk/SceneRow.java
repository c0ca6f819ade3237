package org.dawnsmith.missions.internal.sdk;

import java.util.SortedMap;
import org.eclipse.jdt.annotation.NonNull;

/**
 * An authored scene of the mission.
 *
 * @param slot its slot of type 43
 * @param inputs the number of each by its name, as for the outputs
 */
public record SceneRow(
    int number,
    @NonNull String id,
    SlotRow slot,
    SortedMap<String, Long> inputs,
    SortedMap<String, Long> outputs)
    implements SdkRow {
  @Override
  public String key() {
    return slot.key();
  }

  @Override
  public String name() {
    return slot.name();
  }
}
