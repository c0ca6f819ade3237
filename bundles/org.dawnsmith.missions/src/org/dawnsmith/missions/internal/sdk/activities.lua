-- Lists the SDK's activities without loading their missions, which are about a megabyte each.
local _, sandbox = ...

local INSTRUCTIONS = 100000000
local FIELDS = { "name", "display_name", "id", "index", "definition_hash", "scenario_tag", "mission" }

local entries = {}

function entries.read()
  return sandbox.run(INSTRUCTIONS, function()
    local activities = {}
    for _, module in pairs(sandbox.require("activities")) do
      local row = assert(sandbox.compile(module, { require = function(name) return name end }))()
      local activity = {}
      for _, field in ipairs(FIELDS) do
        activity[field] = type(row[field]) ~= "table" and row[field] or nil
      end
      activities[#activities + 1] = activity
    end
    return activities
  end)
end

return entries
