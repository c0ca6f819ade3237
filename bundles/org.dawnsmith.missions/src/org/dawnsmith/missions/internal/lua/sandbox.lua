-- The globals that a mission sees, and its limits. Scripts can change their own string table, which also serves
-- string methods, so our code calls string.f(s) and never s:f().
local host = ...

local MEMORY_BYTES = 64 << 20
-- A prime, so that no short loop meets the hook at one instruction each time.
local HOOK_INTERVAL = 997
-- The game's API is native code and costs no instructions. Ours costs a little, so that every loop ends.
local OWN_CODE_DISCOUNT = 32
local DEEPEST_TRACEBACK, LONGEST_TRACEBACK = 200, 20

local sandbox = {}
local instructions_left = 0
local is_running, is_hurried = false, false
local overrun
local hook_mask = ""
local wanted_lines
local probes = { load = {}, line = {}, pulse = {}, leave = {}, fault = {} }
local files, loaded_files = {}, {}
local getinfo, metatable_of = debug.getinfo, debug.getmetatable

--- The key of a handle's metatable that names its kind. To a script, a handle is userdata.
local KIND = {}
sandbox.KIND = KIND

local function kind_of(value)
  local metatable = metatable_of(value)
  return metatable and metatable[KIND]
end
sandbox.kind_of = kind_of

--- A handle's kind, and those of its members that are not methods.
function sandbox.members(value)
  if kind_of(value) then
    local metatable, fields = metatable_of(value), {}
    for name, field in next, metatable.members do
      if type(field) ~= "function" then
        fields[name] = field
      end
    end
    for name, read in next, metatable.computed or {} do
      fields[name] = read()
    end
    return metatable[KIND], fields
  end
end

--- The path of a script by its chunk's name; nil for our own code.
function sandbox.file_of(source)
  return files[source]
end

--- The methods of our handles, and the handle that a script looked up last with the frame that did so.
sandbox.methods = setmetatable({}, { __mode = "k" })
local last_handle, last_lookup

--- For a lookup that a script has called through a method.
function sandbox.note_lookup(handle)
  last_handle, last_lookup = handle, getinfo(4, "lf")
  return handle
end

--- The frame at a level of the caller's, or nil past the last. The game's methods are native, so `return handle:f()`
--- keeps its frame there and loses it here. The frame that looked the handle up then stands in for it.
local function frame_at(level, wanted)
  local frame = getinfo(level + 1, wanted)
  local is_lost = frame and frame.istailcall and sandbox.methods[frame.func]
  if is_lost and last_lookup and rawequal(select(2, debug.getlocal(level + 1, 1)), last_handle) then
    frame = getinfo(last_lookup.func, "Sf")
    frame.currentline = last_lookup.currentline
  end
  return frame
end

local function calling_frame()
  for level = 2, DEEPEST_TRACEBACK do
    local frame = frame_at(level, "Slft")
    if not frame or files[frame.source] then
      return frame
    end
  end
end

--- The file and line of the script that led here.
function sandbox.caller()
  local frame = calling_frame()
  if frame then
    return files[frame.source], frame.currentline
  elseif sandbox.callback then
    return sandbox.callback.file, sandbox.callback.line
  end
end

function sandbox.add_probe(chunk, probe_host)
  local probe = chunk(probe_host, sandbox)
  for name, list in pairs(probes) do
    list[#list + 1] = probe[name]
  end
  hook_mask = #probes.line > 0 and "l" or ""
  wanted_lines = #probes.line == 1 and (probe.wanted or wanted_lines) or nil
end

local function tell_probes(name, ...)
  for _, listener in ipairs(probes[name]) do
    listener(...)
  end
end

--- Raises an error at the line of the script that led here.
function sandbox.fail(format, ...)
  local frame = calling_frame()
  error((frame and frame.short_src .. ":" .. frame.currentline .. ": " or "") .. string.format(format, ...), 0)
end

local function exceed(result, message)
  overrun = result
  sandbox.fail(message)
end

local function reserve(bytes)
  if collectgarbage("count") * 1024 + bytes > MEMORY_BYTES then
    collectgarbage()
    if collectgarbage("count") * 1024 + bytes > MEMORY_BYTES then
      exceed("out_of_memory", "not enough memory")
    end
  end
end

-- Asking for a frame's function costs half as much as asking for its source.
local file_of_function = setmetatable({}, { __mode = "k", __index = function(known, fn)
  known[fn] = files[getinfo(fn, "S").source] or false
  return known[fn]
end })

local function hook(event, line)
  if not is_running or line and wanted_lines and not wanted_lines[line] then
    return
  end
  local file = file_of_function[getinfo(2, "f").func]
  if event == "line" then
    for index = 1, file and #probes.line or 0 do
      probes.line[index](file, line)
    end
    return
  end
  for index = 1, file and #probes.pulse or 0 do
    local cause = probes.pulse[index]()
    if cause then
      exceed("stopped", cause)
    end
  end
  -- A hurried check cut its interval short, by half on average.
  local spent = is_hurried and HOOK_INTERVAL // 2 or HOOK_INTERVAL
  instructions_left = instructions_left - (file and spent or spent // OWN_CODE_DISCOUNT)
  if is_hurried then
    is_hurried = false
    debug.sethook(hook, hook_mask, HOOK_INTERVAL)
  end
  if instructions_left < 0 then
    exceed("instruction_budget", "instruction budget exceeded")
  end
  reserve(0)
end

-- A string that keeps doubling would fill the machine within one interval. Each doubling ends a collection, though,
-- and this finalizer then brings the next check forward.
local function watch_collections()
  setmetatable({}, { __gc = function()
    if is_running then
      is_hurried = true
      debug.sethook(hook, hook_mask, 1)
    end
    watch_collections()
  end })
end
watch_collections()

local function copy(source, ...)
  local result = {}
  for key, value in next, source do
    result[key] = value
  end
  for _, key in ipairs { ... } do
    result[key] = nil
  end
  return result
end

local globals = {
  assert = assert, error = error, ipairs = ipairs, select = select, tonumber = tonumber, _VERSION = _VERSION,
  string = copy(string, "dump", "find", "gmatch", "gsub", "match"),
  math = copy(math, "random", "randomseed"),
  table = copy(table),
}
globals._G = globals
getmetatable("").__index = globals.string

-- The last undefined global that a script has read in this run.
local undefined
setmetatable(globals, {
  __index = function(_, name)
    local file, line = sandbox.caller()
    undefined = type(name) == "string" and { name = name, file = file, line = line } or nil
  end,
})

--- Calls a library function so that its error names the script's line.
local function library(fn, ...)
  local ok, result = pcall(fn, ...)
  if not ok then
    sandbox.fail("%s", result)
  end
  return result
end

function globals.type(...)
  if select("#", ...) == 0 then
    library(type)
  end
  return kind_of(...) and "userdata" or type(...)
end

local function plain_table(name, value)
  if kind_of(value) or type(value) ~= "table" then
    sandbox.fail("bad argument #1 to '%s' (table expected, got %s)", name, globals.type(value))
  end
  return value
end

function globals.rawget(target, key)
  return rawget(plain_table("rawget", target), key)
end

function globals.rawset(target, key, value)
  return library(rawset, plain_table("rawset", target), key, value)
end

-- An address differs from run to run, and a trace must not.
local addresses, address_count = setmetatable({}, { __mode = "k" }), 0

function globals.tostring(...)
  local text, value = library(tostring, ...), ...
  if (type(value) == "table" or type(value) == "function") and not rawget(metatable_of(value) or {}, "__tostring") then
    if not addresses[value] then
      address_count = address_count + 1
      addresses[value] = address_count
    end
    return string.format("%s: 0x%08x", kind_of(value) or type(value), addresses[value])
  end
  return text
end

local function length_of(value)
  return type(value) == "string" and #value or type(value) == "number" and #tostring(value) or 0
end

-- These two can make a huge string in one instruction.
function globals.string.rep(text, count, separator)
  local bytes = (length_of(text) + length_of(separator)) * math.max(0.0, (tonumber(count) or 0) + 0.0)
  reserve(bytes)
  return library(string.rep, text, bytes == 0 and tonumber(count) and 0 or count, separator)
end

function globals.table.concat(list, separator, ...)
  if type(list) == "table" then
    local bytes = length_of(separator) * rawlen(list)
    for index = 1, rawlen(list) do
      bytes = bytes + length_of(rawget(list, index))
    end
    reserve(bytes)
  end
  return library(table.concat, list, separator, ...)
end

local function unless_overrun(ok, ...)
  if overrun then
    error(..., 0)
  end
  return ok, ...
end

function globals.pcall(...)
  return unless_overrun(pcall(...))
end

function globals.setmetatable(target, metatable)
  if type(metatable) == "table" then
    for _, name in ipairs { "__gc", "__mode", "__close" } do
      if rawget(metatable, name) ~= nil then
        sandbox.fail("setmetatable: %s is not allowed", name)
      end
    end
    metatable = copy(metatable)
  end
  return library(setmetatable, target, metatable)
end

--- Compiles a module, or without a name the controller, with these globals or those of a mission. Else gives nil, the
--- reason, and whether that is a syntax error.
function sandbox.compile(name, environment)
  local script, missing = host.find(name)
  if not script then
    return nil, missing, false
  end
  local source = script.chunk_name
  loaded_files[#loaded_files + 1] = { file = script.file, label = name and script.file or '[string "' .. source .. '"]' }
  local chunk, fault = host.compile(name)
  if chunk then
    files[getinfo(chunk, "S").source] = script.file
    tell_probes("load", script.file)
    debug.setupvalue(chunk, 1, environment or globals)
  end
  return chunk, fault, true
end

local modules, loading = {}, {}

--- Hears of each module that has run, with its name and value.
function sandbox.on_module() end

local function run_module(name, chunk)
  loading[name] = true
  local _ <close> = setmetatable({}, { __close = function() loading[name] = nil end })
  return chunk(name)
end

function globals.require(name)
  if type(name) ~= "string" then
    sandbox.fail("bad argument #1 to 'require' (string expected, got %s)", type(name))
  elseif loading[name] then
    sandbox.fail("module '%s' requires itself", name)
  elseif not modules[name] then
    local chunk, fault, is_syntax = sandbox.compile(name)
    if is_syntax and not chunk then
      error(fault, 0)
    elseif not chunk then
      sandbox.fail("%s", fault)
    end
    local value = run_module(name, chunk)
    modules[name] = value == nil or value
    sandbox.on_module(name, value)
  end
  return modules[name]
end
sandbox.require = globals.require

--- An error as { error, message, file, line, frames }. The place is the one that its text names, if that is a script.
function sandbox.describe(text, frames)
  local first = frames[1] or loaded_files[#loaded_files] or {}
  local fault = { error = text, message = text, file = first.file, line = first.line or 1, frames = frames }
  local label, line, message = string.match(text, "^(.-):(%d+): (.*)$")
  -- Lua shortens a long path from the left.
  local tail = label and string.match(label, "^%.%.%.(.+)$")
  for _, loaded in ipairs(label and loaded_files or {}) do
    local is_named = loaded.label == label or tail and string.sub(loaded.label, -#tail) == tail
    if is_named and (fault.message == text or fault.file ~= first.file) then
      fault.file, fault.line, fault.message = loaded.file, math.tointeger(tonumber(line)), message
    end
  end
  return fault
end

--- The names of functions that Lua cannot name, since our code calls them.
sandbox.names = {}

--- The running callback as a frame, for when tail calls have left no other.
sandbox.callback = nil

--- Takes what debug.getinfo gives for "Slnf".
function sandbox.name_of(frame)
  return frame.what == "main" and "top-level code" or sandbox.names[frame.func]
    or frame.name ~= "?" and frame.name or "the function at line " .. frame.linedefined
end

local function traceback()
  local frames = {}
  for level = 2, DEEPEST_TRACEBACK do
    local frame = frame_at(level, "Slnft")
    if not frame or #frames == LONGEST_TRACEBACK then
      break
    elseif files[frame.source] then
      frames[#frames + 1] = { file = files[frame.source], line = frame.currentline, name = sandbox.name_of(frame) }
    end
  end
  return frames
end

local function text_of(fault)
  local is_text = type(fault) == "string" or type(fault) == "number"
  return is_text and tostring(fault) or "the error is a " .. type(fault) .. " value"
end

--- A misspelt name that is passed on fails only in the function that gets it, so the caller's line is the one at fault.
local function blame_undefined(fault)
  for index = 2, undefined and string.find(fault.message, "nil", 1, true) and #fault.frames or 0 do
    if fault.frames[index].file == undefined.file and fault.frames[index].line == undefined.line then
      fault.file, fault.line = undefined.file, undefined.line
      fault.message = string.format("'%s' is not defined, which leads to: %s", undefined.name, fault.message)
      return
    end
  end
end

local function on_error(value)
  is_running = false
  local frames = traceback()
  frames[1] = frames[1] or sandbox.callback
  local fault = sandbox.describe(text_of(value), frames)
  blame_undefined(fault)
  tell_probes("fault", fault.message)
  return fault
end

local function limited(fn, ...)
  is_running = true
  local result = fn(...)
  reserve(0)
  is_running = false
  return result
end

--- Runs a function within the limits. Gives { value = result }, or { fault = described error }, with `overrun` in the
--- fault if it passed a limit.
function sandbox.run(instructions, fn, ...)
  instructions_left, overrun, is_hurried, undefined = instructions, nil, false, nil
  debug.sethook(hook, hook_mask, HOOK_INTERVAL)
  local ok, value = xpcall(limited, on_error, fn, ...)
  is_running = false
  debug.sethook()
  tell_probes("leave")
  if ok then
    return { value = value }
  end
  -- Lua skips the handler when it is itself out of memory.
  local fault = type(value) == "table" and value or sandbox.describe(text_of(value), {})
  fault.overrun = overrun
  return { fault = fault }
end

return sandbox
