package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.packages.world.TriggerRow;
import org.dawnsmith.sample.internal.plan.MissionPlan;
import org.dawnsmith.sample.internal.plan.Placed;
import org.dawnsmith.sample.internal.sdk.Region.Slot;

/** Writes the mission object of one state: its slots, and the configs that fill them. */
final class Slots {
  private static final int OBJECT = 0x80809462;
  private static final int SLOT = 0x80809B3A;
  private static final int BLOCK = 0x80809464;
  private static final int SET_ROW = 0x80809466;
  private static final int SET = 0x80809468;
  private static final int LINK_ROW = 0x80809B13;
  private static final int LINK = 0x80809B14;
  private static final int OBJECT_INSTANCE = 0x80809927;
  private static final int OBJECT_DESCRIPTOR = 0x80809928;
  private static final int VOLUME_INSTANCE = 0x808099C8;
  private static final int VOLUME_DEFINITION = 0x808099C9;
  private static final int VOLUME_ROW = 0x808099D0;
  private static final int HULL_VERTEX = 0x80800094;
  private static final int HULL_TRIANGLE = 0x80809B92;
  private static final int SQUAD_SLOT = 1;
  private static final int OBJECT_SLOT = 4;
  private static final int PLAYER_TRIGGER_SLOT = 31;
  private static final int VOLUME_SLOT = 60;

  /** Bounds must hold the hull, so this is how far an editor can pull them in. */
  private static final float BOUNDS_MARGIN = 0.5f;

  private final Shelf shelf;
  private final SharedAssets assets;
  private final Keys keys;
  private final MissionPlan.State state;
  private final int bubble;
  private final int registryKey;
  private final List<Slot> slots = new ArrayList<>();

  Slots(Shelf shelf, SharedAssets assets, Keys keys, MissionPlan.State state, int bubble) {
    this.shelf = shelf;
    this.assets = assets;
    this.keys = keys;
    this.state = state;
    this.bubble = bubble;
    registryKey = References.nameHash(state.name());
  }

  Tag add(String mapName) {
    var links = new ArrayList<Tag>();
    state.objects().forEach(object -> links.add(link(objectConfig(object))));
    state.triggers().forEach(trigger -> links.add(link(volumeConfig(trigger))));
    state.squads().forEach(squad -> declare(SQUAD_SLOT, squad.name()));
    state.parts().forEach(part -> declare(part.type(), part.name()));
    List<Tag> sets =
        List.of(
            shelf.add(
                SET,
                new TagEditor(0x20)
                    .put(0x08, PlacementTable.ofProps(shelf, assets, state.props(), keys))),
            shelf.add(
                SET, new TagEditor(0x20).put(0x08, Tag.NONE).appendTags(0x10, LINK_ROW, links)));

    var object =
        new TagEditor(0x50)
            .put32(0x08, References.nameHash(mapName))
            .put32(0x0C, registryKey)
            .put32(0x30, -1);
    TagEncodings.array(
        object,
        0x20,
        SLOT,
        8,
        slots,
        (row, slot) ->
            object.put32(row, slot.type()).put32(row + 4, References.nameHash(slot.name())));
    int block = object.appendArray(0x38, BLOCK, 1, 0x18).start();
    object
        .put32(block, bubble)
        .put32(block + 4, References.NO_NAME)
        .appendTags(block + 8, SET_ROW, sets);
    TagEncodings.strings(object, slots.stream().map(Slot::name).toList());
    return shelf.add(OBJECT, object);
  }

  List<Slot> declared() {
    return List.copyOf(slots);
  }

  private int declare(int type, String name) {
    slots.add(new Slot(type, name));
    return slots.size() - 1;
  }

  private Tag link(Config config) {
    var link = new TagEditor(0x50).put(0x0C, config.add());
    config.referToInstance(link, 0x10);
    return shelf.add(LINK, link);
  }

  private Config objectConfig(Placed object) {
    Tag entity = assets.entity(object.model());
    var config = new Config(shelf, assets, OBJECT_INSTANCE, 0x450, OBJECT_DESCRIPTOR, 0x98);
    int at = config.definition();
    TagEditor tag =
        config
            .tag()
            .put32(at + 0x30, registryKey)
            .put16(at + 0x34, OBJECT_SLOT)
            .put16(at + 0x36, declare(OBJECT_SLOT, object.name()))
            .put32(at + 0x38, bubble)
            .put64(at + 0x44, -1);
    int row = tag.appendArray(at + 0x58, Classes.PLACEMENT_ROW, 1, PlacementRow.SIZE).start();
    PlacementTable.putRow(tag, row, object.name(), entity, object.pose());
    keys.note(object.name(), shelf.next(), LayoutIds.SLOT_PLACEMENT, row);
    return config;
  }

  private Config volumeConfig(MissionPlan.Trigger trigger) {
    declare(PLAYER_TRIGGER_SLOT, trigger.slotName());
    String name = trigger.volumeName();
    int slot = declare(VOLUME_SLOT, name);
    var config = new Config(shelf, assets, VOLUME_INSTANCE, 0x950, VOLUME_DEFINITION, 0x60);
    int at = config.definition();
    TagEditor tag =
        config
            .tag()
            .put32(at + 0x18, registryKey)
            .put8(at + 0x1C, VOLUME_SLOT)
            .put16(at + 0x1E, slot);
    int row = tag.appendArray(at + 0x38, VOLUME_ROW, 1, TriggerRow.SIZE).start();
    Box volume = trigger.volume();
    tag.put32(row + 0x0C, registryKey)
        .put8(row + 0x10, VOLUME_SLOT)
        .put16(row + 0x12, slot)
        .put(row + TriggerRow.BOUNDS, volume.grownBy(BOUNDS_MARGIN))
        .putFloat(row + 0xF0, volume.size().z())
        .put8(row + 0x11C, 1);
    PlacementTable.putRow(tag, row + 0x20, "", Tag.NONE, Pose.IDENTITY);
    TagEncodings.array(
        tag,
        row + 0xD0,
        HULL_VERTEX,
        16,
        Stream.of(0, 1, 3, 2).map(volume::corner).toList(),
        (vertex, corner) -> tag.put(vertex, corner));
    tag.put(
        tag.appendArray(row + 0xE0, HULL_TRIANGLE, 2, 3).start(), new byte[] {0, 1, 2, 0, 2, 3});
    keys.note(name, shelf.next(), LayoutIds.TRIGGER_VOLUME, row);
    return config;
  }
}
