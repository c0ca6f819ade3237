-- A mission as a graph of steps. All progress is kept in the mission's variables, so it outlives a reload.
-- This is the sample's own small library. It takes the same tables as the community's lib.flow, without checkpoints.
--
-- A fact has an id and observe(context, state, event). It stays true once that has returned true.
-- A step has an id. It starts when the steps in `after` have finished and `when` holds. It then calls
-- run(context, state) once, and finishes when `await` holds.
local flow = {}

local STARTED, FINISHED = 1, 2

--- A condition that holds once the fact has been seen.
function flow.fact(id)
  return { fact = id }
end

local Graph = {}

function Graph:name_of(kind, id)
  return "flow." .. self.key .. "." .. kind .. "." .. id
end

function Graph:progress(state, id)
  return state:variable(self:name_of("step", id))
end

function Graph:holds(condition, context, state)
  if type(condition) == "function" then
    return condition(context, state)
  end
  return condition == nil or state:variable(self:name_of("fact", condition.fact)) == true
end

function Graph:is_ready(step, context, state)
  for _, id in ipairs(step.after or {}) do
    if self:progress(state, id) ~= FINISHED then
      return false
    end
  end
  return self:holds(step.when, context, state)
end

--- Starts and finishes steps until none can move.
function Graph:advance(context, state)
  repeat
    local has_moved = false
    for _, step in ipairs(self.steps) do
      local progress = self:progress(state, step.id)
      if progress == nil and self:is_ready(step, context, state) then
        context:set_variable(self:name_of("step", step.id), STARTED)
        step.run(context, state)
        has_moved = true
      elseif progress == STARTED and self:holds(step.await, context, state) then
        context:set_variable(self:name_of("step", step.id), FINISHED)
        has_moved = true
      end
    end
  until not has_moved
end

--- Shows an event to every fact, and then advances.
function Graph:handle(context, state, event)
  for _, fact in ipairs(self.facts) do
    local name = self:name_of("fact", fact.id)
    if not state:variable(name) and fact.observe(context, state, event) then
      context:set_variable(name, true)
    end
  end
  self:advance(context, state)
end

function flow.new(definition)
  local graph = { key = definition.key, facts = definition.facts or {}, steps = definition.steps }
  return setmetatable(graph, { __index = Graph })
end

return flow
