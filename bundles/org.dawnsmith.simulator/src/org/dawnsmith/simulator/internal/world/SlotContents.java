package org.dawnsmith.simulator.internal.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.SlotDescriptor;
import org.dawnsmith.packages.world.TriggerRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;

/** The objects of a scene that fill each slot of its mission: placements and trigger volumes. */
final class SlotContents {
  private final Scene scene;
  private final Map<Slot, List<Integer>> objects = new HashMap<>();
  private final Map<RowStart, RowKey> scripted = new HashMap<>();

  private record RowStart(Tag source, int offset) {}

  SlotContents(Level level) {
    scene = level.scene();
    Registry declared = Registry.installed();
    var sources = new LinkedHashSet<Tag>();
    for (int object : level.ofKind(ObjectKind.PLACEMENT, ObjectKind.TRIGGER).toArray()) {
      if (scene.key(object).orElse(null) instanceof RowKey key
          && declared.traits(key).isScripted()) {
        scripted.put(new RowStart(key.source(), key.offset()), key);
        sources.add(key.source());
      }
    }
    sources.forEach(this::read);
  }

  List<Integer> of(Slot slot) {
    return objects.getOrDefault(slot, List.of());
  }

  private void read(Tag tag) {
    TagData config = scene.catalog().read(tag);
    try {
      for (SlotDescriptor slot : SlotDescriptor.in(config)) {
        for (PlacementRow row : slot.rows()) {
          add(new Slot(slot.registryKey(), slot.slotIndex()), new RowStart(tag, row.offset()));
        }
      }
      for (TriggerRow row : TriggerRow.in(config)) {
        add(new Slot(row.registryKey(), row.slotIndex()), new RowStart(tag, row.offset()));
      }
    } catch (Refusal malformed) {
      // The scene lists it among its problems, and its remaining slots show nothing.
    }
  }

  private void add(Slot slot, RowStart row) {
    if (!(scripted.get(row) instanceof RowKey key)) {
      return;
    }
    for (int object : scene.find(key)) {
      objects.computeIfAbsent(slot, any -> new ArrayList<>()).add(object);
    }
  }
}
