-- Stops a script at its breakpoints and after each step, and shows its values meanwhile. Nothing here runs a script's
-- code, not even a metamethod, so looking changes nothing.
local host, sandbox = ...
local getinfo = debug.getinfo

local MOST_CALLS, MOST_FIELDS, LONGEST_TEXT, PREVIEWED_FIELDS, PREVIEWED_TEXT = 200, 1000, 1000, 5, 40

-- Values

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }

local function escape(byte)
  return ESCAPES[byte] or string.format("\\x%02X", string.byte(byte))
end

local function quoted(text, longest)
  local is_text = utf8.len(text)
  local shown = string.sub(text, 1, is_text and (utf8.offset(text, longest + 1) or #text + 1) - 1 or longest)
  local escaped = string.gsub(shown, is_text and '[%c"\\]' or '[%c"\\\128-\255]', escape)
  return '"' .. escaped .. (#shown < #text and '..." (' .. #text .. " bytes)" or '"')
end

local function type_of(value)
  return sandbox.kind_of(value) or type(value)
end

local function fields_of(value)
  return sandbox.kind_of(value) and select(2, sandbox.members(value)) or value
end

--- A value without its fields.
local function brief(value, longest)
  if sandbox.kind_of(value) then
    local name = fields_of(value).name
    return sandbox.kind_of(value) .. (type(name) == "string" and " " .. name or "")
  elseif type(value) == "string" then
    return quoted(value, longest)
  elseif type(value) == "table" then
    return next(value) == nil and "{}" or "{...}"
  elseif type(value) == "function" then
    local defined = getinfo(value, "S")
    local file = sandbox.file_of(defined.source)
    return file and "function at " .. string.match(file, "[^/\\]*$") .. ":" .. defined.linedefined or "function"
  end
  return tostring(value)
end

local function is_before(a, b)
  if type(a) ~= type(b) then
    return type(a) < type(b)
  end
  return (type(a) == "number" or type(a) == "string") and a < b
end

--- A table's keys: numbers first, then names.
local function keys_of(fields)
  local keys = {}
  for key in next, fields do
    keys[#keys + 1] = key
  end
  table.sort(keys, is_before)
  return keys
end

local function label(key)
  return type(key) == "string" and string.match(key, "^[%a_][%w_]*$") or "[" .. brief(key, PREVIEWED_TEXT) .. "]"
end

local function text_of(value)
  if type_of(value) ~= "table" then
    return brief(value, LONGEST_TEXT)
  end
  local keys, parts = keys_of(value), {}
  for index = 1, math.min(#keys, PREVIEWED_FIELDS) do
    local key = keys[index]
    parts[index] = (key == index and "" or label(key) .. " = ") .. brief(rawget(value, key), PREVIEWED_TEXT)
  end
  return "{" .. table.concat(parts, ", ") .. (#keys > #parts and ", ... " .. #keys .. " in all}" or "}")
end

--- A table's or a handle's fields, as a list of { name, value }.
local function entries_of(value)
  local fields, entries = fields_of(value), {}
  local keys = keys_of(fields)
  for index = 1, math.min(#keys, MOST_FIELDS) do
    entries[index] = { name = label(keys[index]), value = rawget(fields, keys[index]) }
  end
  return entries, #keys - #entries
end

--- The bindings of one of `shown`, to which it adds each value that has fields of its own.
local function bindings_of(shown, reference)
  local entries, left_out = shown[reference].variables, 0
  if not entries then
    entries, left_out = entries_of(shown[reference].value)
  end
  local bindings = {}
  for index, entry in ipairs(entries) do
    local value = entry.value
    bindings[index] = { name = entry.name, type = type_of(value), text = text_of(value) }
    if type(value) == "table" and next(fields_of(value)) ~= nil then
      shown[#shown + 1] = entry
      bindings[index].reference = #shown
    end
  end
  bindings[#bindings + 1] = left_out > 0 and { name = "...", type = "nil", text = left_out .. " more" } or nil
  return bindings
end

-- Frames

--- The names that a function's line can use. `level` is as its caller counts.
local function variables_at(level, fn)
  local variables, places = {}, {}
  local function add(name, value)
    places[name] = places[name] or #variables + 1
    variables[places[name]] = { name = name, value = value }
  end
  for index = 1, math.maxinteger do
    local name, value = debug.getlocal(level + 1, index)
    if not name then
      break
    elseif string.sub(name, 1, 1) ~= "(" then
      add(name, value)
    end
  end
  for index = 1, MOST_FIELDS do
    local name, value = debug.getlocal(level + 1, -index)
    if not name then
      break
    end
    add("...[" .. index .. "]", value)
  end
  for index = 1, getinfo(fn, "u").nups do
    local name, value = debug.getupvalue(fn, index)
    if not places[name] then
      add(name == "_ENV" and "_G" or name, value)
    end
  end
  return variables
end

local function script_calls()
  local calls, shown = {}, {}
  for level = 2, math.maxinteger do
    local frame = #calls < MOST_CALLS and getinfo(level, "Slnf")
    if not frame then
      return calls, shown
    elseif sandbox.file_of(frame.source) then
      calls[#calls + 1] = { name = sandbox.name_of(frame), file = sandbox.file_of(frame.source), line = frame.currentline }
      shown[#shown + 1] = { variables = variables_at(level, frame.func) }
    end
  end
end

--- How many levels its caller has, by halving, since a script may be thousands of calls deep.
local function depth()
  local present, absent = 1, 1 << 21
  while absent - present > 1 do
    local middle = (present + absent) // 2
    if getinfo(middle, "l") then
      present = middle
    else
      absent = middle
    end
  end
  return present - 1
end

--- Answers the IDE's questions until it names a stride.
local function pause(at_breakpoint)
  local calls, shown = script_calls()
  local wish = host.pause { at_breakpoint = at_breakpoint, calls = calls }
  while wish.reference do
    wish = host.answer(shown[wish.reference] and bindings_of(shown, wish.reference) or {})
  end
  return wish.stride
end

-- Stopping

local SCRIPT_LEVEL = 3
local probe = {}

--- The lines of each file that have a breakpoint, asked anew in each callback and after each pause.
local breakpoints
--- While stepping, either `stops_anywhere`, or the greatest depth to stop at and the function that was there.
local stops_anywhere, deepest, stepped

function probe.line(file, line)
  if not breakpoints then
    breakpoints, stops_anywhere = {}, host.takes_suspend() or stops_anywhere
  end
  breakpoints[file] = breakpoints[file] or host.breakpoints(file)
  local at_breakpoint = breakpoints[file][line] or false
  local has_stepped = stops_anywhere or deepest and not getinfo(deepest + 1, "l")
  if has_stepped and stepped and getinfo(deepest, "l") then
    -- A tail call takes its caller's place, but is still a call to step over.
    local frame = getinfo(SCRIPT_LEVEL, "tf")
    has_stepped = frame.func == stepped or not frame.istailcall
  end
  if at_breakpoint or has_stepped then
    local stride = pause(at_breakpoint)
    breakpoints, stops_anywhere = nil, stride == "INTO"
    deepest = stride == "OVER" and depth() or stride == "OUT" and depth() - 1 or nil
    stepped = stride == "OVER" and getinfo(SCRIPT_LEVEL, "f").func or nil
  end
end

--- A step past the end of a callback ends at the first line of the next.
function probe.leave()
  breakpoints, stops_anywhere, deepest, stepped = nil, stops_anywhere or deepest ~= nil, nil, nil
end

return probe
