package org.dawnsmith.bench;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntFunction;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.lua.internal.api.MissionApi;
import org.dawnsmith.packages.GameFiles;

/** A controller and a generated SDK of the sizes that real missions have. */
record LargeMission(GameFiles game, Path project, Path controller, String text) {
  private static final int CONTROLLER_SIZE = 100 << 10;
  private static final int BEHAVIOURS_SIZE = 25 << 20;
  private static final int SLOTS = 4500;
  private static final String STEP =
      """
      -- Step %1$d: wait for the trigger, then show the object and move on.
      function steps.step_%1$d(context, state, event)
        local trigger = context:slot(Slot.SLOT_%2$d)
        if event.slot ~= nil and event.slot.id == Slot.SLOT_%2$d and state.phase == %1$d then
          context:slot(Slot.SLOT_%3$d):set_object_active{ active = true }
          context:set_variable("step.%1$d", (state:variable("step.%1$d") or 0) + 1)
          for _, delay in ipairs({ 500, 1500, 4000 }) do
            context:start_timer("hint." .. delay, delay * 2)
          end
          trigger:disarm_trigger()
        else
          trigger:fire_trigger()
        end
      end

      """;

  static LargeMission write(Path folder) {
    GameFiles game = GameFiles.in(folder.resolve("game"));
    Path sdk = game.sunrise().resolve("sdk/lua");
    write(sdk.resolve(MissionApi.FILE), MissionApi.builtInJson());
    write(sdk.resolve("missions.lua"), "return { LARGE = 'missions.large_80a00001' }");
    write(sdk.resolve("missions/large_80a00001.lua"), module());
    write(
        sdk.resolve("sunrise/behaviors.lua"),
        "return {\n" + fill(BEHAVIOURS_SIZE, i -> "{ row = " + i + " },\n") + "}");
    String text =
        """
        local missions = require("missions")
        local mission = require(missions.LARGE)
        local Slot = mission.Slot
        local steps = {}

        """
            + fill(CONTROLLER_SIZE, i -> String.format(Locale.ROOT, STEP, i, 2 * i, 2 * i + 1))
            + "return { on_event_player_trigger = steps.step_0 }\n";
    Path project = folder.resolve("project");
    return new LargeMission(
        game, project, write(project.resolve("scripts/large/large.lua"), text), text);
  }

  private static String module() {
    var rows = new StringBuilder();
    var constants = new StringBuilder();
    for (int i = 0; i < SLOTS; i++) {
      int type = i % 2 == 0 ? 31 : 4;
      String id = String.format(Locale.ROOT, "\"slot/80a00002/000000/%04x/%04x\"", i, type);
      rows.append(
          String.format(
              Locale.ROOT,
              "  SLOT_%d = { id = %s, name = \"slot_%1$d\", index = %1$d, type = %d, component_class = 0x80809927, sense_schema = 0x80809928, auth_schema = 0x80809929 },\n",
              i,
              id,
              type));
      constants.append("  SLOT_" + i + " = " + id + ",\n");
    }
    return "local mission = { tag = 0x80A00001, slots = {\n"
        + rows
        + "} }\nmission.Slot = {\n"
        + constants
        + "}\nreturn mission\n";
  }

  private static String fill(int size, IntFunction<String> piece) {
    var text = new StringBuilder();
    for (int i = 0; text.length() < size; i++) {
      text.append(piece.apply(i));
    }
    return text.toString();
  }

  private static Path write(Path file, String text) {
    SafeFiles.LOCAL.replace(file, text.getBytes(StandardCharsets.UTF_8));
    return file;
  }
}
