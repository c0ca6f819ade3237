package org.dawnsmith.layouts.internal;

import java.util.List;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.SlotDescriptor;

/** A placement row inside the config of a mission's object slot. */
public final class SlotPlacementLayout extends PlacementLayout {
  @Override
  protected List<Rows> arrays(TagData source) {
    return SlotDescriptor.in(source).stream()
        .map(SlotDescriptor::rows)
        .filter(rows -> !rows.isEmpty())
        .map(rows -> new Rows(rows.getFirst().offset(), rows.size(), PlacementRow.SIZE))
        .distinct()
        .toList();
  }
}
