-- Stands in for the community's lib.campaign: it takes the same table, waits for the same events and keeps the same
-- variables. It has no step graph under it, so its steps run strictly in order.
local function list(value)
  return type(value) == "table" and value or { value }
end

local function find(entries, id)
  for _, entry in ipairs(entries) do
    if entry.id == id then
      return entry
    end
  end
end

return {
  new = function(spec)
    local function is(event, kind, ids)
      for _, id in ipairs(event.kind == kind and list(ids) or {}) do
        if event.slot.id == id then
          return true
        end
      end
    end

    local function begin(context, step)
      local ends = step.ends
      for _, id in ipairs(list(ends.clear)) do
        for _, unit in ipairs(find(spec.encounters, id).squads) do
          context:squad(unit.squad):place {}
        end
      end
      local _ = ends.interact and context:slot(ends.interact):set_interactable_object { used = true }
      _ = ends.ghost_link and context:slot(ends.ghost_link):set_ghost_link {}
      _ = step.scene and context:scene(step.scene):activate {}
      for _, key in ipairs(step.inputs or {}) do
        context:scene(step.scene):send_event { key = key }
      end
      _ = step.on_start and step.on_start(context)
    end

    local function has_ended(context, state, event, ends)
      local cleared = ends.clear
      for _, id in ipairs(list(ends.clear)) do
        for _, unit in ipairs(find(spec.encounters, id).squads) do
          cleared = cleared and context:cohort { squads = { unit.squad } }.cleared
        end
      end
      return cleared or is(event, 28, ends.trigger) or is(event, 18, ends.monitor) or is(event, 33, ends.interact)
        or is(event, 23, ends.scene) or is(event, 36, ends.destroyed) and not event.present
        or is(event, 31, ends.ghost_link) and not event.active and event.progress > 0
        or ends.health and is(event, 37, ends.health.slot) and event.health <= ends.health.at
        or ends.output and is(event, 41, ends.output.slot) and event.key == ends.output.key
        or ends.region and event.kind == 40 and event.region_index == find(spec.legs, ends.region).state.region_index
        or ends.await and ends.await(context, state, event)
    end

    local function handle(context, state, event)
      for _, leg in ipairs(event.kind == 40 and spec.legs or {}) do
        for _, id in ipairs(leg.state.region_index == event.region_index and leg.arm or {}) do
          context:slot(id):fire_trigger()
        end
        for _, id in ipairs(leg.state.region_index == event.region_index and leg.watch or {}) do
          context:slot(id):set_occupancy_condition { value = 1 }
        end
      end
      for _, step in ipairs(spec.steps) do
        local name = "flow." .. spec.key .. ".step." .. step.id
        if not state:variable(name) then
          context:set_variable(name, 1)
          return begin(context, step)
        elseif state:variable(name) == 1 and not has_ended(context, state, event, step.ends) then
          return
        end
        context:set_variable(name, 2)
      end
      local _ = context.mission_complete or context:complete_mission {}
    end

    local program = { initial_state = spec.legs[1].state }
    for _, name in ipairs {
      "region_changed", "player_trigger", "squad_state", "device_state", "object_state", "object_interacted",
      "ghost_link_state", "trigger_entered", "damage_state", "scene_finished", "scene_output", "timer_elapsed",
    } do
      program["on_event_" .. name] = handle
    end
    return program
  end,
}
