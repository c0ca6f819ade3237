package org.dawnsmith.lua.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.FileGuard;
import org.dawnsmith.core.internal.SafeFiles;

/** The first text of a mission's controller. */
public final class NewController {
  private static final String PROGRAM =
      """
      local program = {}
      %s
      -- Runs once, when the mission first starts.
      function program.on_start(context, state)
        context:set_phase(1)
      end

      -- Runs instead of on_start after a reload, which keeps variables, timers and the phase.
      function program.on_load(context, state)
      end

      -- Arm a trigger in on_event_region_changed with context:slot(id):fire_trigger(),
      -- and compare event.slot.id with its id here.
      function program.on_event_player_trigger(context, state, event)
      end

      return program
      """;

  private NewController() {}

  /**
   * Writes a controller that starts the activity in its first state.
   *
   * @throws Refusal if the activity has one in the project already
   */
  public static Path write(Scripts scripts, Path project, Activity activity) {
    Path file = FileGuard.inside(project, ScriptPaths.controller(activity.stem()));
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw Refusal.in(file, "the mission has this controller already");
    }
    Optional<SdkMission> mission = scripts.mission(activity.scenario());
    String title =
        (activity.title().isBlank() ? activity.stem() : activity.title())
            .replaceAll("\\p{Cntrl}", " ");
    String text =
        "-- "
            + title
            + "\n"
            + mission
                .map(
                    found ->
                        "local missions = require(\"missions\")\nlocal mission = require(missions."
                            + found.key()
                            + ")\nlocal Slot = mission.Slot\n")
                .orElse("")
            + "\n"
            + PROGRAM.formatted(
                mission
                    .flatMap(found -> found.states().stream().findFirst())
                    .map(state -> "\nprogram.initial_state = mission.states." + state + "\n")
                    .orElse(""));
    SafeFiles.LOCAL.replace(file, text.getBytes(StandardCharsets.UTF_8));
    return file;
  }
}
