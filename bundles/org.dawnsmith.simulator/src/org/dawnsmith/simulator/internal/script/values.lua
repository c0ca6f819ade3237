-- Read-only handles, and the checks of the arguments that scripts pass.
local _, sandbox = ...
local fail = sandbox.fail

local values = {}
local kinds = setmetatable({}, { __mode = "k" })

--- A read-only view of a table of members, or of a function from a name to a member.
function values.handle(kind, members)
  local handle = setmetatable({}, {
    __index = type(members) == "function" and function(_, name) return members(name) end or members,
    __newindex = function() fail("%s is read-only", kind) end,
    __metatable = kind,
    __name = kind,
  })
  kinds[handle] = kind
  return handle
end

function values.is(kind, value)
  return kinds[value] == kind
end

--- Makes each function a method of a kind of handle, which a call with a dot lacks.
function values.methods(kind, functions)
  local methods = {}
  for name, fn in pairs(functions) do
    methods[name] = function(self, ...)
      if kinds[self] ~= kind then
        fail("%s is a method of %s: call it with a colon", name, kind)
      end
      return fn(self, ...)
    end
  end
  return methods
end

function values.integer(what, value, lowest, highest)
  local whole = type(value) == "number" and math.tointeger(value)
  if not whole or whole < lowest or whole > highest then
    fail("%s must be an integer from %d to %d", what, lowest, highest)
  end
  return whole
end

function values.name(what, value)
  if type(value) ~= "string" or #value > 63 or not string.find(value, "^[A-Za-z0-9_./-]+$") then
    fail("a %s name is 1 to 63 letters, digits and _ - . /", what)
  end
  return value
end

--- Checks a table of named arguments against a list of names, in which "!" follows the required ones.
function values.named(method, arguments, names)
  if arguments == nil then
    arguments = {}
  elseif type(arguments) ~= "table" or kinds[arguments] then
    fail("%s takes one table of named arguments", method)
  end
  local known = {}
  for name, mark in string.gmatch(names, "([%w_]+)(!?)") do
    known[name] = true
    if mark == "!" and arguments[name] == nil then
      fail("%s needs the argument '%s'", method, name)
    end
  end
  for name in next, arguments do
    if not known[name] then
      fail("%s has no argument '%s'", method, tostring(name))
    end
  end
  return arguments
end

--- The arguments as one line for the log.
function values.describe(arguments)
  local parts = {}
  for name, value in next, arguments do
    local text = kinds[value] and (value.name or kinds[value]) or type(value) == "table" and "{...}" or tostring(value)
    parts[#parts + 1] = tostring(name) .. "=" .. text
  end
  table.sort(parts)
  return table.concat(parts, " ")
end

return values
