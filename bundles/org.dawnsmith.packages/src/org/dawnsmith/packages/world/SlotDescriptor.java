package org.dawnsmith.packages.world;

import java.util.List;
import java.util.stream.IntStream;
import org.dawnsmith.packages.TagData;

/** The definition of a mission's object slot inside a config, with the placements that it holds. */
public record SlotDescriptor(TagData config, int offset) {
  private static final int INSTANCE_CLASS = 0x80809927;
  private static final int SIZE = 0x68;
  private static final int OBJECT_SLOT = 4;

  /** Every object slot that a config defines. */
  public static List<SlotDescriptor> in(TagData config) {
    return IntStream.iterate(0, at -> config.has(at, SIZE), at -> at + 4)
        .filter(
            at ->
                config.i32(at + 4) == INSTANCE_CLASS
                    && config.u16(at + 0x34) == OBJECT_SLOT
                    && leadsToInstance(config, at))
        .mapToObj(at -> new SlotDescriptor(config, at))
        .toList();
  }

  /** With {@link #slotIndex}, names the mission's slot that this describes. */
  public int registryKey() {
    return config.i32(offset + 0x30);
  }

  /** The slot's number under its {@link #registryKey}. */
  public int slotIndex() {
    return config.u16(offset + 0x36);
  }

  /** What the slot places. */
  public List<PlacementRow> rows() {
    return PlacementRow.inArray(config, offset + 0x58);
  }

  private static boolean leadsToInstance(TagData config, int at) {
    int instance = References.local(config, at, INSTANCE_CLASS).orElse(0);
    return instance >= 4 && config.classAt(instance) == INSTANCE_CLASS;
  }
}
