-- The fight for the quay: two small gulls and a big one.
local mission = require(require("missions").LAMP_OIL)
local story = require("lamp_oil.story")
local Slot, Squad = mission.Slot, mission.Squad

local SMALL, BIG = 2, 1

local fight = {}

local function gulls(context)
  return context:cohort{ squads = { Squad.SQ_GULLS } }
end

function fight.begin(context)
  -- The objective comes first: given to living members, it makes them look dead for a moment.
  context:slot(Slot.SQ_GULLS):assign_combat_objective{
    objective = context:slot(Slot.OBJ_QUAY),
    task_group = mission.TaskGroup.OBJ_QUAY.GROUP_0,
  }
  local squad = context:squad(Squad.SQ_GULLS)
  local counts = squad:counts()
  counts:set(1, SMALL)
  counts:set(2, BIG)
  squad:place{ counts = counts }
  story.count_gulls(context, 0, SMALL + BIG)
  story.warn_of_gulls(context)
end

function fight.show_progress(context)
  local alive = gulls(context).alive_count
  if alive ~= nil and alive > 0 then
    story.count_gulls(context, SMALL + BIG - alive, SMALL + BIG)
  end
end

function fight.is_won(context)
  return gulls(context).cleared
end

return fight
