-- Runs one test file: its globals, its limits, and the place of a failure.
local host, spelling, expect, start = ...

local MEMORY_KIB = 128 << 10
local LINES_PER_CHECK = 1000

local tests, modules, loading, reached = {}, {}, {}, {}
local is_declaring, lines_left, overrun = true, LINES_PER_CHECK, nil

local function copy(source)
  local result = {}
  for key, value in pairs(source) do
    result[key] = value
  end
  return result
end

-- Nothing here reaches files or programs, so the tests of a cloned project are safe to run.
local globals = {
  assert = assert, error = error, getmetatable = getmetatable, ipairs = ipairs, next = next, pairs = pairs,
  pcall = pcall, rawequal = rawequal, rawget = rawget, rawlen = rawlen, rawset = rawset, select = select,
  tonumber = tonumber, tostring = tostring, type = type, _VERSION = _VERSION,
  math = copy(math), string = copy(string), table = copy(table), utf8 = copy(utf8),
  expect = expect, start = start,
}
globals._G = spelling.guard(globals, "global")

--- Lua runs no hook inside a finalizer or a message handler, so a loop there could not be stopped.
function globals.setmetatable(target, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") ~= nil then
    error("setmetatable: __gc is not allowed in a test", 2)
  end
  return setmetatable(target, metatable)
end

function globals.xpcall(fn, handler, ...)
  local results = table.pack(pcall(fn, ...))
  if results[1] then
    return table.unpack(results, 1, results.n)
  end
  return false, handler(results[2])
end

function globals.print(...)
  local words = table.pack(...)
  for index = 1, words.n do
    words[index] = tostring(words[index])
  end
  assert(host.print(table.concat(words, "\t")))
end

function globals.test(name, body)
  if not is_declaring then
    error("a test cannot be declared inside another", 2)
  elseif type(name) ~= "string" or type(body) ~= "function" then
    error("test takes a name and a function", 2)
  end
  tests[#tests + 1] = { name = name, body = body, line = debug.getinfo(body, "S").linedefined }
end

local function confined(chunk, fault)
  if not chunk then
    error(fault, 0)
  end
  debug.setupvalue(chunk, 1, globals)
  return chunk
end

function globals.require(name)
  if type(name) ~= "string" then
    error("require needs the name of a module, and got " .. tostring(name), 2)
  elseif loading[name] then
    error("module '" .. name .. "' requires itself", 2)
  elseif modules[name] == nil then
    loading[name] = true
    local _ <close> = setmetatable({}, { __close = function() loading[name] = nil end })
    local value = confined(host.module(name))(name)
    if type(value) == "table" and string.find(name, "^missions%.") then
      spelling.guard_constants(value, "mission")
    end
    modules[name] = value == nil or value
  end
  return modules[name]
end

local function file_of(source)
  return string.sub(source, 1, 1) == "@" and string.sub(source, 2) or nil
end

--- Every loop and every call begins a line. Once over a limit each line fails, so pcall cannot hold on.
local function on_line(_, line)
  local source = debug.getinfo(2, "S").source
  local lines = reached[source]
  if lines == nil then
    lines = file_of(source) and {} or false
    reached[source] = lines
  end
  if not lines then
    return
  end
  lines[line] = true
  lines_left = lines_left - 1
  if lines_left == 0 then
    lines_left = LINES_PER_CHECK
    overrun = overrun or select(2, host.check())
  end
  if collectgarbage("count") > MEMORY_KIB and collectgarbage() and collectgarbage("count") > MEMORY_KIB then
    overrun = "the test needs more than 128 MiB of memory"
  end
  if overrun then
    error(overrun, 0)
  end
end

--- The failure, with the lines of the user's files that led to it, innermost first.
local function locate(fault)
  local message = (type(fault) == "string" or type(fault) == "number") and tostring(fault)
    or "the error is a " .. type(fault) .. " value"
  local frames, level = {}, 2
  local frame = debug.getinfo(level, "Sl")
  while frame and level < 200 do
    local prefix = frame.short_src .. ":" .. frame.currentline .. ": "
    if string.sub(message, 1, #prefix) == prefix then
      message = string.sub(message, #prefix + 1)
    end
    if file_of(frame.source) then
      frames[#frames + 1] = { file = file_of(frame.source), line = frame.currentline }
    end
    level = level + 1
    frame = debug.getinfo(level, "Sl")
  end
  return { message = message, frames = frames }
end

--- Other frameworks run the functions that a file returns. Here they would pass for a helper, and never run.
local function is_helper(value)
  for name, field in next, type(value) == "table" and value or {} do
    if type(field) == "function" and type(name) == "string" and string.find(name, "^[tT]est[_%u]") then
      return false
    end
  end
  return value ~= nil
end

local function guarded(fn)
  overrun = nil
  math.randomseed(0)
  debug.sethook(on_line, "l")
  local ok, result = xpcall(fn, locate)
  debug.sethook()
  if not ok then
    return { failure = type(result) == "table" and result or { message = tostring(result) } }
  end
  return { failure = overrun and { message = overrun }, is_helper = is_helper(result) }
end

local entries = {}

function entries.declare(chunk, fault)
  local answer = guarded(function() return (confined(chunk, fault)()) end)
  is_declaring = false
  answer.tests = {}
  for index, test in ipairs(tests) do
    answer.tests[index] = { name = test.name, line = test.line }
  end
  return answer
end

function entries.run(index)
  return guarded(function()
    if tests[index].body() == false then
      error("the test returns false; state what must hold with expect.that", 0)
    end
  end)
end

function entries.reached()
  local files = {}
  for source, lines in pairs(reached) do
    if lines and host.is_covered(file_of(source)) then
      files[file_of(source)] = lines
    end
  end
  return files
end

return entries
