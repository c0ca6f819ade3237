package org.dawnsmith.sample.internal.tags;

import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.GamePlan;
import org.dawnsmith.sample.internal.plan.MissionPlan;
import org.dawnsmith.sample.internal.sdk.Region;
import org.dawnsmith.sample.internal.sdk.Sdk;

/** Writes a world's mission: its activity, its scenario and a registry for each state. */
final class Scenarios {
  private static final int ACTIVITY_ROOT = 0x80808AAE;
  private static final int ACTIVITY_SETTINGS = 0x80809BA3;
  private static final int BUBBLE_ROW = 0x8080924D;
  private static final int STATE = 0x8080924F;
  private static final int OBJECT_ROW = 0x80809260;

  private final Shelf shelf;
  private final SharedAssets assets;
  private final Keys keys;
  private final GamePlan world;
  private final List<Region> regions = new ArrayList<>();

  Scenarios(Shelf shelf, SharedAssets assets, Keys keys, GamePlan world) {
    this.shelf = shelf;
    this.assets = assets;
    this.keys = keys;
    this.world = world;
  }

  /**
   * @param strings the container of the titles, by the hashes of the names
   * @return the tags that were written, as the SDK describes them
   */
  Sdk add(Tag strings) {
    MissionPlan mission = world.mission();
    var tag =
        new TagEditor(0x88)
            .put32(0x08, References.nameHash(mission.name()))
            .put32(0x20, References.nameHash(world.home().name()))
            .put(0x28, strings)
            .put(0x38, Maps.nameIndex(shelf));
    Rows bubbles = tag.appendArray(0x50, BUBBLE_ROW, world.home().districts().size(), 0x18);
    for (int i = 0; i < bubbles.count(); i++) {
      putBubble(tag, bubbles.offset(i), i);
    }
    tag.putPointer(0x30, TagEncodings.strings(tag, List.of(world.home().name(), mission.name())));
    Tag scenario =
        shelf.name(shelf.addRoot(Classes.SCENARIO, tag), mission.name() + ":scenario_client");
    var activity =
        new TagEditor(0x48)
            .put(0x40, scenario)
            .put(0x44, shelf.add(ACTIVITY_SETTINGS, new TagEditor(0x18)));
    Tag root = shelf.name(shelf.addRoot(ACTIVITY_ROOT, activity), mission.name());
    return new Sdk(mission, root, scenario, regions);
  }

  private void putBubble(TagEditor tag, int bubble, int ordinal) {
    String name = world.home().districts().get(ordinal).name();
    int hash = References.nameHash(name);
    tag.put32(bubble, hash);
    TagEncodings.array(
        tag,
        bubble + 8,
        STATE,
        0x4C,
        world.mission().states().getOrDefault(name, List.of()),
        (row, state) ->
            TagEncodings.layers(tag, row + 0x20, Maps.layersOf(world.home(), ordinal))
                .put8(row, 1)
                .put32(row + 0x04, References.nameHash(state.name()))
                .put32(row + 0x1C, ordinal)
                .put32(row + 0x40, hash)
                .put(row + 0x44, entry(state, ordinal)));
  }

  private Tag entry(MissionPlan.State state, int bubble) {
    var slots = new Slots(shelf, assets, keys, state, bubble);
    Tag object = slots.add(world.home().name());
    Tag registry =
        shelf.addRoot(
            Classes.REGISTRY, new TagEditor(0x38).appendTags(0x08, OBJECT_ROW, List.of(object)));
    var entry = new TagEditor(0x18).put32(0x10, bubble).put(0x14, registry);
    Tag written =
        shelf.add(
            Classes.STATE_ENTRY,
            entry.putPointer(0x08, TagEncodings.strings(entry, List.of(state.name()))));
    int ordinal = (int) regions.stream().filter(region -> region.bubble() == bubble).count();
    regions.add(new Region(state, bubble, ordinal, written, object, slots.declared()));
    return written;
  }
}
