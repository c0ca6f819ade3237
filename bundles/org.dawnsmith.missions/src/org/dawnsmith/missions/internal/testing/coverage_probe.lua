-- Tells the host of each line of a mission's scripts when it first runs.
local host = ...

local seen = {}

return {
  line = function(file, line)
    local lines = seen[file]
    if not lines then
      lines = {}
      seen[file] = lines
    end
    if not lines[line] then
      lines[line] = true
      host.reached { file = file, line = line }
    end
  end,
}
