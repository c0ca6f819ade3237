-- Stands in for the community's lib.campaign: it takes the same table, makes the same requests, waits for the same
-- events and keeps the same variables for its steps and encounters. It has no lib.flow under it.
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

local function new(spec)
  local context, state, event
  local steps = { { id = "arrival", barrier = true, ends = { region = spec.legs[1].id } } }
  table.move(spec.steps, 1, #spec.steps, 2, steps)

  if spec.outro then
    steps[#steps + 1] = {
      id = "outro", on_start = function() context:select_state(spec.outro.state) end,
      ends = { await = function() return event.kind == 30 end },
    }
  end

  local function step_name(id)
    return "flow." .. spec.key .. ".step." .. id
  end

  local function is(kind, id)
    return id and event.kind == kind and event.slot.id == id
  end

  local function seen(what, ids)
    for _, id in ipairs(list(ids)) do
      if state:variable(what .. "." .. id) then
        return true
      end
    end
  end

  local function enter(region)
    for _, leg in ipairs(spec.legs) do
      if leg.state.region_index == region then
        context:set_variable("leg." .. leg.id, true)
        for _, id in ipairs(list(leg.arm)) do
          context:slot(id):fire_trigger()
        end
        for _, id in ipairs(list(leg.watch)) do
          context:slot(id):set_occupancy_condition { value = 1 }
        end
      end
    end
    if spec.outro and region == spec.outro.state.region_index then
      context:slot(spec.outro.slot):set_cinematic_active {}
    elseif spec.intro and region == spec.intro.state.region_index then
      context:slot(spec.intro.slot):set_cinematic_active {}
    elseif spec.intro then
      context:hold_spawn { active = false }
    end
  end

  --- Places and health count before their step.
  local function observe()
    if event.kind == 40 or event.entered then
      enter(event.region_index or event.held_region_index)
    elseif event.kind == 28 or event.kind == 18 then
      context:set_variable("at." .. event.slot.id, true)
      local _ = event.kind == 28 and event.slot:disarm_trigger()
    elseif event.kind == 37 then
      context:set_variable("health." .. event.slot.id, event.health)
    elseif event.kind == 36 and not event.present then
      context:set_variable("gone." .. event.slot.id, true)
    elseif event.kind == 30 and spec.intro then
      event.slot:set_cinematic_active { active = false }
      context:select_state(spec.legs[1].state)
    end
  end

  local function is_reached(ends)
    return seen("at", ends.trigger) or seen("at", ends.monitor) or seen("leg", ends.region)
  end

  local function is_cleared(ids)
    local cleared = ids
    for _, id in ipairs(list(ids)) do
      for _, unit in ipairs(find(spec.encounters, id).squads) do
        cleared = cleared and context:cohort { squads = { unit.squad } }.cleared
      end
    end
    return cleared
  end

  local function are_gone(ids)
    for _, id in ipairs(ids) do
      if not seen("gone", id) then
        return false
      end
    end
    return true
  end

  local function has_ended(index)
    local ends = steps[index].ends or {}
    for later = index + 1, steps[index].barrier and 0 or #steps do
      if is_reached(steps[later].ends or {}) then
        return true
      end
    end
    return is_reached(ends) or is_cleared(ends.clear) or is(33, ends.interact) or is(23, ends.scene)
      or ends.destroyed and are_gone(ends.destroyed)
      or is(31, ends.ghost_link) and not event.active and event.progress > 0
      or ends.health and (state:variable("health." .. ends.health.slot) or 1) <= ends.health.at
      or ends.output and is(41, ends.output.slot) and event.key == ends.output.key
      or ends.await and ends.await(context, state, event)
  end

  local function begin(step)
    local ends = step.ends or {}
    local _ = ends.interact and context:slot(ends.interact):set_interactable_object { used = true }
    _ = ends.ghost_link and context:slot(ends.ghost_link):set_ghost_link {}
    if step.revisit then
      context:set_variable("at." .. ends.trigger, false)
      context:slot(ends.trigger):fire_trigger()
    end
    if step.scene and not seen("scene", step.scene) then
      context:set_variable("scene." .. step.scene, true)
      context:scene(step.scene):activate {}
    end
    for _, key in ipairs(list(step.inputs)) do
      context:scene(step.scene):send_event { key = key }
    end
    _ = step.on_start and step.on_start(context)
  end

  local function advance()
    for index, step in ipairs(steps) do
      if not state:variable(step_name(step.id)) then
        context:set_variable(step_name(step.id), 1)
        begin(step)
      end
      if state:variable(step_name(step.id)) == 1 and not has_ended(index) then
        return
      end
      context:set_variable(step_name(step.id), 2)
    end
    local _ = context.mission_complete or context:complete_mission {}
  end

  local function handle(...)
    context, state, event = ...
    observe()
    advance()
    for _, fight in ipairs(spec.encounters) do
      local name = "flow." .. spec.key .. ".enc.step." .. fight.id
      if not state:variable(name) and state:variable(step_name(fight.after))
        and (not fight.trigger or seen("at", fight.trigger)) then
        context:set_variable(name, 2)
        for _, unit in ipairs(fight.squads) do
          context:slot(unit.slot):assign_combat_objective { objective = context:slot(fight.objective) }
          context:squad(unit.squad):place {}
        end
      end
    end
  end

  local program = {
    initial_state = (spec.intro or spec.legs[1]).state,
    on_start = function(first) return spec.intro and first:hold_spawn { active = true } end,
  }
  for _, name in ipairs {
    "client_state_changed", "region_changed", "player_trigger", "squad_state", "device_state", "object_state",
    "object_interacted", "ghost_link_state", "cinematic_terminated", "trigger_entered", "damage_state",
    "scene_finished", "scene_output", "timer_elapsed",
  } do
    program["on_event_" .. name] = handle
  end
  return program
end

return { new = new }
