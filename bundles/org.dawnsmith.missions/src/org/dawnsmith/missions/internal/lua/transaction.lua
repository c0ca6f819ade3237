-- The mission's state, and the list of what the running callback has changed. The host keeps the changes only if the
-- callback returns; after a fault this Lua state runs nothing more, so its own copy needs no undoing.
local _, sandbox, values = ...
local fail = sandbox.fail

local MOST_VARIABLES, MOST_TIMERS, LONGEST_TEXT, LARGEST = 512, 32, 127, 0xFFFFFFFF

local transaction = { context = {} }
local state, changes, variable_count = {}, {}, 0

local function count(entries)
  local total = 0
  for _ in pairs(entries) do
    total = total + 1
  end
  return total
end

--- Takes those fields of the state that the host has changed.
function transaction.begin(news)
  for name, value in pairs(news) do
    state[name] = value
  end
  variable_count = news.variables and count(news.variables) or variable_count
  changes = {}
  -- What this callback has requested, of which the host knows nothing yet.
  transaction.pending = {}
end

function transaction.finish()
  return changes
end

local function record(change)
  change.file, change.line = sandbox.caller()
  changes[#changes + 1] = change
end

local function next_number()
  state.sequence = state.sequence + 1
  return state.sequence
end

local key_methods = values.methods("request_key", {
  matches = function(key, other) return sandbox.kind_of(other) == "request_key" and other.value == key.value end,
})

function transaction.key(number)
  return values.handle("request_key", { value = tostring(number), matches = key_methods.matches })
end

--- Queues a request. `slot` is the SDK key of the slot, squad or scene that it is for.
function transaction.request(call, effect, slot, arguments)
  local number = next_number()
  record { kind = "request", name = call, number = number, effect = effect, subject = slot, arguments = arguments }
  return transaction.key(number)
end

function transaction.is_complete()
  return state.complete
end

function transaction.attempt()
  return tostring(state.attempt)
end

function transaction.context.set_variable(_, name, value)
  local old, kind = state.variables[values.name("variable", name)], type(value)
  if not (kind == "boolean" or kind == "number" and value - value == 0 or kind == "string" and #value <= LONGEST_TEXT) then
    fail("a variable holds a boolean, a finite number or up to %d bytes of text", LONGEST_TEXT)
  elseif old == nil and variable_count == MOST_VARIABLES then
    fail("a mission has at most %d variables", MOST_VARIABLES)
  elseif old ~= value or math.type(old) ~= math.type(value) then
    variable_count = variable_count + (old == nil and 1 or 0)
    state.variables[name] = value
    record { kind = "set", name = name, value = value }
  end
end

function transaction.context.clear_variable(_, name)
  local existed = state.variables[values.name("variable", name)] ~= nil
  if existed then
    state.variables[name], variable_count = nil, variable_count - 1
    record { kind = "clear", name = name }
  end
  return existed
end

function transaction.context.start_timer(_, name, delay)
  delay = values.whole("a timer's delay", delay, 0, LARGEST)
  if not state.timers[values.name("timer", name)] and count(state.timers) == MOST_TIMERS then
    fail("a mission has at most %d timers", MOST_TIMERS)
  end
  state.timers[name] = state.now + delay
  record { kind = "start", name = name, value = delay, number = next_number() }
  return tostring(state.sequence)
end

function transaction.context.cancel_timer(_, name)
  local existed = state.timers[values.name("timer", name)] ~= nil
  if existed then
    state.timers[name] = nil
    record { kind = "cancel", name = name }
  end
  return existed
end

function transaction.context.set_phase(_, phase)
  phase = values.whole("a phase", phase, 0, LARGEST)
  if phase ~= state.phase then
    state.phase = phase
    record { kind = "phase", value = phase }
  end
end

transaction.state = values.handle("state", values.methods("state", {
  variable = function(_, name) return state.variables[values.name("variable", name)] end,
  has_variable = function(_, name) return state.variables[values.name("variable", name)] ~= nil end,
  timer = function(_, name)
    local deadline = state.timers[values.name("timer", name)]
    return deadline and tostring(deadline)
  end,
}), nil, {
  phase = function() return state.phase end,
  revision = function() return tostring(state.revision) end,
})

local function names(what, capacity)
  local members = values.methods(what .. "s", {
    resolve = function(_, name) return values.handle(what .. "_ref", { name = values.name(what, name) }) end,
  })
  members.capacity = capacity
  return values.handle(what .. "s", members)
end

transaction.timers = names("timer", MOST_TIMERS)
transaction.variables = names("variable", MOST_VARIABLES)

return transaction
