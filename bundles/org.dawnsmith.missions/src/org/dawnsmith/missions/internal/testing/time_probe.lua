-- Ends a callback when the test's time is up. Its instruction budget would not, if each instruction is slow.
local host = ...

return { pulse = function() return select(2, host.check()) end }
