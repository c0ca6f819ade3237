-- A misspelt name is nil in Lua, and nil lets many an assertion pass. In a test's own code it is an error instead.
local host = ...

local spelling = {}

--- Fails at a missing key, if `is_name` takes it and a test reads it. Scripts that a test calls still get nil.
function spelling.guard(target, complaint, is_name)
  return setmetatable(target, {
    __index = function(_, key)
      local file = string.match(debug.getinfo(2, "S").source, "^@(.*)$")
      if type(key) == "string" and (not is_name or is_name(key)) and file and host.is_test(file) then
        local known = {}
        for name in next, target do
          known[#known + 1] = type(name) == "string" and name or nil
        end
        error(host.unknown { what = complaint, name = key, known = known }, 0)
      end
    end,
  })
end

local function is_constant(key)
  return string.find(key, "^%u")
end

--- Guards the constants of a mission's generated module, such as Slot.PT_PIER. The fields of its rows are optional.
function spelling.guard_constants(constants, path)
  if getmetatable(constants) == nil then
    spelling.guard(constants, "key of " .. path, is_constant)
    for key, value in next, constants do
      if type(value) == "table" and type(key) == "string" and (is_constant(key) or key == "states") then
        spelling.guard_constants(value, path .. "." .. key)
      end
    end
  end
end

return spelling
