-- The methods of a slot, by its type.
local host, sandbox, values, transaction, rows, sequences = ...
local fail = sandbox.fail
local boolean, flag, integer, list, named, optional =
  values.boolean, values.flag, values.integer, values.list, values.named, values.optional
local int32, uint32, number, slot_of = values.int32, values.uint32, values.number, rows.handle_of

local ability = rows.own_row("ActorAbility", "group_hash", "request_hash", "slot_row")
local channel = values.one_of("device_channel")
local positive = integer(1, 0x7FFFFFFF)

local function anything(_, value)
  return value and true or false
end

local function atom_check(fields, is_closed)
  fields.kind, fields.quantized = function(_, kind) return kind end, optional(integer(0, 2047))
  return named(fields, not is_closed)
end

local point = optional(integer(0, 255), 0)
local ATOMS = {
  face = atom_check { target = slot_of(), value = point },
  snap_to = atom_check { target = slot_of(), value = point },
  move_to = atom_check { target = slot_of(), value = point, enabled = anything },
  sequence = atom_check { value = uint32 },
  sleep = atom_check { seconds = values.duration },
  control_flag = atom_check { value = optional(integer(0, 63), 0) },
  set_temperament = atom_check { value = uint32, enabled = anything },
  set_channel = atom_check { channel = uint32, value = number },
  ability = atom_check({ ability = ability, target = optional(slot_of()) }, true),
  trivial = atom_check {},
}

local function atom(name, value, actor)
  local check = values.is_table(value) and ATOMS[rawget(value, "kind")]
  return (check or fail("each of %s must be a table with a kind of context.sdk.atom_kinds", name))(name, value, actor)
end

local function directive(name, value, sensor)
  local key = rows.find(rows.generated("Directive"), value, { "name_hash", "element", "slot_row" })
  local row = key and rows.generated("Directive")[key] or fail("%s must be a row of mission.Directive", name)
  if row.sensor and row.sensor ~= sensor.id then
    fail("%s %s belongs to another sensor than %s", name, key, rows.key(sensor))
  end
  return key
end

local function check_progress(arguments)
  if arguments.progress and not rows.generated("Directive")[arguments.directive].counter then
    fail("progress needs a directive with a counter, and %s has none", arguments.directive)
  end
end

local function task_group(objective_key, value, name)
  local groups = rows.generated("TaskGroup")[objective_key]
  local key = rows.find(groups, value, { "group_index", "slot_row" })
  return key and groups[key].group_index or fail("%s must be a row of mission.TaskGroup.%s", name, objective_key)
end

local function resolve_group(arguments)
  if arguments.task_group ~= nil then
    arguments.task_group = task_group(arguments.objective, arguments.task_group, "task_group")
  end
end

local function check_filter(arguments)
  local tests = (arguments.players and 1 or 0) + #(arguments.targets or {}) + #(arguments.inside_any or {})
  for _, name in ipairs { "target", "squad", "inside" } do
    tests = tests + (arguments[name] and 1 or 0)
  end
  if tests > 8 then
    fail("a filter holds at most 8 tests")
  end
end

local function check_performance(arguments, slot)
  local states = rows.generated("PerformanceState")[rows.key(slot)] or {}
  if not arguments.state and next(states, (next(states))) then
    fail("state is needed, since %s has several", rows.key(slot))
  end
end

local function needs(condition, message)
  return function(arguments) return condition(arguments) or fail(message) end
end

local function note_spawn(arguments, actor)
  if arguments.spawn then
    transaction.pending[values.hidden(actor).squad or ""] = true
  end
end

local function note_channel(arguments, device)
  transaction.pending[rows.key(device) .. " " .. arguments.channel] = true
end

local function resolve_transition(arguments, device)
  local move = arguments.transition
  arguments.transition, arguments.channel, arguments.value = move.name, move.channel, move.value
  note_channel(arguments, device)
end

local map_anchor = named { first = int32, second = int32, value = number, enabled = boolean }

-- Each request has its parameters. It reports its own name as its `effect` unless that says otherwise, and `finally`
-- sees the checked arguments together.
local REQUESTS = {
  [1] = {
    assign_combat_objective = {
      {
        objective = slot_of(3, "registry_key"), task_group = function(_, row) return row end, reconsider = flag(false),
        reserved = flag(), refresh_player_awareness = flag(false),
      },
      finally = resolve_group,
    },
  },
  [2] = {
    run_atoms = { { atoms = list(atom, 1, 32), spawn = flag(false) }, finally = note_spawn },
    play_actor_path = {
      { path = slot_of(58, "object_tag"), spawn = flag(false) }, effect = "run_atoms", finally = note_spawn,
    },
    play_actor_action = {
      { ability = ability, target = optional(slot_of()), spawn = flag(false) }, effect = "run_atoms", finally = note_spawn,
    },
    play_sequence = { { sequence = sequences.own } },
    retire_actor = { {} },
    bind_combatant_to_squad = { {}, effect = false },
  },
  [3] = { reset_objectives = { {} } },
  [4] = {
    set_object_active = { { active = flag(true), with = optional(list(rows.id_of(4), 0, 63)) } },
    set_interactable_object = { { active = flag(true), used = flag(false), track_owner = flag(false) } },
  },
  [5] = { play_sequence = { {} } },
  [6] = { set_cinematic_active = { { active = flag(true) } } },
  [11] = { set_music_section = { { section = integer(0, 127), enabled = flag(true) }, effect = false } },
  [20] = { watch_damage = { { target = slot_of(4) } } },
  [23] = {
    transition = {
      { transition = values.one_of("device_transition"), snap = flag(false) },
      effect = "set_channel", finally = resolve_transition,
    },
    set_channel = {
      { channel = channel, value = values.one_of("unit_scalar"), snap = flag(false) }, finally = note_channel,
    },
  },
  [26] = {
    set_squad_attachment = { { source = slot_of(1, "object_tag"), spawn_generation = positive, active = boolean } },
    set_mission_effect = {
      { filter = optional(slot_of(34)), enabled = flag(true), revision = optional(positive, 1) },
      effect = false,
      finally = needs(function(given) return given.filter or not given.enabled end, "filter is needed while enabled"),
    },
  },
  [30] = { set_occupancy_condition = { { value = int32, filter = optional(slot_of()) }, effect = false } },
  [31] = { fire_trigger = { {} }, disarm_trigger = { {}, effect = "fire_trigger" } },
  [32] = { set_volume_active = { { volume = slot_of(60, "object_tag"), active = boolean }, effect = false } },
  [34] = {
    set_object_filter = {
      {
        players = flag(false), target = optional(slot_of(4)), targets = optional(list(slot_of(4), 1, 8)),
        squad = optional(slot_of(1)), inside = optional(slot_of(60)), inside_any = optional(list(slot_of(60), 1, 5)),
      },
      effect = false, finally = check_filter,
    },
  },
  [35] = {
    set_darkness_zone = {
      { enabled = flag(false), wipe_seconds = optional(integer(-1, 3), -1) },
      effect = false,
      finally = needs(function(given) return given.enabled or given.wipe_seconds < 0 end, "wipe_seconds needs enabled"),
    },
  },
  [37] = {
    generate_map = {
      {
        record = optional(integer(1, 2), 1), seed = optional(integer(-0x80000000, 0xFFFFFFFF)), enabled = flag(),
        mode = optional(integer(-128, 127)), anchors = optional(list(map_anchor, 4, 4)),
        values = optional(list(int32, 0, 5)), reals = optional(list(number, 0, 2)), state_key = optional(uint32, 0),
      },
      effect = false,
    },
  },
  [38] = { advance_task = { {} } },
  [42] = {
    play_performance = {
      { state = optional(rows.own_row("PerformanceState", "name_hash", "slot_row")) }, finally = check_performance,
    },
  },
  [53] = { play_dialogue_cue = { { cue = integer(0, 65535), filter = optional(slot_of(60)) } } },
  [65] = { set_ghost_link = { { active = flag(true) } } },
  [68] = {
    set_directive = {
      {
        directive = directive, state = optional(integer(0, 2), 0), navpoint = optional(slot_of(47)),
        waypoint = optional(slot_of(60)), audience = optional(slot_of(70)), progress = optional(list(int32, 1, 4)),
      },
      effect = false, finally = check_progress,
    },
    clear_directives = { {}, effect = false },
  },
  [71] = {
    set_public_event_state = {
      { area = slot_of(), leave_seconds = values.duration, state = optional(int32, 0), player = optional(values.decimal) },
      effect = false,
    },
  },
}

local QUERIES = {
  [2] = { sequences = { {}, answer = function(_, actor) return sequences.of(rows.key(actor)) end } },
  [23] = {
    applied = {
      { channel = channel },
      answer = function(arguments, device)
        local key = rows.key(device)
        return not transaction.pending[key .. " " .. arguments.channel] and host.applied { key, arguments.channel }
      end,
    },
  },
  [65] = { ghost_link = { {}, answer = function(_, scan) return host.ghost_link(rows.key(scan)) end } },
}

local by_name = {}
for _, by_type in ipairs { REQUESTS, QUERIES } do
  for slot_type, methods in pairs(by_type) do
    for name, method in pairs(methods) do
      method.check = named(method[1])
      by_name[name] = by_name[name] or { usual_type = slot_type }
      by_name[name].usual_type = math.max(by_name[name].usual_type, slot_type)
      by_name[name][slot_type] = method
    end
  end
end

local functions = {}
for name, by_type in pairs(by_name) do
  functions[name] = function(slot, given)
    local method = by_type[slot.slot_type] or rows.require_type(slot, by_type.usual_type, name)
    local arguments = method.check(name, given, slot)
    if method.answer then
      return method.answer(arguments, slot)
    elseif method.finally then
      method.finally(arguments, slot)
    end
    local effect = method.effect ~= false and "slot." .. (method.effect or name) or nil
    return transaction.request(name, effect, rows.key(slot), arguments)
  end
end

for name, method in pairs(values.methods("slot", functions)) do
  rows.methods.slot[name] = method
end

return { atom_kinds = ATOMS }
