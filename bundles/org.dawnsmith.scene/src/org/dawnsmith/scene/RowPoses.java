package org.dawnsmith.scene;

import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Catalog;

/**
 * Reads the pose of one row again, for {@link PayloadContext#posesIn}. It lives as long as the
 * scene, so it should hold no tag's bytes.
 */
@FunctionalInterface
public interface RowPoses {
  /**
   * The row's pose after a change of the game; empty if more than its pose has changed, which has
   * the whole payload read again.
   */
  Optional<Pose> follow(Catalog before, Catalog after, int row);
}
