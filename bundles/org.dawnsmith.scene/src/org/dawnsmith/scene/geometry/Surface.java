package org.dawnsmith.scene.geometry;

import org.dawnsmith.packages.Tag;

/**
 * Triangles with one material.
 *
 * @param indices three vertices for each triangle, counter-clockwise from the front; never change
 *     them
 * @param material may be none, or missing from the catalog
 * @param levels bit n is set if the surface is drawn at distance level n; level 0 is full detail
 */
public record Surface(Vertices vertices, int[] indices, Tag material, Pass pass, int levels) {
  /** The levels of a surface that is drawn at any distance. */
  public static final int ALL_LEVELS = 0b1111;

  /** How a surface is blended, in drawing order. */
  public enum Pass {
    OPAQUE,
    /** Decals and other surfaces that their alpha blends. */
    ALPHA,
    ADDITIVE
  }

  /** Whether the surface belongs to a level of detail. */
  public boolean isDrawnAt(int level) {
    return (levels >> level & 1) != 0;
  }

  Surface over(Vertices other) {
    return new Surface(other, indices, material, pass, levels);
  }
}
