-- The first argument of every callback.
local host, sandbox, values, transaction, slots = ...
local fail, activity = sandbox.fail, host.activity

local function enum(kind, names)
  local members, list = { count = #names }, {}
  for index, name in ipairs(names) do
    list[index] = values.handle(kind, { name = name })
    members[name] = list[index]
  end
  members.at = function(_, index) return list[values.integer("an index", index, 1, #list)] end
  return values.handle(kind .. "s", members)
end

local function lifetime_state(number)
  return values.handle("lifetime_state", { name = tostring(values.integer("a lifetime state", number, 0, 10)) })
end

local atom_kinds = {}
for name in string.gmatch(
  "face snap_to move_to sequence sleep control_flag set_temperament set_channel ability trivial", "%S+") do
  atom_kinds[name] = name
end

local sdk = values.handle("sdk", {
  build_id = host.sdk_build_id, activity_id = activity.id, activity_row = activity.index,
  definition_hash = activity.definition_hash, internal_name = activity.name, display_name = activity.display_name,
  client_teleport_reset = 0,
  device_channels = enum("device_channel", { "position", "power", "lock" }),
  device_transitions = enum("device_transition", { "open", "close", "power_on", "power_off", "lock", "unlock" }),
  squad_modes = enum("squad_mode", { "reinforce", "replace", "reserve" }),
  lifetime_states = values.handle("lifetime_states", {
    count = 11, default = lifetime_state(3), at = function(_, number) return lifetime_state(number) end,
  }),
  atom_kinds = values.handle("atom_kinds", atom_kinds),
  unit = function(value)
    if type(value) ~= "number" then
      fail("sdk.unit takes a number, and is called with a dot")
    end
    return values.handle("unit_scalar", { value = value, low = 0, high = 1 })
  end,
  position = function(x, y, z) return values.handle("world_position", { x = x, y = y, z = z }) end,
  slots = slots.slots, squads = slots.squads, authored_scenes = slots.scenes,
})

local function logged(name, names, effect)
  return function(_, arguments)
    return transaction.request(effect, effect, values.describe(values.named(name, arguments, names)))
  end
end

local functions = {
  slot = function(_, selector) return slots.slot(selector) end,
  squad = function(_, selector) return slots.squad(selector) end,
  scene = function(_, selector) return slots.scene(selector) end,
  hold_spawn = logged("hold_spawn", "active!", "mission.hold_spawn"),
  restart_checkpoint = logged(
    "restart_checkpoint", "region! spawn_set_hash! release_request", "mission.restart_checkpoint"),
  send_incident = logged("send_incident", "target! payload", "mission.send_incident"),
}

for name, fn in pairs(transaction.context) do
  functions[name] = fn
end

function functions.cohort(_, arguments)
  local squads = values.named("cohort", arguments, "squads!").squads
  for _, selector in ipairs(squads) do
    local _ = values.is("squad", selector) or slots.squad(selector)
  end
  local size = values.integer("the number of squads", #squads, 1, 64)
  return values.handle("cohort", { size = size, observed_full = false, cleared = false })
end

function functions.select_state(_, row)
  if type(row) ~= "table" then
    fail("select_state takes a row of mission.states")
  end
  local region = values.integer("region_index", row.region_index, 0, 0x7FFFFFFF)
  local action = { kind = "select", region = region }
  return transaction.request("mission.select_state", "mission.select_state", "region=" .. region, action)
end

function functions.activate_objects(_, arguments)
  arguments = values.named("activate_objects", arguments, "slots! active")
  local keys = {}
  for index, selector in ipairs(arguments.slots) do
    local action = slots.switch({ selector }, arguments.active)
    local slot = values.is("slot", selector) and selector or slots.slot(selector)
    local text = (slot.name or slot.id) .. " active=" .. tostring(action.active)
    keys[index] = transaction.request("slot.set_object_active", "slot.set_object_active", text, action)
  end
  return keys
end

function functions.complete_mission(_, arguments)
  values.named("complete_mission", arguments, "")
  transaction.complete()
  return transaction.request("mission.complete", "lifetime.set", "")
end

local members = values.methods("context", functions)
members.activity_id, members.activity_row, members.definition_hash = activity.id, activity.index, activity.definition_hash
members.sdk_build_id, members.activity_role = host.sdk_build_id, "private"
members.player_key, members.attempt_generation = "1", "1"
members.sdk, members.timers, members.variables = sdk, transaction.timers, transaction.variables
members.lifetime = values.handle("lifetime", values.methods("lifetime", { set = logged("set", "state!", "lifetime.set") }))
members.peers = values.handle("peers", { count = 0, at = function() fail("there are no peers") end })
members.mod_config = values.handle("mod_config", function(key) return host.setting(tostring(key)) end)

return values.handle("context", function(name)
  if name == "mission_complete" then
    return transaction.is_complete()
  end
  return members[name]
end)
