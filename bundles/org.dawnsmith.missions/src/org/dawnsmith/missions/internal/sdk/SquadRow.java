package org.dawnsmith.missions.internal.sdk;

import java.util.List;
import org.dawnsmith.core.geometry.Vec3;
import org.eclipse.jdt.annotation.NonNull;

/**
 * A squad of the mission.
 *
 * @param slot its slot of type 1
 * @param members how many kinds of member it has
 */
public record SquadRow(
    int number,
    @NonNull String id,
    SlotRow slot,
    int members,
    List<Vec3> anchors,
    boolean hasSpawnRule)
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
