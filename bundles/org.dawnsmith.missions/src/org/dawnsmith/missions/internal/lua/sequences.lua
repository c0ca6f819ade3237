-- The animations of actors. They are in the packages and not in the SDK, so only a test can say which there are.
local host, sandbox, values, _, rows = ...

local sequences = {}

local HASHED = "^KEY_(" .. string.rep("[%dA-F]", 8) .. ")$"

local function is_symbol(symbol)
  return type(symbol) == "string" and string.find(symbol, "^[%u_][%u%d_]*$")
    and (string.sub(symbol, 1, 4) ~= "KEY_" or string.find(symbol, HASHED))
end

local function sequence(actor, symbol, ordinal)
  local name = string.lower(symbol)
  return values.handle("actor_sequence", {
    id = "sequence/" .. actor .. "/" .. name, name = name, symbol = symbol, source_path = "",
    key = tonumber(string.match(symbol, HASHED) or "0", 16), kind = 0, resource_tag = 0, table_index = 0,
    ordinal = ordinal, source_offset = 0, playable = true,
  }, { actor = actor, symbol = symbol })
end

local function assumed(actor, symbol)
  local file, line = sandbox.caller()
  local text = string.format("the SDK does not list the sequences of %s, so it is taken to have %s", actor, symbol)
  host.warn { text = text, file = file, line = line }
  return sequence(actor, symbol, 0)
end

--- What `sequences()` gives for the actor with that key.
function sequences.of(actor)
  local listed, all = host.sequences(actor), {}
  local members = values.methods("actor_sequences", {
    at = function(_, index) return all[values.whole("an index", index, math.mininteger, math.maxinteger)] end,
  })
  for index, symbol in ipairs(listed or {}) do
    all[index] = sequence(actor, symbol, index - 1)
    members[symbol] = all[index]
  end
  members.count = #all
  return values.handle("actor_sequences", listed and members or setmetatable(members, {
    __index = function(_, symbol) return is_symbol(symbol) and assumed(actor, symbol) or nil end,
  }))
end

local check = values.one_of("actor_sequence")

--- The check of a sequence of the actor that was called.
function sequences.own(name, value, receiver)
  local given = check(name, value)
  if given.actor ~= rows.key(receiver) then
    sandbox.fail("%s must be one of %s, and %s is of %s", name, rows.key(receiver), given.symbol, given.actor)
  end
  return given.symbol
end

return sequences
