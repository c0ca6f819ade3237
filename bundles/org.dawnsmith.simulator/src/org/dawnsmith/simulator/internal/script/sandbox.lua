-- The globals that a mission sees, and its limits. Scripts can change their own string table, which also serves
-- string methods, so our code calls string.f(s) and never s:f().
local host = ...

local MEMORY_BYTES = 64 << 20
local HOOK_INTERVAL = 1000

local sandbox = {}
local instructions_left = 0
local is_running, is_hurried = false, false
local overrun

--- Raises an error at the line of the script that led here.
function sandbox.fail(format, ...)
  local level, frame = 2, debug.getinfo(2, "S")
  while frame and string.sub(frame.source, 1, 1) == "=" do
    level = level + 1
    frame = debug.getinfo(level, "S")
  end
  error(string.format(format, ...), frame and level or 0)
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

local function hook()
  if not is_running then
    return
  end
  -- A hurried check cut its interval short, by half on average.
  instructions_left = instructions_left - (is_hurried and HOOK_INTERVAL // 2 or HOOK_INTERVAL)
  if is_hurried then
    is_hurried = false
    debug.sethook(hook, "", HOOK_INTERVAL)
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
      debug.sethook(hook, "", 1)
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
  assert = assert, error = error, ipairs = ipairs, rawget = rawget, rawset = rawset, select = select,
  tonumber = tonumber, tostring = tostring, type = type, _VERSION = _VERSION,
  string = copy(string, "dump", "find", "gmatch", "gsub", "match"),
  math = copy(math, "random", "randomseed"),
  table = copy(table),
}
globals._G = globals
getmetatable("").__index = globals.string

--- Calls a library function so that its error names the script's line.
local function library(fn, ...)
  local ok, result = pcall(fn, ...)
  if not ok then
    sandbox.fail("%s", result)
  end
  return result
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

--- Gives a compiled chunk these globals, or those of a mission.
function sandbox.confine(chunk, environment)
  debug.setupvalue(chunk, 1, environment or globals)
  return chunk
end

local modules, loading = {}, {}

local function run_module(name, chunk)
  loading[name] = true
  local _ <close> = setmetatable({}, { __close = function() loading[name] = nil end })
  return sandbox.confine(chunk)(name)
end

function globals.require(name)
  if type(name) ~= "string" then
    sandbox.fail("bad argument #1 to 'require' (string expected, got %s)", type(name))
  elseif loading[name] then
    sandbox.fail("module '%s' requires itself", name)
  elseif modules[name] == nil then
    local chunk, fault, is_syntax = host.compile_module(name)
    if is_syntax then
      error(fault, 0)
    elseif not chunk then
      sandbox.fail("%s", fault)
    end
    local value = run_module(name, chunk)
    modules[name] = value == nil or value
  end
  return modules[name]
end
sandbox.require = globals.require

--- Runs a function within the limits. Gives { value = result }, or { overrun = limit or nil, error = text }.
function sandbox.run(instructions, fn)
  instructions_left, overrun, is_hurried = instructions, nil, false
  debug.sethook(hook, "", HOOK_INTERVAL)
  local ok, value = xpcall(function()
    is_running = true
    local result = fn()
    reserve(0)
    is_running = false
    return result
  end, function(fault)
    is_running = false
    return fault
  end)
  is_running = false
  debug.sethook()
  if ok then
    return { value = value }
  end
  local is_text = type(value) == "string" or type(value) == "number"
  return { overrun = overrun, error = is_text and tostring(value) or "the error is a " .. type(value) .. " value" }
end

return sandbox
