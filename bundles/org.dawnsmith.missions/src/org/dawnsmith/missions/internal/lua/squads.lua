-- The methods of squads and scenes, and cohorts.
local host, sandbox, values, transaction, rows = ...
local fail, kind_of = sandbox.fail, sandbox.kind_of
local flag, named, optional = values.flag, values.named, values.optional

local VECTOR_CAPACITY = 8

local vector_methods = values.methods("count_vector", {
  at = function(vector, index)
    return values.hidden(vector).counts[values.whole("a member", index, 1, vector.count)]
  end,
  set = function(vector, index, count)
    index = values.whole("a member", index, 1, vector.count)
    values.hidden(vector).counts[index] = values.whole("a count", count, 0, 0x7FFFFFFF)
  end,
})

local function copy(list)
  return table.move(list, 1, #list, 1, {})
end

local function own_counts(name, value, squad)
  local vector = values.one_of("count_vector")(name, value)
  if vector.squad ~= rows.key(squad) then
    fail("%s must be a vector from the counts() of %s, not of %s", name, rows.key(squad), vector.squad)
  end
  return copy(vector.counts)
end

local function request(name, effect, parameters)
  local check = named(parameters)
  return function(owner, given)
    return transaction.request(name, effect, rows.key(owner), check(name, given, owner))
  end
end

local check_place = named {
  counts = optional(own_counts), mode = optional(values.one_of("squad_mode"), "reinforce"),
  spawn_rule = optional(rows.handle_of(66)), retire_on_return = flag(false),
}

local METHODS = {
  squad = {
    counts = function(squad)
      local counts = copy(values.hidden(squad).counts)
      local members = { count = #counts, capacity = VECTOR_CAPACITY, at = vector_methods.at, set = vector_methods.set }
      return values.handle("count_vector", members, { squad = rows.key(squad), counts = counts })
    end,
    place = function(squad, given)
      local arguments = check_place("place", given, squad)
      arguments.counts = arguments.counts or values.hidden(squad).counts
      transaction.pending[rows.key(squad)] = true
      return transaction.request("place", "squad.place", rows.key(squad), arguments)
    end,
    actor_command = request("actor_command", nil, { command = values.uint32, value = values.int32 }),
  },
  scene = {
    activate = request("activate", "scene.activate", { spawn = flag(false) }),
    stop = request("stop", "scene.stop", {}),
    send_event = request("send_event", "scene.send_event", { key = values.integer(1, 0xFFFFFFFE) }),
  },
}

for kind, functions in pairs(METHODS) do
  for name, method in pairs(values.methods(kind, functions)) do
    rows.methods[kind][name] = method
  end
end

local check_cohort = named {
  squads = values.distinct(values.list(function(_, value)
    return rows.key(kind_of(value) == "squad" and value or rows.squad(value))
  end, 1, 64)),
}

--- What the host knows of a squad cannot change during a callback, so it is asked once.
local function census(key)
  local pending = transaction.pending
  pending.census = pending.census or {}
  if pending.census[key] == nil then
    pending.census[key] = host.census(key) or false
  end
  return not pending[key] and pending.census[key]
end

--- The living members of the known squads, whether all are known, and whether all were full.
local function survey(keys)
  local alive, is_known, is_full = nil, true, true
  for _, key in ipairs(keys) do
    local known = census(key)
    alive = known and (alive or 0) + known.alive or alive
    is_known, is_full = is_known and known and true, is_full and known and known.full
  end
  return alive, is_known, is_full
end

local function cohort(_, given)
  local keys = check_cohort("cohort", given).squads
  return values.handle("cohort", { size = #keys }, nil, {
    alive_count = function()
      local alive, is_known = survey(keys)
      return is_known and alive or nil
    end,
    observed_alive = function() return (survey(keys)) end,
    observed_full = function() return (select(3, survey(keys))) end,
    cleared = function()
      local alive, _, is_full = survey(keys)
      return is_full and alive == 0
    end,
    members = function()
      local members = {}
      for index, key in ipairs(keys) do
        local known = census(key) or {}
        members[index] = { alive_count = known.alive, observed_full = known.full or false }
      end
      return members
    end,
  })
end

return { cohort = cohort }
