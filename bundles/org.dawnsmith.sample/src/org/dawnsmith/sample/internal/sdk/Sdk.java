package org.dawnsmith.sample.internal.sdk;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.plan.MissionPlan;

/** The {@code sdk/lua} folder of a game with one mission. */
public record Sdk(MissionPlan mission, Tag activity, Tag scenario, List<Region> regions) {
  private static final String HEADER = "-- Generated from the installed packages. Do not edit.\n";

  static String lowerHex(int value) {
    return HexFormat.of().toHexDigits(value);
  }

  /** The key in {@code mission.states} of the state with that name in the plan. */
  public String stateKey(String name) {
    return MissionModule.stateKey(
        scenario,
        regions.stream()
            .filter(region -> region.state().name().equals(name))
            .findFirst()
            .orElseThrow());
  }

  public void writeTo(GameFiles game) {
    Path root = game.sunrise().resolve("sdk/lua");
    String missionModule = "missions." + mission.name() + "_" + lowerHex(scenario.value());
    String activityModule =
        "activities." + mission.name() + "_" + lowerHex(References.nameHash(mission.name()));
    String rows = new MissionModule(scenario, regions).text(mission.name());
    var api = new ApiFiles();
    Map.of(
            "missions",
            index(missionModule),
            "activities",
            index(activityModule),
            missionModule,
            rows,
            activityModule,
            activity(missionModule),
            "sunrise.activity_sdk",
            api.enumsModule())
        .forEach(
            (name, text) -> write(root.resolve(name.replace('.', '/') + ".lua"), HEADER + text));
    write(root.resolve(MissionApi.FILE), api.json());
    write(root.resolve("manifest.json"), manifest(rows));
  }

  private String index(String module) {
    return "return "
        + new LuaTable().text(mission.name().toUpperCase(Locale.ROOT), module).lines()
        + "\n";
  }

  private String activity(String missionModule) {
    int hash = References.nameHash(mission.name());
    LuaTable row =
        new LuaTable()
            .text("name", mission.name())
            .text("display_name", mission.title())
            .text("id", "act/0001/" + lowerHex(hash))
            .put("index", 1)
            .put("definition_hash", LuaTable.hex(hash))
            .put("activity_root_tag", LuaTable.hex(activity.value()))
            .put("scenario_tag", LuaTable.hex(scenario.value()))
            .put("matchmaking_config_tag", LuaTable.hex(Tag.NONE.value()))
            .put("mission", "require(" + LuaTable.quoted(missionModule) + ")");
    return "local activity = " + row.lines() + "\n\nreturn activity\n";
  }

  private static String manifest(String rows) {
    return """
        {
          "schema": "sunrise-activity-sdk-lua",
          "format_version": 1,
          "sdk_build_id": "sha256:%s",
          "counts": { "activities": 1, "missions": 1 }
        }
        """
        .formatted(
            Sha256.of(rows.getBytes(StandardCharsets.UTF_8)).toString().toLowerCase(Locale.ROOT));
  }

  private static void write(Path file, String text) {
    SafeFiles.LOCAL.replace(file, text.getBytes(StandardCharsets.UTF_8));
  }
}
