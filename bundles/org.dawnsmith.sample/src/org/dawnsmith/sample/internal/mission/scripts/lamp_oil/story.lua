-- What the player reads and hears. Each state has its own goal sensor and its own voice.
local mission = require(require("missions").LAMP_OIL)
local Slot, Directive, Cue = mission.Slot, mission.Directive, mission.DialogueCue

local story = {}

function story.welcome(context)
  context:slot(Slot.M_GOALS):set_directive{ directive = Directive.GO_ASHORE }
  context:slot(Slot.M_VOICE):play_dialogue_cue{ cue = Cue.M_VOICE.CUE_0 }
end

function story.warn_of_gulls(context)
  context:slot(Slot.M_VOICE):play_dialogue_cue{ cue = Cue.M_VOICE.CUE_1 }
end

function story.count_gulls(context, beaten, all)
  context:slot(Slot.M_GOALS):set_directive{ directive = Directive.CLEAR_THE_QUAY, progress = { beaten, all } }
end

function story.hint(context)
  context:slot(Slot.M_VOICE):play_dialogue_cue{ cue = Cue.M_VOICE.CUE_3 }
end

function story.point_to_oil(context)
  context:slot(Slot.M_GOALS):set_directive{ directive = Directive.FETCH_THE_OIL, navpoint = context:slot(Slot.AP_MARKET) }
  context:slot(Slot.M_VOICE):play_dialogue_cue{ cue = Cue.M_VOICE.CUE_2 }
end

function story.point_to_lighthouse(context)
  context:slot(Slot.M_GOALS_MOLE):set_directive{ directive = Directive.LIGHT_THE_LAMP }
  context:slot(Slot.M_VOICE_MOLE):play_dialogue_cue{ cue = Cue.M_VOICE_MOLE.CUE_0 }
end

function story.show_beacon(context)
  context:slot(Slot.M_GOALS_MOLE):clear_directives()
  context:slot(Slot.CIN_BEACON):set_cinematic_active{ active = true }
end

return story
