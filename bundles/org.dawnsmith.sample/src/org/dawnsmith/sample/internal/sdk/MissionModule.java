package org.dawnsmith.sample.internal.sdk;

import java.util.List;
import java.util.Locale;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.MissionPart;
import org.dawnsmith.sample.internal.plan.MissionPlan;

/** The generated module of one scenario: its rows, then the constants that scripts use. */
final class MissionModule {
  private final Tag scenario;
  private final LuaTable states = new LuaTable();
  private final LuaTable slots = new LuaTable();
  private final LuaTable squads = new LuaTable();
  private final LuaTable volumes = new LuaTable();
  private final LuaTable stateConstants = new LuaTable();
  private final LuaTable slotConstants = new LuaTable();
  private final LuaTable squadConstants = new LuaTable();
  private final PartTables parts = new PartTables();
  private int slotRows;

  MissionModule(Tag scenario, List<Region> regions) {
    this.scenario = scenario;
    for (Region region : regions) {
      addState(region);
      region.state().squads().forEach(squad -> addSquad(region, squad));
      region.state().triggers().forEach(trigger -> addVolume(region, trigger));
      for (MissionPart part : region.state().parts()) {
        parts.add(part, slotRows + region.indexOf(part.name()) + 1);
      }
      for (int index = 0; index < region.slots().size(); index++) {
        addSlot(region, index);
      }
    }
  }

  static String stateKey(Tag scenario, Region region) {
    return String.format(
        Locale.ROOT,
        "STATE_%s_%04X_%04X_%s",
        scenario,
        region.bubble(),
        region.ordinal(),
        region.entry());
  }

  String text(String name) {
    LuaTable mission =
        new LuaTable()
            .text("name", name)
            .text("id", "scenario/" + Sdk.lowerHex(scenario.value()))
            .put("tag", LuaTable.hex(scenario.value()))
            .put("states", states.lines())
            .put("slots", slots.lines())
            .put("squads", squads.lines())
            .put("scenes", parts.sceneRows())
            .put("tasks", "{}");
    return """
        local sdk = require("sunrise.activity_sdk")

        local mission = %s

        mission.State = %s

        mission.Slot = %s

        mission.Squad = %s

        %smission.trigger_volumes = %s

        return mission
        """
        .formatted(
            mission.lines(),
            stateConstants.lines(),
            slotConstants.lines(),
            squadConstants.lines(),
            parts.assignments(),
            volumes.lines());
  }

  private void addState(Region region) {
    String key = stateKey(scenario, region);
    int index = region.sliceSet() + region.ordinal();
    states.put(
        key,
        new LuaTable()
            .text("id", "state/" + Sdk.lowerHex(region.entry().value()))
            .put("ordinal", region.ordinal())
            .put("slice_set_index", region.sliceSet())
            .put("region_index", index)
            .put("hash", nameHash(region))
            .put("value", index));
    stateConstants.put(key, index);
  }

  private void addSlot(Region region, int index) {
    Region.Slot slot = region.slots().get(index);
    String key = slot.name().toUpperCase(Locale.ROOT);
    slots.put(
        key,
        new LuaTable()
            .text("id", region.slotId(index))
            .text("name", slot.name())
            .put("index", index)
            .put("type", slot.type())
            .put("component_class", 0)
            .put("sense_schema", 0)
            .put("auth_schema", 0));
    slotConstants.text(key, region.slotId(index));
    slotRows++;
  }

  private void addSquad(Region region, MissionPlan.Squad squad) {
    int index = region.indexOf(squad.name());
    String id = String.format(Locale.ROOT, "squad/%08x/%04x", region.object().value(), index);
    var anchors = new LuaTable();
    for (int point = 0; point < squad.anchors().size(); point++) {
      anchors.add(LuaTable.of(squad.anchors().get(point)).put("point", point));
    }
    var members = new LuaTable();
    for (int member = 0; member < squad.members(); member++) {
      members.add(
          new LuaTable()
              .put("actor_class", member)
              .put("behavior_config", 0)
              .put("default_faction", 0));
    }
    String key = squad.name().toUpperCase(Locale.ROOT);
    squads.put(
        key,
        new LuaTable()
            .text("id", id)
            .put("slot", slotRows + index + 1)
            .put("spawner_config", 0)
            .put("spawn_rule_config", 0)
            .put("members", members.lines())
            .put("anchors", anchors.lines())
            .lines());
    squadConstants.text(key, id);
  }

  private void addVolume(Region region, MissionPlan.Trigger trigger) {
    int index = region.indexOf(trigger.volumeName());
    var names =
        new LuaTable()
            .add(LuaTable.quoted(trigger.volumeName()))
            .add(LuaTable.quoted(trigger.slotName()));
    for (MissionPart part : region.state().parts()) {
      if (part instanceof MissionPart.Occupancy monitor
          && monitor.volume().equals(trigger.volumeName())) {
        names.add(LuaTable.quoted(monitor.name()));
      }
    }
    volumes.add(
        new LuaTable()
            .put("names", names)
            .put("registry_key", nameHash(region))
            .put("slot_type", region.slots().get(index).type())
            .put("slot_index", index)
            .put("position", LuaTable.of(Vec3.ZERO))
            .put("minimum", LuaTable.of(trigger.volume().min()))
            .put("maximum", LuaTable.of(trigger.volume().max()))
            .put("shape_tag", LuaTable.hex(Tag.NONE.value()))
            .put("shape_index", 0)
            .put("active", 1)
            .lines());
  }

  /** Also the registry key of the state's object. */
  private static String nameHash(Region region) {
    return LuaTable.hex(References.nameHash(region.state().name()));
  }
}
