package org.dawnsmith.missions.internal.host;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.missions.internal.MissionFacts;
import org.dawnsmith.missions.internal.lua.LuaState;
import org.dawnsmith.missions.internal.lua.LuaTableCopy;
import org.dawnsmith.missions.internal.sdk.MissionSdk;
import org.dawnsmith.missions.internal.sdk.SceneRow;
import org.dawnsmith.missions.internal.sdk.SdkRow;
import org.dawnsmith.missions.internal.sdk.SlotRow;
import org.dawnsmith.missions.internal.sdk.SquadRow;
import org.dawnsmith.missions.internal.trace.SourceLine;
import org.dawnsmith.missions.internal.trace.Tracer;

/** Answers what the Lua side of the API asks: rows of the SDK, and what the client has reported. */
final class ScriptServices {
  private final MissionFacts facts;
  private final MissionSdk sdk;
  private final ReportedLevels levels;
  private final Tracer trace;
  private final Set<String> slotsLookedUp = new HashSet<>();

  ScriptServices(MissionFacts facts, ReportedLevels levels, Tracer trace) {
    this.trace = trace;
    this.facts = facts;
    this.levels = levels;
    sdk = facts.sdk();
  }

  Set<String> slotsLookedUp() {
    return Collections.unmodifiableSet(slotsLookedUp);
  }

  /**
   * @param modId of the controller, whose settings the script reads
   */
  Map<String, Object> host(Optional<String> modId) {
    var host = new HashMap<String, Object>();
    host.put("activity", sdk.activity().row());
    host.put(
        "note_lookup", (LuaState.Service) key -> key.map(Object::toString).map(slotsLookedUp::add));
    host.put(
        "warn",
        (LuaState.Service) warning -> warning.map(LuaTableCopy.class::cast).map(this::warn));
    host.put("sdk_build_id", sdk.buildId());
    host.put("role", facts.options().publicActivity() ? "public" : "private");
    host.put("player_key", facts.playerKey());
    host.put(
        "sizes",
        Map.of(
            "slots", sdk.slots().all().size(),
            "squads", sdk.squads().all().size(),
            "scenes", sdk.scenes().all().size()));
    Map.<String, LuaState.Service>of(
            "slot", selector -> selector.flatMap(sdk.slots()::select).map(this::slot),
            "squad", selector -> selector.flatMap(sdk.squads()::select).map(this::squad),
            "scene", selector -> selector.flatMap(sdk.scenes()::select).map(ScriptServices::scene),
            "owner", key -> key.map(name -> sdk.slot(name.toString()).objectTag()),
            "census", key -> key.flatMap(name -> levels.census(name.toString())),
            "ghost_link", key -> key.flatMap(name -> levels.ghostLink(name.toString())),
            "applied", pair -> pair.map(LuaTableCopy.class::cast).map(this::isApplied),
            "sequences", key -> key.flatMap(name -> facts.sequencesOf(sdk.slot(name.toString()))),
            "peers", nothing -> Optional.of(levels.peers()),
            "setting",
                key ->
                    modId.flatMap(mod -> facts.options().setting(mod, key.orElse("").toString())))
        .forEach(host::put);
    return host;
  }

  private boolean warn(LuaTableCopy warning) {
    trace.warn(warning.text("text"), SourceLine.in(warning));
    return true;
  }

  private boolean isApplied(LuaTableCopy deviceAndChannel) {
    List<String> names = deviceAndChannel.list(String.class);
    return levels.isApplied(names.get(0), names.get(1));
  }

  private Map<String, Object> slot(SlotRow slot) {
    LuaTableCopy details = sdk.details(slot);
    Map<String, Object> members = details.named();
    members.keySet().removeAll(List.of("index", "type", "unresourced"));
    members.putAll(identity(slot));
    members.put("object_id", String.format(Locale.ROOT, "object/%08x", slot.objectTag()));
    members.put("object_tag", slot.objectTag());
    members.put("registry_key", facts.registryKey(slot));
    members.put("slot_index", slot.index());
    members.put("slot_type", slot.type());
    members.put("sense_schema_id", details.integer("sense_schema"));
    members.put("auth_schema_id", details.integer("auth_schema"));
    members.put("flags", 0);
    String squad =
        slot.type() == SlotRow.ACTOR ? sdk.squadOf(slot).map(SquadRow::key).orElse("") : "";
    return Map.of("key", slot.key(), "members", members, "squad", squad);
  }

  private Map<String, Object> squad(SquadRow squad) {
    var members = new HashMap<>(identity(squad));
    members.put("member_count", squad.members());
    members.put("default_counts", facts.defaultCounts(squad));
    return Map.of(
        "key", squad.key(),
        "members", members,
        "counts", facts.defaultCounts(squad),
        "anchors",
            squad.anchors().stream()
                .map(at -> Map.of("x", (double) at.x(), "y", (double) at.y(), "z", (double) at.z()))
                .toList());
  }

  private static Map<String, Object> scene(SceneRow scene) {
    return Map.of("key", scene.key(), "members", Map.of("row", scene.number(), "id", scene.id()));
  }

  private static Map<String, Object> identity(SdkRow row) {
    return Map.of("row", row.number(), "id", row.id(), "name", row.name());
  }
}
