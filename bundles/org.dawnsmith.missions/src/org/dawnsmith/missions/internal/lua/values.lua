-- Read-only handles, and the checks of the arguments that scripts pass. A check takes an argument's name, its value
-- and the handle that was called; it raises the game's error, or gives the value as the host and the trace want it.
local _, sandbox = ...
local fail, kind_of, KIND = sandbox.fail, sandbox.kind_of, sandbox.KIND
local metatable_of = debug.getmetatable

local values = {}

--- The metatable of a handle. `computed` has a function for each member that changes, and `hidden` is for our own use.
function values.class(kind, members, hidden, computed)
  if computed then
    setmetatable(members, { __index = function(_, name) return computed[name] and computed[name]() end })
  end
  return {
    [KIND] = kind, __name = kind, __metatable = kind, __index = members,
    __newindex = function() fail("%s is read-only", kind) end,
    members = members, computed = computed, hidden = hidden,
  }
end

function values.handle(...)
  return setmetatable({}, values.class(...))
end

function values.hidden(handle)
  return metatable_of(handle).hidden
end

function values.is_table(value)
  return type(value) == "table" and not kind_of(value)
end

--- Keeps a method's frame until its work is done, which a tail call would not.
local function after_call(...)
  return ...
end

--- Makes each function a method of a kind of handle, which a call with a dot lacks.
function values.methods(kind, functions)
  local methods = {}
  for name, fn in pairs(functions) do
    methods[name] = function(self, ...)
      local class = metatable_of(self)
      if not class or class[KIND] ~= kind then
        fail("%s is a method of %s: call it with a colon", name, kind)
      end
      return after_call(fn(self, ...))
    end
    sandbox.methods[methods[name]] = true
  end
  return methods
end

--- A positional integer, which unlike a named one may be anything that Lua converts.
function values.whole(what, value, lowest, highest)
  local whole = math.tointeger(tonumber(value) or false)
  if not whole or whole < lowest or whole > highest then
    fail("%s must be an integer from %d to %d", what, lowest, highest)
  end
  return whole
end

-- Step libraries read dozens of variables at each event, and matching a name costs more than the rest.
local MOST_REMEMBERED = 4096
local good_names, good_count = {}, 0

function values.name(what, value)
  if not good_names[value] then
    if type(value) ~= "string" or #value > 63 or not string.find(value, "^[A-Za-z0-9_./-]+$") then
      fail("a %s name is 1 to 63 letters, digits and _ - . /", what)
    elseif good_count == MOST_REMEMBERED then
      good_names, good_count = {}, 0
    end
    good_names[value], good_count = true, good_count + 1
  end
  return value
end

function values.boolean(name, value)
  if type(value) ~= "boolean" then
    fail("%s must be a boolean", name)
  end
  return value
end

function values.integer(lowest, highest)
  return function(name, value)
    if math.type(value) ~= "integer" then
      fail("%s must be an integer", name)
    elseif value < lowest or value > highest then
      fail("%s must be an integer from %d to %d", name, lowest, highest)
    end
    return value
  end
end

values.int32, values.uint32 = values.integer(-0x80000000, 0x7FFFFFFF), values.integer(0, 0xFFFFFFFF)

function values.number(name, value)
  local number = tonumber(value)
  if not number or number - number ~= 0 then
    fail("%s must be a number", name)
  end
  return number + 0.0
end

function values.duration(name, value)
  return values.number(name, value) >= 0 and tonumber(value) + 0.0 or fail("%s must not be negative", name)
end

function values.decimal(name, value)
  if type(value) ~= "string" or #value > 20 or not string.find(value, "^%d+$") then
    fail("%s must be a decimal string", name)
  end
  return value
end

--- A handle of one kind, which stands for what is hidden in it.
function values.one_of(kind)
  return function(name, value)
    if kind_of(value) ~= kind then
      fail("%s must be a %s", name, kind)
    end
    return values.hidden(value)
  end
end

function values.list(check, shortest, longest)
  return function(name, value, receiver)
    if not values.is_table(value) then
      fail("%s must be a list", name)
    end
    local size, items = 0, {}
    for _ in next, value do
      size = size + 1
    end
    if size < shortest or size > longest then
      fail("%s must be a list of %d to %d entries", name, shortest, longest)
    end
    for index = 1, size do
      if rawget(value, index) == nil then
        fail("%s must be a list without gaps", name)
      end
      items[index] = check(name, rawget(value, index), receiver)
    end
    return items
  end
end

function values.distinct(check)
  return function(name, value, receiver)
    local items, seen = check(name, value, receiver), {}
    for _, item in ipairs(items) do
      seen[item] = not seen[item] or fail("%s names %s twice", name, item)
    end
    return items
  end
end

function values.optional(check, default)
  return { check = check, default = default }
end

function values.flag(default)
  return values.optional(values.boolean, default)
end

--- The check of a table of named arguments, from a check or an optional for each. An open one allows further keys.
function values.named(parameters, is_open)
  local names = {}
  for name in pairs(parameters) do
    names[#names + 1] = name
  end
  table.sort(names)
  return function(method, arguments, receiver)
    if arguments == nil then
      arguments = {}
    elseif not values.is_table(arguments) then
      fail("%s takes one table of named arguments", method)
    end
    -- Lua's order of keys differs from run to run, so the error names the least.
    local unknown
    for key in next, is_open and {} or arguments do
      if not parameters[key] then
        local text = (type(key) == "string" or type(key) == "number") and tostring(key) or type(key)
        unknown = unknown and unknown < text and unknown or text
      end
    end
    if unknown then
      fail("'%s': effect argument is not declared", unknown)
    end
    local checked = {}
    for _, name in ipairs(names) do
      local parameter, value = parameters[name], rawget(arguments, name)
      if type(parameter) == "function" then
        checked[name] = parameter(name, value, receiver)
      elseif value == nil then
        checked[name] = parameter.default
      else
        checked[name] = parameter.check(name, value, receiver)
      end
    end
    return checked
  end
end

return values
