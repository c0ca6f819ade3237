-- The function `start`, and the game that it returns. Each method is a verb of the host.
local host, spelling = ...

local CHECKS_PER_SECOND = 10

local function ask(request)
  local answer, refusal = host.verb(request)
  if refusal then
    error(refusal, 0)
  end
  return answer
end

local Game = {}

for verb in pairs(host.verbs) do
  Game[verb] = function(self, ...)
    if getmetatable(self) == nil or type(self) ~= "table" then
      error("call " .. verb .. " with a colon, as in game:" .. verb .. "(...)", 0)
    end
    local arguments = table.pack(...)
    for index = 1, arguments.n do
      -- A misspelt key of the SDK is nil, and must not pass for an argument that was left out.
      if arguments[index] == nil then
        error("argument " .. index .. " of " .. verb .. " is nil; is the key spelt right?", 0)
      end
    end
    return ask { game = self.number, verb = verb, arguments = { ... } }
  end
end

local look = Game.look

function Game.look(...)
  return spelling.guard(look(...), "field of that slot")
end

function Game:wait_until(condition, seconds)
  seconds = seconds or 60
  if type(condition) ~= "function" or type(seconds) ~= "number" then
    error("wait_until takes a function, and the most seconds to wait", 0)
  end
  local deadline = self:time() + seconds
  while true do
    local answer = condition()
    if type(answer) == "function" then
      error("the condition returns a function; call it, as in game:is_complete()", 0)
    elseif answer then
      return
    elseif self:time() >= deadline then
      error("it did not happen within " .. seconds .. " seconds of game time", 0)
    end
    self:wait(1 / CHECKS_PER_SECOND)
  end
end

return function(name, options)
  if type(name) == "table" then
    name, options = nil, name
  end
  local number, refusal = host.start { name = name, options = options }
  if refusal then
    error(refusal, 0)
  end
  return setmetatable({ number = number }, { __index = Game })
end
