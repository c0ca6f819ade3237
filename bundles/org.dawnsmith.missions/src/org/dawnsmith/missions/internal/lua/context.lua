-- The first argument of every callback.
local host, sandbox, values, transaction, rows, _, slots, squads, world = ...
local fail, activity = sandbox.fail, host.activity
local flag, integer, named, optional = values.flag, values.integer, values.named, values.optional

local COMPLETED = 6

--- `describe` gives an entry's members, and what the entry stands for in a request.
local function enum(kind, names, describe)
  local members, entries = { count = #names }, {}
  for index, name in ipairs(names) do
    entries[index] = values.handle(kind, describe(name, index))
    members[name] = entries[index]
  end
  members.at = function(_, index) return entries[values.whole("an index", index, 1, #entries)] end
  return values.handle(kind .. "s", members)
end

local function numbered(name, index)
  return { name = name, value = index - 1 }, name
end

local CHANNELS = { "position", "power", "lock" }

local function transition(name, index)
  local channel, value = (index - 1) // 2, index % 2 + 0.0
  return { name = name, channel = channel, value = value }, { name = name, channel = CHANNELS[channel + 1], value = value }
end

local function lifetime_state(number)
  number = values.whole("a lifetime state", number, 0, 10)
  return values.handle("lifetime_state", { value = number }, number)
end

local atom_kinds = {}
for name in pairs(slots.atom_kinds) do
  atom_kinds[name] = name
end

local function nothing() end

local sdk = values.handle("sdk", {
  build_id = host.sdk_build_id, activity_id = activity.id, activity_row = activity.index,
  definition_hash = activity.definition_hash, internal_name = activity.name, display_name = activity.display_name,
  client_teleport_reset = 0,
  device_channels = enum("device_channel", CHANNELS, numbered),
  device_transitions = enum("device_transition", { "open", "close", "power_on", "power_off", "lock", "unlock" }, transition),
  squad_modes = enum("squad_mode", { "reinforce", "replace", "reserve" }, numbered),
  lifetime_states = values.handle("lifetime_states", {
    count = 11, default = lifetime_state(3), at = function(_, number) return lifetime_state(number) end,
  }),
  atom_kinds = atom_kinds,
  unit = function(value)
    value = tonumber(value) or fail("sdk.unit takes a number, and is called with a dot")
    if not (value >= 0 and value <= 1) then
      fail("sdk.unit takes a number from 0 to 1")
    end
    return values.handle("unit_scalar", { value = value + 0.0, low = 0.0, high = 1.0 }, value + 0.0)
  end,
  position = function(x, y, z)
    return values.handle("world_position", { x = values.number("x", x), y = values.number("y", y), z = values.number("z", z) })
  end,
  world = world,
  slots = world.slots,
  squads = rows.collection("squads", host.sizes.squads, rows.squad, rows.squad),
  authored_scenes = rows.collection("authored_scenes", host.sizes.scenes, rows.scene, rows.scene),
  -- The generated modules list neither of these.
  activity_messages = rows.collection("activity_messages", 0, nothing, nothing),
  bap_services = rows.collection("bap_services", 0, nothing),
}, nil, { squad_anchors = function() return world.squad_anchors end })

local function request(name, parameters)
  local check = named(parameters)
  return function(_, given) return transaction.request(name, "mission." .. name, nil, check(name, given)) end
end

local function lookup(find)
  local noted = {}
  return function(_, selector)
    local handle = find(selector)
    noted[selector] = noted[selector] or host.note_lookup(rows.key(handle)) ~= nil
    return (sandbox.note_lookup(handle))
  end
end

local functions = {
  slot = lookup(rows.slot),
  squad = lookup(rows.squad),
  scene = lookup(rows.scene),
  cohort = squads.cohort,
  hold_spawn = request("hold_spawn", { active = values.boolean }),
  restart_checkpoint = request("restart_checkpoint", {
    region = integer(0, 1022), spawn_set_hash = integer(1, 0xFFFFFFFE), release_request = optional(values.decimal),
  }),
  send_incident = request("send_incident", {
    target = values.uint32, payload = optional(function(_, payload) return type(payload) == "string" and #payload or 0 end),
  }),
}

for name, fn in pairs(transaction.context) do
  functions[name] = fn
end

local check_omitted = values.list(rows.id_of(), 0, 32)
local check_selection = named { retire_placed_props = flag(false) }

function functions.select_state(_, row, options)
  if not values.is_table(row) or math.type(rawget(row, "region_index")) ~= "integer" then
    fail("select_state takes a row of mission.states")
  elseif options ~= nil and not values.is_table(options) then
    fail("the options of select_state must be a table")
  end
  local omitted, keyed = {}, {}
  for key, value in next, options or {} do
    (math.type(key) == "integer" and omitted or keyed)[key] = value
  end
  local arguments = check_selection("select_state", keyed)
  arguments.region = integer(0, 0x7FFFFFFF)("region_index", row.region_index)
  arguments.omit = next(omitted) and check_omitted("the slots to leave out", omitted)
  return transaction.request("select_state", "mission.select_state", nil, arguments)
end

local check_objects = named {
  slots = values.distinct(values.list(rows.id_of(4, true), 1, math.maxinteger)), active = flag(true),
}

function functions.activate_objects(_, given)
  local arguments = check_objects("activate_objects", given)
  local groups, by_owner, keys = {}, {}, {}
  for _, key in ipairs(arguments.slots) do
    local owner = host.owner(key)
    if by_owner[owner] then
      table.insert(by_owner[owner].with, key)
    else
      by_owner[owner] = { first = key, with = {} }
      groups[#groups + 1] = by_owner[owner]
    end
  end
  for index, group in ipairs(groups) do
    local switch = { active = arguments.active, with = group.with[1] and group.with }
    keys[index] = transaction.request("activate_objects", "slot.set_object_active", group.first, switch)
  end
  return keys
end

local check_nothing = named {}

function functions.complete_mission(_, given)
  check_nothing("complete_mission", given)
  if transaction.is_complete() or transaction.pending.completion then
    fail("the mission is already complete")
  end
  transaction.pending.completion = true
  return transaction.request("complete_mission", "lifetime.set", nil, { state = COMPLETED })
end

local check_lifetime = named { state = values.one_of("lifetime_state") }

local members = values.methods("context", functions)
members.activity_id, members.activity_row, members.definition_hash = activity.id, activity.index, activity.definition_hash
members.sdk_build_id, members.activity_role, members.player_key = host.sdk_build_id, host.role, host.player_key
members.sdk, members.timers, members.variables = sdk, transaction.timers, transaction.variables
members.lifetime = values.handle("lifetime", values.methods("lifetime", {
  set = function(_, given) return transaction.request("lifetime.set", "lifetime.set", nil, check_lifetime("set", given)) end,
}))
members.mod_config = values.handle("mod_config", setmetatable({}, {
  __index = function(_, key) return host.setting(tostring(key)) end,
}))

return values.handle("context", members, nil, {
  mission_complete = transaction.is_complete,
  attempt_generation = transaction.attempt,
  peers = function()
    local peers = host.peers()
    return rows.collection("peers", #peers, function(index) return values.handle("peer", peers[index]) end)
  end,
})
