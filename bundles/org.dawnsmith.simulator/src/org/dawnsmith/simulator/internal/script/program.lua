-- What Java calls to open a controller and to run its callbacks.
local host, sandbox, values, transaction, slots, context = ...

local TOP_LEVEL_INSTRUCTIONS, CALLBACK_INSTRUCTIONS = 100000000, 5000000

local entries = {}
local callbacks = {}

local function is_whole(value, lowest, highest)
  return math.type(value) == "integer" and value >= lowest and value <= highest
end

--- Takes the callbacks of the table that a controller returned, and gives its start or its fault.
local function accept(program)
  if type(program) ~= "table" then
    return { invalid = "the controller must return a table" }
  end
  for name, value in next, program do
    if name == "on_event" then
      return { invalid = "on_event is not a callback; use on_event_<name>" }
    elseif name == "on_start" or name == "on_load" or type(name) == "string" and string.find(name, "^on_event_") then
      if type(value) ~= "function" then
        return { invalid = name .. " must be a function" }
      end
      callbacks[name] = value
    end
  end
  local start = program.initial_state
  if start == nil then
    return {}
  elseif type(start) ~= "table" or not is_whole(start.region_index, 0, 0x7FFFFFFF)
    or start.spawn_set_hash ~= nil and not is_whole(start.spawn_set_hash, 1, 0xFFFFFFFF) then
    return { invalid = "initial_state needs a region_index, and may have a spawn_set_hash of 32 bits" }
  end
  return { region = start.region_index, spawn_set = start.spawn_set_hash }
end

function entries.open()
  local chunk, fault = host.compile_controller()
  if not chunk then
    return { overrun = "compile_error", error = fault }
  end
  return sandbox.run(TOP_LEVEL_INSTRUCTIONS, function() return accept(sandbox.confine(chunk)()) end)
end

local function event_handle(fields)
  if fields.request_key then
    fields.request_key = transaction.key(fields.request_key)
  elseif fields.slot then
    fields.slot = slots.slot(fields.slot)
    for _, name in ipairs { "registry_key", "object_tag", "slot_index", "slot_type" } do
      fields[name] = fields.slot[name]
    end
  end
  return values.handle("event", fields)
end

--- Gives the new state and the requests; no value if the controller has no such callback.
function entries.call(name, saved, now, event)
  local callback = callbacks[name]
  if not callback then
    return {}
  end
  transaction.begin(saved, now)
  return sandbox.run(CALLBACK_INSTRUCTIONS, function()
    callback(context, transaction.state, event and event_handle(event))
    return transaction.finish()
  end)
end

return entries
