package org.dawnsmith.simulator.internal.world;

import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.world.PlacementRow;

/**
 * An object that a placement row put there.
 *
 * @param object its number in the scene
 */
public record Authored(RunningLevel world, int object, PlacementRow row)
    implements GameObject.Body {
  @Override
  public Pose pose() {
    return world.level().scene().worldPose(object);
  }

  @Override
  public boolean isHidden() {
    return !world.isPresent(object);
  }

  /** The row's index in its table. */
  public int entryIndex() {
    return world.level().scene().rowNumber(object);
  }
}
