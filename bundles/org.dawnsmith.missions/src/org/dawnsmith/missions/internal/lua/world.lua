-- context.sdk.world, as far as the mission's generated module describes the world.
local host, _, values, _, rows = ...

local function collection(kind, list)
  return rows.collection(kind, #list, function(index) return list[index] end)
end

--- Read-only copies of generated rows.
local function handles(kind, list)
  local all = {}
  for index, row in ipairs(list) do
    local members = { row = index }
    for name, value in pairs(row) do
      members[name] = value
    end
    all[index] = values.handle(kind, members)
  end
  return collection(kind .. "s", all)
end

local function states()
  local all = {}
  for _, state in pairs(rows.generated("states")) do
    all[#all + 1] = state
  end
  table.sort(all, function(one, other) return one.region_index < other.region_index end)
  return all
end

local REGIONS_PER_BUBBLE = 8

local function bubbles()
  local all = {}
  for _, state in ipairs(states()) do
    local first = state.region_index - state.region_index % REGIONS_PER_BUBBLE
    if not all[1] or all[#all].slice_set_index ~= first then
      all[#all + 1] = { slice_set_index = first }
    end
  end
  return all
end

local function objects()
  local all, seen = {}, {}
  for row = 1, host.sizes.slots do
    local slot = rows.slot(row)
    if not seen[slot.object_id] then
      seen[slot.object_id] = true
      all[#all + 1] = { id = slot.object_id, tag = slot.object_tag, registry_key = slot.registry_key }
    end
  end
  return all
end

local function squad_anchors()
  local all = {}
  for row = 1, host.sizes.squads do
    local own = values.hidden(rows.squad(row)).anchors
    table.move(own, 1, #own, #all + 1, all)
  end
  return collection("squad_anchors", all)
end

--- A real mission has thousands of rows, so they are gathered only if a script asks.
local function once(gather)
  local gathered
  return function()
    gathered = gathered or gather()
    return gathered
  end
end

return values.handle("world", {
  slots = rows.collection("slots", host.sizes.slots, rows.slot, rows.slot),
  -- These are in the packages alone.
  authored_placements = collection("authored_placements", {}),
}, nil, {
  squad_anchors = once(squad_anchors),
  trigger_volumes = once(function() return handles("trigger_volume", rows.generated("trigger_volumes")) end),
  states = once(function() return handles("world_state", states()) end),
  bubbles = once(function() return handles("bubble", bubbles()) end),
  objects = once(function() return handles("object", objects()) end),
})
