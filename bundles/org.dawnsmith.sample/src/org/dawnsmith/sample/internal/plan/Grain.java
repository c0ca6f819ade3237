package org.dawnsmith.sample.internal.plan;

import java.util.List;

/**
 * How finely a district is baked. Lengths are in metres.
 *
 * @param voxel of the finer tome, where there are occluders
 * @param patch the side of the squares in which the statics of a table share a visibility id and
 *     trees share cells; 0 gives every static an id of its own
 */
public record Grain(float voxel, float tile, float patch, int treesPerCell) {
  public static final Grain FINE = new Grain(1, 32, 0, 4);

  /** Equal for rows that share a visibility id. */
  public Object patchOf(Placed row) {
    return patch == 0 ? row.name() : List.of(index(row.pose().position().x()), stripe(row));
  }

  /** The row of patches that something stands in. */
  public int stripe(Placed placed) {
    return patch == 0 ? 0 : index(placed.pose().position().y());
  }

  private int index(float coordinate) {
    return (int) Math.floor(coordinate / patch);
  }
}
