-- What one callback changes. It works on a copy of the mission's state, which Java keeps only if the callback returns.
local _, sandbox, values = ...
local fail = sandbox.fail

local MOST_VARIABLES, MOST_TIMERS, LONGEST_TEXT, LARGEST = 512, 32, 127, 0xFFFFFFFF

local transaction = { context = {} }
local state, now, requests, variable_count

local function count(entries)
  local total = 0
  for _ in pairs(entries) do
    total = total + 1
  end
  return total
end

function transaction.begin(saved, time)
  state, now, requests, variable_count = saved, time, {}, count(saved.variables)
end

function transaction.finish()
  return { state = state, requests = requests }
end

local function next_number()
  state.sequence = state.sequence + 1
  return state.sequence
end

function transaction.key(number)
  local value = tostring(number)
  local members = values.methods("request_key", {
    matches = function(_, other) return values.is("request_key", other) and other.value == value end,
  })
  members.value = value
  return values.handle("request_key", members)
end

--- Queues a request, with an `action` for those that the simulation carries out.
function transaction.request(call, effect, text, action)
  local number = next_number()
  requests[#requests + 1] = { key = number, call = call, effect = effect, text = text, action = action }
  return transaction.key(number)
end

function transaction.is_complete()
  return state.complete
end

function transaction.complete()
  if state.complete then
    fail("the mission is already complete")
  end
  state.complete = true
end

-- Lua strings are bytes and Java's are not, so text crosses as ASCII.
local function stored(value)
  if type(value) == "string" and #value <= LONGEST_TEXT then
    return (string.gsub(value, "[^ -$&-~]", function(byte) return string.format("%%%02X", string.byte(byte)) end))
  elseif type(value) == "boolean" or type(value) == "number" and value - value == 0 then
    return value
  end
  fail("a variable holds a boolean, a finite number or up to %d bytes of text", LONGEST_TEXT)
end

local function restored(value)
  if type(value) == "string" then
    return (string.gsub(value, "%%(%x%x)", function(digits) return string.char(tonumber(digits, 16)) end))
  end
  return value
end

function transaction.context.set_variable(_, name, value)
  value = stored(value)
  if state.variables[values.name("variable", name)] == nil then
    if variable_count == MOST_VARIABLES then
      fail("a mission has at most %d variables", MOST_VARIABLES)
    end
    variable_count = variable_count + 1
  end
  state.variables[name] = value
end

function transaction.context.clear_variable(_, name)
  local existed = state.variables[values.name("variable", name)] ~= nil
  state.variables[name] = nil
  variable_count = variable_count - (existed and 1 or 0)
  return existed
end

function transaction.context.start_timer(_, name, delay)
  delay = values.integer("a timer's delay", delay, 0, LARGEST)
  if not state.timers[values.name("timer", name)] and count(state.timers) == MOST_TIMERS then
    fail("a mission has at most %d timers", MOST_TIMERS)
  end
  state.timers[name] = { deadline = now + delay, sequence = next_number() }
  return tostring(state.sequence)
end

function transaction.context.cancel_timer(_, name)
  local existed = state.timers[values.name("timer", name)] ~= nil
  state.timers[name] = nil
  return existed
end

function transaction.context.set_phase(_, phase)
  state.phase = values.integer("a phase", phase, 0, LARGEST)
end

local state_methods = values.methods("state", {
  variable = function(_, name) return restored(state.variables[values.name("variable", name)]) end,
  has_variable = function(_, name) return state.variables[values.name("variable", name)] ~= nil end,
  timer = function(_, name)
    local timer = state.timers[values.name("timer", name)]
    return timer and tostring(timer.deadline)
  end,
})

transaction.state = values.handle("state", function(name)
  return name == "phase" and state.phase or name == "revision" and tostring(state.revision) or state_methods[name]
end)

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
