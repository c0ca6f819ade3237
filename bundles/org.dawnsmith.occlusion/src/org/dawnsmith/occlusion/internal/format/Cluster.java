package org.dawnsmith.occlusion.internal.format;

import java.util.List;

/** A group of cells. The game indexes tables of its own by cluster number. */
public record Cluster(List<Portal> portals, GridBox box) {
  static final int SIZE = 20;

  public Cluster {
    portals = List.copyOf(portals);
  }
}
