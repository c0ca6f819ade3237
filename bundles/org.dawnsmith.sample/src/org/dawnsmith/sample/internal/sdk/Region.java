package org.dawnsmith.sample.internal.sdk;

import java.util.List;
import java.util.Locale;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.plan.MissionPlan;

/**
 * A state of the mission as it was written.
 *
 * @param ordinal its place among the states of its bubble
 * @param object the tag that declares its slots
 */
public record Region(
    MissionPlan.State state, int bubble, int ordinal, Tag entry, Tag object, List<Slot> slots) {
  private static final int REGIONS_PER_BUBBLE = 8;

  /** Its index is its place in the list of its region. */
  public record Slot(int type, String name) {}

  int sliceSet() {
    return REGIONS_PER_BUBBLE * bubble;
  }

  int indexOf(String slotName) {
    return slots.stream().map(Slot::name).toList().indexOf(slotName);
  }

  String slotId(int index) {
    return String.format(
        Locale.ROOT, "slot/%08x/%06x/%04x/%04x", object.value(), 0, index, slots.get(index).type());
  }
}
