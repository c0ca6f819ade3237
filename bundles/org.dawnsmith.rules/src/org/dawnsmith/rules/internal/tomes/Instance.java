package org.dawnsmith.rules.internal.tomes;

import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.PlacementRow;

/** One row of an instance table, under one of the installed rows that place the table. */
record Instance(Tag list, int placementOffset, Tag table, int row) {
  Instance(PlacementRow placement, Tag table, int row) {
    this(placement.source().tag(), placement.offset(), table, row);
  }
}
