-- A helper for the tests: it plays the mission up to a given point.
local mission = require(require("missions").LAMP_OIL)
local Slot, Squad = mission.Slot, mission.Squad

local route = {}

function route.to_the_fight()
  local game = start("lamp_oil")
  game:enter(Slot.PT_PIER)
  game:wait(1)
  return game
end

function route.to_the_oil()
  local game = route.to_the_fight()
  game:kill(Squad.SQ_GULLS)
  game:wait(2)
  return game
end

function route.to_the_cutscene()
  local game = route.to_the_oil()
  game:use(Slot.O_LAMP_OIL)
  game:wait(2)
  game:enter(Slot.PT_LIGHTHOUSE)
  game:wait(1)
  return game
end

return route
