package org.dawnsmith.sample.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.sample.internal.sdk.Sdk;

/** The controller of the sample project's mission. */
final class SampleScript {
  private static final String TEXT =
      """
      -- Oil for the Lamp: come ashore, fetch the oil from the market and take it to the lighthouse.
      -- Ctrl+click a slot or the spawn set to see it in the map.
      local missions = require("missions")
      local mission = require(missions.LAMP_OIL)
      local Slot = mission.Slot

      local ARRIVAL = mission.states.%s
      local DELIVERY = mission.states.%s
      local HINT_DELAY_MS = 3000

      local Phase = { ASHORE = 1, FETCHING = 2, CARRYING = 3, DONE = 4 }

      local program = {
        initial_state = { region_index = ARRIVAL.region_index, spawn_set_hash = 0x%s },
      }

      --- Whether an event came from the slot with that id.
      local function is_from(event, id)
        return event.slot ~= nil and event.slot.id == id
      end

      --- Arms the trigger that ends the current phase. A trigger is silent until it is armed.
      local function arm(context, state)
        if state.phase == Phase.ASHORE then
          context:slot(Slot.PT_PIER):fire_trigger()
        elseif state.phase == Phase.FETCHING then
          context:slot(Slot.PT_MARKET):fire_trigger()
        elseif state.phase == Phase.CARRYING then
          context:slot(Slot.PT_LIGHTHOUSE):fire_trigger()
        end
      end

      function program.on_start(context, state)
        context:set_variable("hints", 0)
        context:set_phase(Phase.ASHORE)
        arm(context, state)
      end

      -- Runs instead of on_start after a reload, which keeps variables, timers and the phase.
      function program.on_load(context, state)
        context:set_variable("reloads", (state:variable("reloads") or 0) + 1)
        arm(context, state)
      end

      function program.on_event_player_trigger(context, state, event)
        if state.phase == Phase.ASHORE and is_from(event, Slot.PT_PIER) then
          context:squad(mission.Squad.SQ_GULLS):place{}
          context:slot(Slot.O_LAMP_OIL):set_object_active{ active = true }
          context:start_timer("hint", HINT_DELAY_MS)
          context:set_phase(Phase.FETCHING)
          arm(context, state)
        elseif state.phase == Phase.FETCHING and is_from(event, Slot.PT_MARKET) then
          context:cancel_timer("hint")
          context:slot(Slot.O_LAMP_OIL):set_object_active{ active = false }
          context:select_state(DELIVERY)
          context:set_phase(Phase.CARRYING)
          arm(context, state)
        elseif state.phase == Phase.CARRYING and is_from(event, Slot.PT_LIGHTHOUSE) then
          context:slot(Slot.O_DELIVERED_OIL):set_object_active{ active = true }
          context:set_phase(Phase.DONE)
          context:complete_mission{}
        end
      end

      -- The triggers of a state can be armed once it has loaded.
      function program.on_event_region_changed(context, state)
        arm(context, state)
      end

      function program.on_event_timer_elapsed(context, state, event)
        if event.timer_name == "hint" then
          context:set_variable("hints", state:variable("hints") + 1)
          context:slot(Slot.O_SUPPLIES):set_object_active{ active = true }
        end
      end

      return program
      """;

  private SampleScript() {}

  static void write(Path project, Sdk sdk) {
    String stem = sdk.mission().name();
    String text =
        TEXT.formatted(
            sdk.stateKey("arrival"),
            sdk.stateKey("delivery"),
            Numbers.hex(References.nameHash("default")));
    SafeFiles.LOCAL.replace(
        project.resolve("scripts").resolve(stem).resolve(stem + ".lua"),
        text.getBytes(StandardCharsets.UTF_8));
  }
}
