package org.dawnsmith.live.questions;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.packages.Tag;

/**
 * What the game knows of one object.
 *
 * @param table the placement table that it came from; none if it was spawned
 * @param children attached objects, as of the game's last scan
 * @param models those of its last captured pose
 * @param datum the game's own record of it, raw; empty if that was unreadable
 */
public record ObjectDetails(
    boolean isSpawned,
    long identity,
    Tag table,
    int entry,
    Tag entity,
    OptionalInt datumFlags,
    OptionalInt parent,
    Optional<Ancestry> ancestry,
    Optional<Pose> pose,
    List<ObjectId> children,
    boolean hasMoreChildren,
    List<Tag> models,
    byte[] datum) {
  /**
   * What an object inherits from those that it is attached to.
   *
   * @param root the handle of the topmost
   * @param chainFlags the datum flags of the object and all its ancestors together
   */
  public record Ancestry(int root, int rootFlags, int chainFlags, boolean isPlacedAndNotHidden) {}
}
