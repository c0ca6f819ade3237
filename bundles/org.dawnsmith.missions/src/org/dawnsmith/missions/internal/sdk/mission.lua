-- Copies from a mission's generated module what a run needs. A constant with no row counts too.
local _, sandbox = ...

local INSTRUCTIONS = 100000000

local function with_constants(rows, constants)
  local all = {}
  for key, id in pairs(constants or {}) do
    all[key] = { id = id }
  end
  for key, row in pairs(rows or {}) do
    all[key] = row
  end
  return all
end

return {
  read = function(module)
    return sandbox.run(INSTRUCTIONS, function()
      local mission = sandbox.require(module)
      return {
        states = mission.states, volumes = mission.trigger_volumes,
        slots = with_constants(mission.slots, mission.Slot),
        squads = with_constants(mission.squads, mission.Squad),
        scenes = with_constants(mission.scenes, mission.Scene),
        inputs = mission.SceneInput, outputs = mission.SceneOutput, directives = mission.Directive,
        cues = mission.DialogueCue, lines = mission.DialogueCueVariants, task_groups = mission.TaskGroup,
      }
    end)
  end,
}
