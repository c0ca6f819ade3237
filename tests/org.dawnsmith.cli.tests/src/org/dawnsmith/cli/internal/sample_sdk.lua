-- Mission tests that the sample's SDK has what every family of requests needs.
local mission = require(require("missions").LAMP_OIL)
local Slot = mission.Slot
local names = require("sunrise.activity_sdk")

local function size(rows)
  local count = 0
  for _ in pairs(rows) do
    count = count + 1
  end
  return count
end

local function has(count, slot_type)
  local found = 0
  for _, slot in pairs(mission.slots) do
    found = found + (slot.type == slot_type and 1 or 0)
  end
  assert(found >= count, "too few slots of type " .. slot_type)
end

local function owner(key)
  return string.sub(Slot[key], 6, 13)
end

test("names", function()
  assert(size(names.EventKind) == 43 and size(names.SlotType) == 8 and names.SlotType.TRIGGER_VOLUME == 60)
end)

test("states", function()
  local regions = {}
  for _, state in pairs(mission.states) do
    regions[state.region_index] = true
  end
  assert(regions[0] and regions[1] and regions[8])
end)

test("squads", function()
  for key, squad in pairs(mission.squads) do
    assert(mission.slots[key].type == 1 and #squad.anchors > 0, key)
  end
  assert(size(mission.squads) == 3 and #mission.squads.SQ_GULLS.members == 2)
  has(2, 2)
end)

test("combat", function()
  for key, slot_type in pairs { OBJ_QUAY = 3, SR_ROOFTOPS = 66, PATH_QUAY = 58 } do
    assert(mission.slots[key].type == slot_type and owner(key) == owner("SQ_GULLS"), key)
  end
  assert(size(mission.TaskGroup.OBJ_QUAY) == 2 and size(mission.ActorAbility.SQ_SKUA_CHIEF) > 0)
end)

test("goals", function()
  local goals, counters = 0, 0
  for _, goal in pairs(mission.Directive) do
    goals = goals + (goal.sensor == Slot.M_GOALS and 1 or 0)
    counters = counters + (goal.counter and 1 or 0)
  end
  assert(goals == 3 and counters == 1 and owner("AP_MARKET") == owner("PT_MARKET"))
  has(1, 47)
  has(1, 70)
end)

test("sound", function()
  assert(mission.DialogueCueVariants.M_VOICE[mission.DialogueCue.M_VOICE.CUE_0][1])
  has(1, 11)
end)

test("world", function()
  for slot_type, count in pairs { [23] = 1, [4] = 3, [20] = 1, [65] = 1, [35] = 1 } do
    has(count, slot_type)
  end
end)

test("places", function()
  has(3, 31)
  has(1, 30)
  has(3, 60)
  assert(#mission.trigger_volumes >= 3 and owner("PT_MILL") ~= owner("PT_PIER"))
end)

test("shows", function()
  for key in pairs(mission.Scene) do
    assert(mission.slots[key].type == 43, key)
  end
  assert(size(mission.Scene) == 2 and mission.SceneInput.SC_KEEPER_GREETS.T_WAVE and mission.SceneOutput.SC_KEEPER_GREETS.WAVED)
  has(1, 6)
  has(1, 5)
end)

test("wrong uses", function()
  assert(mission.Directive.LIGHT_THE_LAMP.sensor == Slot.M_GOALS_MOLE and owner("OBJ_MILL") ~= owner("OBJ_QUAY"))
end)
