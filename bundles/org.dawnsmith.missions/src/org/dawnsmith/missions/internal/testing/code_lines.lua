-- The lines of a script that Lua can report as reached, read from its compiled form in Lua 5.4's format.
local HEADER_SIZE = 32
local ABSOLUTE_LINE = -128
local CONSTANT_SIZES = { [3] = 8, [19] = 8 }
local STRING_CONSTANTS = { [4] = true, [20] = true }
local TAIL_CALL = 69

-- Instructions that a function can skip although all of its statements ran: the calls of metamethods, CLOSE, JMP,
-- VARARGPREP and EXTRAARG.
local SILENT = { [46] = true, [47] = true, [48] = true, [54] = true, [56] = true, [81] = true, [82] = true }

local dump, at

local function take(format)
  local value
  value, at = string.unpack(format, dump, at)
  return value
end

local function count()
  local value = 0
  repeat
    local byte = take("B")
    value = value << 7 | byte & 0x7F
  until byte >= 0x80
  return value
end

local function skip(bytes)
  at = at + bytes
end

local function skip_string()
  skip(math.max(0, count() - 1))
end

local function list(read)
  local items = {}
  for index = 1, count() do
    items[index] = read() or false
  end
  return items
end

local function skip_constant()
  local tag = take("B")
  if STRING_CONSTANTS[tag] then
    skip_string()
  else
    skip(CONSTANT_SIZES[tag] or 0)
  end
end

local function read_function(lines)
  skip_string()
  local line = count()
  count()
  skip(3)
  local opcodes = list(function() return take("I4") & 0x7F end)
  list(skip_constant)
  skip(3 * count())
  list(function() read_function(lines) end)
  local steps = list(function() return take("b") end)
  local absolute = {}
  list(function()
    local index = count() + 1
    absolute[index] = count()
  end)
  list(function() skip_string() count() count() end)
  list(skip_string)
  -- The last instruction is the return that Lua adds to every function.
  for index = 1, #opcodes - 1 do
    line = steps[index] == ABSOLUTE_LINE and absolute[index] or line + steps[index]
    if not SILENT[opcodes[index]] and opcodes[index - 1] ~= TAIL_CALL then
      lines[line] = true
    end
  end
end

local entries = {}

--- Nothing for a script that does not compile.
function entries.lines(chunk)
  local lines = {}
  if chunk then
    dump, at = string.dump(chunk), HEADER_SIZE + 1
    read_function(lines)
  end
  return lines
end

return entries
