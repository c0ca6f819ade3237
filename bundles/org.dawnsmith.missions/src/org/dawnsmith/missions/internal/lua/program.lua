-- What Java calls to open a controller and to run its callbacks.
local _, sandbox, values, transaction, rows, _, _, _, _, context, event_handle, graphs = ...

local TOP_LEVEL_INSTRUCTIONS, CALLBACK_INSTRUCTIONS = 100000000, 5000000

local entries = { add_probe = sandbox.add_probe }
local callbacks, places = {}, {}

local function is_whole(value, lowest, highest)
  return math.type(value) == "integer" and value >= lowest and value <= highest
end

local function is_callback(name)
  return name == "on_start" or name == "on_load" or type(name) == "string" and string.find(name, "^on_event_")
end

local function start_of(row)
  if row == nil then
    return {}
  elseif not values.is_table(row) or not is_whole(row.region_index, 0, 0x7FFFFFFF)
    or row.spawn_set_hash ~= nil and not is_whole(row.spawn_set_hash, 1, 0xFFFFFFFF) then
    return nil, "initial_state must be a row of mission.states, or have a region_index and perhaps a spawn_set_hash of 32 bits"
  end
  local ok, omit = pcall(values.list(rows.id_of(), 0, 32), "omit", row.omit or {})
  if not ok then
    return nil, "initial_state: " .. omit
  end
  return { region = row.region_index, spawn_set = row.spawn_set_hash, omit = omit }
end

--- Takes the callbacks of the table that a controller returned, and gives their places and its start, or why not.
local function accept(program)
  if not values.is_table(program) then
    return { invalid = "the controller must return a table" }
  elseif rawget(program, "on_event") ~= nil then
    return { invalid = "on_event is not a callback; use on_event_<name>" }
  end
  local names = {}
  for name in next, program do
    names[#names + 1] = is_callback(name) and name or nil
  end
  table.sort(names)
  for _, name in ipairs(names) do
    callbacks[name] = rawget(program, name)
    if type(callbacks[name]) ~= "function" then
      return { invalid = name .. " must be a function" }
    end
    local defined = debug.getinfo(callbacks[name], "S")
    places[name] = { file = sandbox.file_of(defined.source), line = defined.linedefined, name = name }
  end
  local start, invalid = start_of(rawget(program, "initial_state"))
  return { callbacks = places, start = start, invalid = invalid }
end

function entries.open()
  local chunk, reason = sandbox.compile()
  if not chunk then
    local fault = sandbox.describe(reason, {})
    fault.overrun = "compile_error"
    return { fault = fault }
  end
  return sandbox.run(TOP_LEVEL_INSTRUCTIONS, function() return accept((chunk())) end)
end

local function run_callback(name, event, hidden)
  if event then
    callbacks[name](context, transaction.state, event_handle(name, event, hidden))
  else
    callbacks[name](context, transaction.state)
  end
  return transaction.finish()
end

--- Gives the list of what the callback changed.
function entries.call(name, news, event, hidden)
  transaction.begin(news)
  sandbox.names[callbacks[name]], sandbox.callback = name, places[name].file and places[name]
  return sandbox.run(CALLBACK_INSTRUCTIONS, run_callback, name, event, hidden)
end

function entries.graphs()
  return graphs
end

return entries
