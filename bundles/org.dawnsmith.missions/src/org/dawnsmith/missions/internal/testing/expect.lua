-- The assertions of a test.
local host = ...

local DEEPEST = 4

local expect = {}

local function show(value, depth)
  depth = depth or 0
  if type(value) == "string" then
    return '"' .. value .. '"'
  elseif type(value) ~= "table" then
    return tostring(value)
  elseif depth == DEEPEST then
    return "{...}"
  end
  local listed, named = {}, {}
  for index, item in ipairs(value) do
    listed[index] = show(item, depth + 1)
  end
  for key, item in pairs(value) do
    if listed[key] == nil then
      named[#named + 1] = tostring(key) .. " = " .. show(item, depth + 1)
    end
  end
  table.sort(named)
  table.move(named, 1, #named, #listed + 1, listed)
  return #listed == 0 and "{}" or "{ " .. table.concat(listed, ", ") .. " }"
end

local same

--- Whether the table has every field of the wanted one.
local function has_all(actual, wanted)
  for key, value in pairs(wanted) do
    if not same(actual[key], value) then
      return false
    end
  end
  return true
end

function same(a, b)
  if a == b or type(a) ~= "table" or type(b) ~= "table" then
    return a == b
  end
  for key in pairs(a) do
    if b[key] == nil then
      return false
    end
  end
  return has_all(a, b)
end

local function fail(note, text)
  error((note and tostring(note) .. ": " or "") .. text, 0)
end

function expect.equal(...)
  local actual, wanted, note = ...
  if select("#", ...) < 2 then
    fail(nil, "expect.equal takes the actual value and the expected one")
  elseif not same(actual, wanted) then
    fail(note, "expected " .. show(wanted) .. ", but got " .. show(actual))
  end
end

function expect.that(value, note)
  if type(value) == "function" then
    fail(note, "expected a true value, but got a function; call it, as in game:is_complete()")
  elseif not value then
    fail(note, "expected a true value, but got " .. show(value))
  end
end

function expect.near(actual, wanted, tolerance, note)
  if type(wanted) ~= "number" or type(tolerance) ~= "number" then
    fail(nil, "expect.near takes the actual number, the expected one and a tolerance")
  elseif type(actual) ~= "number" or not (math.abs(actual - wanted) <= tolerance) then
    fail(note, "expected " .. show(wanted) .. " within " .. tolerance .. ", but got " .. show(actual))
  end
end

function expect.has(actual, fields, note)
  if type(fields) ~= "table" or next(fields) == nil then
    fail(nil, "expect.has takes a table and the fields that it must have")
  elseif type(actual) ~= "table" or not has_all(actual, fields) then
    fail(note, "expected a table with " .. show(fields) .. ", but got " .. show(actual))
  end
end

function expect.fails(fn, text)
  if type(fn) ~= "function" or type(text) ~= "string" then
    fail(nil, "expect.fails takes a function and a part of its error")
  end
  local ok, fault = pcall(fn)
  if ok or not string.find(tostring(fault), text, 1, true) then
    fail(nil, "expected an error with " .. show(text) .. ", but got " .. (ok and "none" or show(fault)))
  end
end

--- A request holds the key of each slot, where a test may write its id.
local function with_keys(game, value)
  if type(value) ~= "table" then
    return type(value) == "string" and string.match(value, "^slot/") and game:key_of(value) or value
  end
  local result = {}
  for name, item in pairs(value) do
    result[name] = with_keys(game, item)
  end
  return result
end

--- A wrong slot, or an argument with a wrong name, type or value, would never match, and so let not_requested pass.
local function require_comparable(game, call, subject, found, wanted)
  local known = {}
  for _, name in ipairs(host.arguments_of(call)) do
    known[name] = true
  end
  for name, value in pairs(wanted) do
    for _, request in ipairs(found) do
      local actual = request.arguments[name]
      known[name] = known[name] or actual ~= nil
      if actual ~= nil and type(actual) ~= type(value) then
        fail(nil, "write the argument " .. name .. " as in " .. show(request.arguments))
      end
    end
    if not known[name] then
      fail(nil, call .. " has no argument " .. show(name))
    end
  end
  local _, refusal = host.require_possible { game = game.number, call = call, subject = subject, arguments = wanted }
  if refusal then
    fail(nil, refusal)
  end
end

--- The requests of that call and subject, and whether one of them has the arguments.
local function requests(game, call, ...)
  local subject, arguments = ...
  if type(game) ~= "table" then
    fail(nil, "the first argument must be the game that start returned")
  end
  local found = select("#", ...) == 0 and game:requests(call)
    or type(subject) == "table" and game:requests(call)
    or game:requests(call, subject)
  arguments = type(subject) == "table" and subject or arguments or {}
  arguments = with_keys(game, arguments)
  require_comparable(game, call, type(subject) == "string" and subject or nil, found, arguments)
  for _, request in ipairs(found) do
    if has_all(request.arguments, arguments) then
      return found, true
    end
  end
  return found, false, arguments
end

function expect.requested(game, call, ...)
  local found, is_there, arguments = requests(game, call, ...)
  if not is_there then
    fail(nil, "expected a request " .. call .. (next(arguments) and " with " .. show(arguments) or "")
      .. ", but got " .. (#found == 0 and "none" or show(found)))
  end
end

function expect.not_requested(game, call, ...)
  local found, is_there = requests(game, call, ...)
  if is_there then
    fail(nil, "expected no request " .. call .. ", but got " .. show(found))
  end
end

return expect
