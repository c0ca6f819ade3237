package org.dawnsmith.occlusion.internal.format;

import java.util.List;

/**
 * A space within which nothing hides anything.
 *
 * @param objects a slice of the object runs
 * @param clusters a slice of the cluster runs; with a count of 0, its start is the only cluster
 */
public record Cell(List<Portal> portals, Slice objects, Slice clusters, GridBox box) {
  static final int SIZE = 36;

  public Cell {
    portals = List.copyOf(portals);
  }
}
