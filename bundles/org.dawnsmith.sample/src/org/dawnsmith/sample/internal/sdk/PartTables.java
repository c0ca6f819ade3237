package org.dawnsmith.sample.internal.sdk;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.MissionPart;

/** The tables of a mission's module that describe its goals, dialogue, scenes and combat. */
final class PartTables {
  private final Map<String, LuaTable> constants = new TreeMap<>();
  private final LuaTable scenes = new LuaTable();

  PartTables() {
    table("Faction").put("NONE", 0).put("REMOVED", 1).put("HOSTILE_TO_ALL", 2);
    table("ActorCommand").put("SET_FACTION", 1);
  }

  /**
   * @param row the number of its slot among all of the mission
   */
  void add(MissionPart part, int row) {
    String key = key(part.name());
    switch (part) {
      case MissionPart.Combatant actor -> addAbilities(key, row, actor.abilities());
      case MissionPart.CombatObjective objective -> addGroups(key, row, objective.groups());
      case MissionPart.StagedScene scene -> addScene(key, row, scene);
      case MissionPart.Voice voice -> addCues(key, voice.lines());
      case MissionPart.GoalSensor sensor -> sensor.goals().forEach(goal -> addGoal(key, row, goal));
      case MissionPart.Bare bare -> {}
      case MissionPart.Occupancy monitor -> {}
    }
  }

  String sceneRows() {
    return scenes.lines();
  }

  String assignments() {
    return constants.entrySet().stream()
        .map(table -> "mission." + table.getKey() + " = " + table.getValue().lines() + "\n\n")
        .collect(Collectors.joining());
  }

  private void addAbilities(String actor, int row, List<String> abilities) {
    if (abilities.isEmpty()) {
      return;
    }
    var group = new LuaTable();
    for (String ability : abilities) {
      group.put(
          "KEY_" + Numbers.hex(References.nameHash(ability)),
          new LuaTable()
              .put("slot_row", row)
              .put("group_hash", hash(actor))
              .put("request_hash", hash(ability)));
    }
    String name = "GROUP_" + Numbers.hex(References.nameHash(actor));
    table("ActorAbility").put(actor, new LuaTable().put(name, group.lines()).lines());
  }

  private void addGroups(String objective, int row, int count) {
    var groups = new LuaTable();
    for (int group = 0; group < count; group++) {
      groups.put("GROUP_" + group, new LuaTable().put("slot_row", row).put("group_index", group));
    }
    table("TaskGroup").put(objective, groups.lines());
  }

  private void addScene(String key, int row, MissionPart.StagedScene scene) {
    String id = "scene/" + Sdk.lowerHex(References.nameHash(scene.name()));
    LuaTable fields =
        new LuaTable()
            .text("id", id)
            .put("slot", row)
            .put("config_tag", LuaTable.hex(Tag.NONE.value()))
            .put("resource_tag", LuaTable.hex(Tag.NONE.value()));
    if (!scene.inputs().isEmpty()) {
      var keys = new LuaTable();
      scene.inputs().forEach(input -> keys.add(hash(input)));
      fields.put("event_keys", keys);
      table("SceneInput").put(key, hashes(scene.inputs()));
    }
    if (!scene.outputs().isEmpty()) {
      table("SceneOutput").put(key, hashes(scene.outputs()));
    }
    scenes.put(key, fields);
    table("Scene").text(key, id);
  }

  private void addCues(String sensor, List<String> lines) {
    var cues = new LuaTable();
    var variants = new LuaTable();
    for (int cue = 0; cue < lines.size(); cue++) {
      cues.put("CUE_" + cue, cue);
      variants.put("[" + cue + "]", new LuaTable().add(LuaTable.quoted(lines.get(cue))));
    }
    table("DialogueCue").put(sensor, cues);
    table("DialogueCueVariants").put(sensor, variants.lines());
  }

  private void addGoal(String sensor, int row, MissionPart.Errand goal) {
    LuaTable fields =
        new LuaTable()
            .text("id", "directive/" + Sdk.lowerHex(References.nameHash(goal.title())))
            .put("slot_row", row)
            .put("sensor", "mission.Slot." + sensor)
            .put("name_hash", hash(goal.title()))
            .put("element", 0)
            .text("title", goal.title())
            .text("description", goal.description());
    if (goal.counted()) {
      fields.put("counter", true);
    }
    table("Directive").put(key(goal.title()), fields.lines());
  }

  private LuaTable table(String name) {
    return constants.computeIfAbsent(name, any -> new LuaTable());
  }

  private static LuaTable hashes(List<String> names) {
    var table = new LuaTable();
    names.forEach(name -> table.put(key(name), hash(name)));
    return table;
  }

  private static String hash(String name) {
    return LuaTable.hex(References.nameHash(name));
  }

  private static String key(String name) {
    return name.toUpperCase(Locale.ROOT).replace(' ', '_');
  }
}
