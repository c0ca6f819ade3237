-- The slots, squads and scenes of the mission's generated module, as handles.
local host, sandbox, values, transaction = ...
local fail = sandbox.fail

local OBJECT, VOLUME = 4, 60

-- By slot type: each request's arguments, and the effect that it reports if that is not its own name.
local REQUESTS = {
  [1] = { assign_combat_objective = { "objective! task_group reconsider reserved refresh_player_awareness" } },
  [2] = {
    run_atoms = { "atoms! spawn" },
    play_actor_path = { "path! spawn", "run_atoms" },
    play_actor_action = { "ability! target spawn", "run_atoms" },
    play_sequence = { "sequence!" },
    retire_actor = { "" },
    bind_combatant_to_squad = { "", false },
  },
  [3] = { reset_objectives = { "" } },
  [4] = { set_object_active = { "active with" }, set_interactable_object = { "active used track_owner" } },
  [5] = { play_sequence = { "" } },
  [6] = { set_cinematic_active = { "active" } },
  [11] = { set_music_section = { "section! enabled", false } },
  [20] = { watch_damage = { "target!" } },
  [23] = { transition = { "transition! snap", "set_channel" }, set_channel = { "channel! value! snap" } },
  [26] = {
    set_squad_attachment = { "source! spawn_generation! active!" },
    set_mission_effect = { "filter enabled revision", false },
  },
  [30] = { set_occupancy_condition = { "value! filter", false } },
  [31] = { fire_trigger = { "" }, disarm_trigger = { "", "fire_trigger" } },
  [32] = { set_volume_active = { "volume! active!", false } },
  [34] = { set_object_filter = { "players target targets squad inside inside_any", false } },
  [35] = { set_darkness_zone = { "enabled wipe_seconds", false } },
  [37] = { generate_map = { "record seed enabled mode anchors values reals state_key", false } },
  [38] = { advance_task = { "" } },
  [42] = { play_performance = { "state" } },
  [53] = { play_dialogue_cue = { "cue! filter" } },
  [65] = { set_ghost_link = { "active" } },
  [68] = {
    set_directive = { "directive! state navpoint waypoint audience progress", false },
    clear_directives = { "", false },
  },
  [71] = { set_public_event_state = { "area! leave_seconds! state player", false } },
}

local slots = {}

local function mission()
  return sandbox.require(host.activity.mission)
end

--- The rows of one table of the module, numbered in the order of their ids. They are read on first use.
local function collection(kind, table_name, members_of)
  local rows, numbers, handles
  local function read()
    if not rows then
      local found = {}
      for _, row in pairs(mission()[table_name] or {}) do
        found[#found + 1] = row
      end
      table.sort(found, function(one, other) return one.id < other.id end)
      rows, numbers, handles = found, {}, {}
      for number, row in ipairs(rows) do
        numbers[row.id], numbers[number], numbers[row.name or row.id] = number, number, number
      end
    end
    return rows
  end
  local function find(selector)
    read()
    local number = numbers[selector]
    if not number then
      fail("there is no %s %s", kind, type(selector) == "table" and "for a table or a handle" or tostring(selector))
    elseif not handles[number] then
      local members = members_of(rows[number])
      members.row, members.id = number, rows[number].id
      handles[number] = values.handle(kind, members)
    end
    return handles[number]
  end
  local function lookup(_, selector) return find(selector) end
  local methods = values.methods(table_name, { at = lookup, resolve = lookup })
  return find, values.handle(table_name, function(name) return name == "count" and #read() or methods[name] end)
end

local function address(slot)
  return { registry_key = slot.registry_key, index = slot.slot_index }
end

--- The volume that lists a trigger's name, or that of its twin by the usual prefixes; its own object's if several do.
local function volume_of(trigger)
  local twin, found = string.gsub(trigger.name or "", "^pt_", "tv_"), nil
  for _, volume in ipairs(mission().trigger_volumes or {}) do
    for _, name in ipairs(volume.names or {}) do
      local is_better = not found or volume.registry_key == trigger.registry_key
      if (name == trigger.name or name == twin) and volume.slot_type == VOLUME and is_better then
        found = { registry_key = volume.registry_key, index = volume.slot_index }
      end
    end
  end
  return found
end

--- The action that switches object slots, given as handles or ids.
function slots.switch(selectors, active)
  local addresses = {}
  for index, selector in ipairs(selectors) do
    local slot = values.is("slot", selector) and selector or slots.slot(selector)
    if slot.slot_type ~= OBJECT then
      fail("%s is not an object slot", slot.id)
    end
    addresses[index] = address(slot)
  end
  return { kind = "switch", slots = addresses, active = active ~= false }
end

local ACTIONS = {
  fire_trigger = function(slot) return { kind = "arm", trigger = slot.id, volume = volume_of(slot) } end,
  disarm_trigger = function(slot) return { kind = "disarm", trigger = slot.id } end,
  set_object_active = function(slot, arguments)
    return slots.switch({ slot, table.unpack(arguments.with or {}) }, arguments.active)
  end,
}

local function wrong_type(slot, name)
  fail("%s is not for slot %s, of type %d", name, slot.name or slot.id, slot.slot_type)
end

local slot_functions = {}
for _, requests in pairs(REQUESTS) do
  for name in pairs(requests) do
    slot_functions[name] = function(slot, arguments)
      local request = (REQUESTS[slot.slot_type] or {})[name] or wrong_type(slot, name)
      arguments = values.named(name, arguments, request[1])
      local effect = request[2] ~= false and "slot." .. (request[2] or name) or nil
      local text = (slot.name or slot.id) .. " " .. values.describe(arguments)
      return transaction.request("slot." .. name, effect, text, ACTIONS[name] and ACTIONS[name](slot, arguments))
    end
  end
end

local function query(name, slot_type, names, answer)
  slot_functions[name] = function(slot, arguments)
    values.named(name, arguments, names)
    return slot.slot_type ~= slot_type and wrong_type(slot, name) or answer
  end
end

-- No device, scan or animation is simulated.
query("applied", 23, "channel!", true)
query("ghost_link", 65, "", nil)
query("sequences", 2, "", values.handle("actor_sequences", { count = 0, at = function() return nil end }))

local slot_methods = { __index = values.methods("slot", slot_functions) }

slots.slot, slots.slots = collection("slot", "slots", function(row)
  local object_tag = tonumber(string.match(row.id, "^slot/(%x+)/") or "0", 16)
  local members = {
    object_tag = object_tag, registry_key = host.registry_key(object_tag), slot_index = row.index, slot_type = row.type,
  }
  for name, value in pairs(row) do
    members[name] = name ~= "index" and name ~= "type" and value or nil
  end
  return setmetatable(members, slot_methods)
end)

local function count_vector(size)
  local counts = {}
  local members = values.methods("count_vector", {
    at = function(_, index) return counts[values.integer("a member", index, 1, size)] or 1 end,
    set = function(_, index, count)
      counts[values.integer("a member", index, 1, size)] = values.integer("a count", count, 0, 0x7FFFFFFF)
    end,
  })
  members.count, members.capacity = size, 8
  return values.handle("count_vector", members)
end

local function logged(kind, name, names, effect)
  return function(owner, arguments)
    arguments = values.named(name, arguments, names)
    return transaction.request(kind .. "." .. name, effect, owner.id .. " " .. values.describe(arguments))
  end
end

slots.squad, slots.squads = collection("squad", "squads", function(row)
  local size = #(row.members or {})
  local members = values.methods("squad", {
    counts = function() return count_vector(size) end,
    actor_command = logged("squad", "actor_command", "command! value!"),
    place = function(_, arguments)
      arguments = values.named("place", arguments, "counts mode spawn_rule retire_on_return")
      local anchors = {}
      for index, anchor in ipairs(row.anchors or {}) do
        anchors[index] = { x = anchor.x + 0.0, y = anchor.y + 0.0, z = anchor.z + 0.0 }
      end
      local text = row.id .. " " .. values.describe(arguments)
      return transaction.request("squad.place", "squad.place", text, { kind = "place", anchors = anchors })
    end,
  })
  members.member_count, members.anchors, members.default_counts = size, row.anchors, count_vector(size)
  return members
end)

slots.scene, slots.scenes = collection("scene", "scenes", function()
  return values.methods("scene", {
    activate = logged("scene", "activate", "spawn", "scene.activate"),
    stop = logged("scene", "stop", "", "scene.stop"),
    send_event = logged("scene", "send_event", "key!", "scene.send_event"),
  })
end)

return slots
