-- Tells the host when a line of a mission's scripts runs that no test had reached.
local host = ...

local unreached = {}
-- By a line's number, how many of the loaded files have yet to run it.
local wanted = {}

return {
  wanted = wanted,
  load = function(file)
    if not unreached[file] then
      unreached[file] = {}
      for _, line in ipairs(host.unreached(file) or {}) do
        unreached[file][line] = true
        wanted[line] = (wanted[line] or 0) + 1
      end
    end
  end,
  line = function(file, line)
    if unreached[file][line] then
      unreached[file][line] = nil
      wanted[line] = wanted[line] > 1 and wanted[line] - 1 or nil
      host.reached { file = file, line = line }
    end
  end,
}
