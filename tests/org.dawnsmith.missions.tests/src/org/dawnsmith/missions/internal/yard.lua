-- A mission's generated module, with a slot of every family.
local mission = { slots = {}, Slot = {}, squads = {}, Squad = {}, scenes = {}, Scene = {} }

mission.states = {
  YARD = { region_index = 0 }, FILM = { region_index = 1 }, FIELD = { region_index = 8 },
}

local function slots(object, list)
  for index = 1, #list, 2 do
    local key, slot_type = list[index], list[index + 1]
    local id = string.format("slot/%08x/000000/%04x/%04x", object, index // 2, slot_type)
    mission.slots[key] = { id = id, name = string.lower(key), index = index // 2, type = slot_type }
    mission.Slot[key] = id
  end
end

slots(0xA1, {
  "SQ_RATS", 1, "SQ_KING", 1, "SQ_CAST", 1, "SQ_STRAY", 1, "SQ_KING_BOSS", 2, "SQ_CAST_LEAD", 2, "OBJ_YARD", 3,
  "O_CRATE", 4, "O_LEVER", 4, "SEQ_BELL", 5, "CIN_FILM", 6, "M_MUSIC", 11, "DM_CRATE", 20, "D_GATE", 23, "FX", 26,
  "PM_PLATE", 30, "PT_DOOR", 31, "PT_HALL", 31, "VT", 32, "OF_ALL", 34, "DZ", 35, "MAP", 37, "TASK", 38, "IDLE", 42,
  "SC_TALK", 43, "SC_FLY", 43, "AP_DOOR", 47, "M_VOICE", 53, "PATH", 58, "TV_DOOR", 60, "GHOST", 65, "SR_YARD", 66,
  "M_GOALS", 68, "M_EVENT", 71,
})
slots(0xB2, { "OBJ_FIELD", 3, "O_STONE", 4, "PT_FIELD", 31, "PATH_FIELD", 58, "SR_FIELD", 66, "M_GOALS_FIELD", 68, "AP_FIELD", 47 })

for _, key in ipairs { "SQ_RATS", "SQ_KING", "SQ_CAST", "SQ_STRAY" } do
  mission.Squad[key] = "squad/" .. key
  mission.squads[key] = {
    id = mission.Squad[key], members = key == "SQ_RATS" and { {}, {} } or { {} }, anchors = { { x = 1.0, y = 2.0, z = 3.0 } },
    spawn_rule_config = key == "SQ_STRAY" and 0xFFFFFFFF or 0x80001234,
  }
end

for _, key in ipairs { "SC_TALK", "SC_FLY" } do
  mission.Scene[key] = "scene/" .. key
  mission.scenes[key] = { id = mission.Scene[key] }
end

mission.trigger_volumes = { { names = { "pt_door" }, registry_key = 0xA1, slot_type = 60, slot_index = 29 } }
mission.SceneInput = { SC_TALK = { T_HELLO = 11, T_BYE = 12, T_FOREVER = 13 } }
mission.SceneOutput = { SC_TALK = { ANSWERED = 21, LEFT = 22 } }
mission.Directive = {
  GO = { slot_row = 1, sensor = mission.Slot.M_GOALS, name_hash = 1, element = 0, title = "Go", description = "Now" },
  COUNT = { slot_row = 1, sensor = mission.Slot.M_GOALS, name_hash = 2, element = 0, title = "Count", counter = true },
  FAR = { slot_row = 2, sensor = mission.Slot.M_GOALS_FIELD, name_hash = 3, element = 0, title = "Far" },
}
mission.DialogueCue = { M_VOICE = { CUE_0 = 0, CUE_1 = 1 } }
mission.DialogueCueVariants = { M_VOICE = { [0] = { "Halt!" }, [1] = { "Who goes there?" } } }
mission.TaskGroup = {
  OBJ_YARD = { GROUP_0 = { slot_row = 7, group_index = 0 }, GROUP_1 = { slot_row = 7, group_index = 1 } },
  OBJ_FIELD = { GROUP_0 = { slot_row = 35, group_index = 0 } },
}
mission.ActorAbility = { SQ_KING_BOSS = { GROUP_1 = { KEY_2 = { slot_row = 5, group_hash = 1, request_hash = 2 } } } }
mission.PerformanceState = { IDLE = { STATE_1 = { slot_row = 24, name_hash = 1 }, STATE_2 = { slot_row = 24, name_hash = 2 } } }

return mission
