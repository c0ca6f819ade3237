-- Oil for the Lamp: come ashore, clear the quay, fetch the oil and take it to the lighthouse.
-- Ctrl+click a slot or the spawn set to see it in the map. The mission's tests are in the folder tests.
local missions = require("missions")
local mission = require(missions.LAMP_OIL)
local EventKind = require("sunrise.activity_sdk").EventKind
local flow = require("lib.flow")
local fight = require("lamp_oil.fight")
local story = require("lamp_oil.story")
local Slot = mission.Slot

local ARRIVAL = mission.states.@ARRIVAL@
local DELIVERY = mission.states.@DELIVERY@
local HINT_DELAY_MS = 20000

local Phase = { ASHORE = 1, FIGHTING = 2, CARRYING = 3, DONE = 4 }

--- Observes one kind of event from the slot with that id.
local function from(id, kind)
  return function(context, state, event)
    return event.kind == kind and event.slot ~= nil and event.slot.id == id
  end
end

--- A trigger is silent until it is armed, and can be armed once its state has loaded.
local function arm(context, trigger)
  context:slot(trigger):fire_trigger()
end

local graph = flow.new{
  key = "oil",
  facts = {
    { id = "arrived", observe = function(context, state, event) return event.entered == true end },
    { id = "on_quay", observe = from(Slot.PT_PIER, EventKind.PLAYER_TRIGGER) },
    { id = "has_oil", observe = from(Slot.O_LAMP_OIL, EventKind.OBJECT_INTERACTED) },
    {
      id = "on_mole",
      observe = function(context, state, event)
        return event.kind == EventKind.REGION_CHANGED and event.region_index == DELIVERY.region_index
      end,
    },
    { id = "at_lamp", observe = from(Slot.PT_LIGHTHOUSE, EventKind.PLAYER_TRIGGER) },
    { id = "lamp_lit", observe = from(Slot.CIN_BEACON, EventKind.CINEMATIC_TERMINATED) },
  },
  steps = {
    {
      id = "ashore",
      when = flow.fact("arrived"),
      run = function(context)
        story.welcome(context)
        arm(context, Slot.PT_PIER)
      end,
      await = flow.fact("on_quay"),
    },
    {
      id = "fight",
      after = { "ashore" },
      run = function(context)
        context:set_phase(Phase.FIGHTING)
        context:start_timer("hint", HINT_DELAY_MS)
        fight.begin(context)
      end,
      await = fight.is_won,
    },
    {
      id = "gate",
      after = { "fight" },
      run = function(context)
        context:cancel_timer("hint")
        context:slot(Slot.D_GATE):transition{ transition = context.sdk.device_transitions.open }
      end,
      await = function(context)
        return context:slot(Slot.D_GATE):applied{ channel = context.sdk.device_channels.position }
      end,
    },
    {
      id = "fetch",
      after = { "gate" },
      run = function(context)
        context:slot(Slot.O_LAMP_OIL):set_interactable_object{}
        story.point_to_oil(context)
      end,
      await = flow.fact("has_oil"),
    },
    {
      id = "carry",
      after = { "fetch" },
      run = function(context)
        context:set_phase(Phase.CARRYING)
        context:slot(Slot.O_LAMP_OIL):set_object_active{ active = false }
        context:select_state(DELIVERY)
      end,
      await = flow.fact("on_mole"),
    },
    {
      id = "deliver",
      after = { "carry" },
      run = function(context)
        story.point_to_lighthouse(context)
        arm(context, Slot.PT_LIGHTHOUSE)
      end,
      await = flow.fact("at_lamp"),
    },
    {
      id = "light",
      after = { "deliver" },
      run = function(context)
        context:slot(Slot.O_DELIVERED_OIL):set_object_active{ active = true }
        story.show_beacon(context)
      end,
      await = flow.fact("lamp_lit"),
    },
    {
      id = "finish",
      after = { "light" },
      run = function(context)
        context:set_phase(Phase.DONE)
        context:complete_mission{}
      end,
    },
  },
}

local function handle(context, state, event)
  graph:handle(context, state, event)
end

local program = {
  initial_state = {
    region_index = ARRIVAL.region_index,
    spawn_set_hash = 0x@SPAWN_SET@,
    -- A state brings its objects with it, unless they are left out here.
    omit = { Slot.O_LAMP_OIL, Slot.O_SUPPLIES, Slot.O_DELIVERED_OIL },
  },
  on_event_client_state_changed = handle,
  on_event_region_changed = handle,
  on_event_player_trigger = handle,
  on_event_squad_state = handle,
  on_event_device_state = handle,
  on_event_object_interacted = handle,
  on_event_cinematic_terminated = handle,
}

function program.on_start(context, state)
  context:set_variable("hints", 0)
  context:set_phase(Phase.ASHORE)
end

-- Runs instead of on_start after a reload, which keeps variables, timers and the phase.
function program.on_load(context, state)
  context:set_variable("reloads", (state:variable("reloads") or 0) + 1)
  graph:advance(context, state)
end

function program.on_event_entity_died(context)
  fight.show_progress(context)
end

-- A cutscene that the player skips plays on until the script stops it.
function program.on_event_cinematic_skip_requested(context)
  context:slot(Slot.CIN_BEACON):set_cinematic_active{ active = false }
end

function program.on_event_timer_elapsed(context, state, event)
  if event.timer_name == "hint" then
    context:set_variable("hints", state:variable("hints") + 1)
    context:slot(Slot.O_SUPPLIES):set_object_active{ active = true }
    story.hint(context)
  end
end

return program
