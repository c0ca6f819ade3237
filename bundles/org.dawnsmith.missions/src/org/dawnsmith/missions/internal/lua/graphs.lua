-- Notes what a script passes to `new` of lib.flow and lib.campaign, which says what each of its steps waits for.
local _, sandbox, values = ...

local DEEPEST = 18

local noted = { flows = {}, campaigns = {} }

local function field(owner, name)
  return values.is_table(owner) and rawget(owner, name) or nil
end

--- Visits a value and everything in it, lists first and in order. Named fields are sorted, to be the same in each run.
local function walk(value, visit, seen, depth)
  visit(value)
  if values.is_table(value) and not seen[value] and depth < DEEPEST then
    seen[value] = true
    local names = {}
    for key in next, value do
      names[#names + 1] = type(key) == "string" and key or nil
    end
    table.sort(names)
    for index = 1, rawlen(value) do
      walk(rawget(value, index), visit, seen, depth + 1)
    end
    for _, name in ipairs(names) do
      walk(rawget(value, name), visit, seen, depth + 1)
    end
  end
end

local function gather(value, pick)
  local found = {}
  walk(value, function(item) found[#found + 1] = pick(item) or nil end, {}, 0)
  return found
end

local function strings(value)
  return gather(value, function(item) return type(item) == "string" and item end)
end

local function condition(value)
  return {
    facts = gather(value, function(item) return type(field(item, "fact")) == "string" and field(item, "fact") end),
    tests = gather(value, function(item)
      local defined = type(item) == "function" and debug.getinfo(item, "S")
      return defined and { file = sandbox.file_of(defined.source), line = defined.linedefined }
    end),
  }
end

local function each(list, describe)
  local described = {}
  for index = 1, values.is_table(list) and rawlen(list) or 0 do
    local entry = rawget(list, index)
    described[index] = describe(entry)
    described[index].id = strings(field(entry, "id"))[1]
  end
  return described
end

local function lists(entry, ...)
  local described = {}
  for _, name in ipairs { ... } do
    described[name] = strings(field(entry, name))
  end
  return described
end

local function flow_step(step)
  return { after = strings(field(step, "after")), when = condition(field(step, "when")), await = condition(field(step, "await")) }
end

local function campaign_step(step)
  local ends = field(step, "ends")
  local described =
    lists(ends, "trigger", "monitor", "region", "clear", "ghost_link", "interact", "destroyed", "scene", "output", "health")
  described.await = field(ends, "await") ~= nil
  described.output_key = math.tointeger(field(field(ends, "output"), "key") or false)
  described.barrier = field(step, "barrier") and true
  return described
end

local function leg(entry)
  local described = lists(entry, "arm", "watch")
  described.region = math.tointeger(field(field(entry, "state"), "region_index") or false)
  return described
end

local NOTES = {
  ["lib.flow"] = function(spec, key)
    noted.flows[key] = { steps = each(field(spec, "steps"), flow_step) }
  end,
  ["lib.campaign"] = function(spec, key)
    noted.campaigns[key] = {
      steps = each(field(spec, "steps"), campaign_step),
      legs = each(field(spec, "legs"), leg),
      encounters = each(field(spec, "encounters"), function(entry) return lists(entry, "after", "trigger", "monitor", "squads") end),
    }
  end,
}

function sandbox.on_module(name, module)
  local note, new = NOTES[name], field(module, "new")
  if note and type(new) == "function" then
    rawset(module, "new", function(spec, ...)
      if type(field(spec, "key")) == "string" then
        note(spec, field(spec, "key"))
      end
      -- As a tail call, this leaves the levels of the library's errors as they are.
      return new(spec, ...)
    end)
  end
end

return noted
