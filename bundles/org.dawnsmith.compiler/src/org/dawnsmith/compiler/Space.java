package org.dawnsmith.compiler;

import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.world.PlacementRow;
import org.eclipse.jdt.annotation.Nullable;

/**
 * One place where a row shows in the world.
 *
 * @param pose maps the row's own space to the world
 * @param owner the editable row that gives that pose, if one does
 */
public record Space(Pose pose, @Nullable RowKey owner) {
  public static final Space WORLD = new Space(Pose.IDENTITY, null);

  /** The space of what a row of a placement table places. */
  public static Space of(PlacementRow row) {
    return new Space(row.pose(), RowKey.of(row));
  }
}
