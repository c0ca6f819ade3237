package org.dawnsmith.occlusion.internal.format;

/** A cell of the tile in a slot; also the target of a portal. */
public record CellId(int slot, int cell) {
  private static final int NO_CELL = 0xFFFF;

  /** The target of a portal that leaves the tome. */
  public static final CellId OUTSIDE = new CellId(Portal.SLOT_MASK, NO_CELL);

  /** The target of a cluster portal, which keeps the cluster where others keep the slot. */
  public static CellId ofCluster(int cluster) {
    return new CellId(cluster, NO_CELL);
  }
}
