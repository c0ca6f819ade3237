-- The slots, squads and scenes of the SDK as handles, and the checks of arguments that name them.
local host, sandbox, values = ...
local fail, kind_of = sandbox.fail, sandbox.kind_of

local rows = { methods = { slot = {}, squad = {}, scene = {} } }

--- A table of the mission's generated module.
function rows.generated(name)
  return sandbox.require(host.activity.mission)[name] or {}
end

--- A read-only list with `count` and `at`. `item` gives nil for an index that it lacks.
function rows.collection(kind, size, item, resolve)
  local members = values.methods(kind, {
    at = function(_, index) return item(values.whole("an index", index, 1, size)) end,
    resolve = resolve and function(_, selector) return resolve(selector) end,
  })
  members.count = size
  return values.handle(kind, members)
end

--- Each lookup gives a new handle, as in the game, so handles cannot be compared.
local function lookup(kind, noun)
  local classes, inherited = {}, { __index = rows.methods[kind] }
  return function(selector, may_be_absent)
    local class = classes[selector]
    if not class then
      local is_selector = type(selector) == "string" or math.type(selector) == "integer"
      local row = is_selector and host[kind](selector)
      if not row and may_be_absent then
        return nil
      elseif not row then
        fail("unknown or ambiguous %s: %s", noun, is_selector and selector or kind_of(selector) or type(selector))
      end
      local anchors = row.anchors
      if anchors and #anchors > 0 then
        row.members.anchors = rows.collection("squad_anchors", #anchors, function(index) return anchors[index] end)
      end
      class = values.class(kind, setmetatable(row.members, inherited), row)
      classes[selector] = class
    end
    return setmetatable({}, class)
  end
end

rows.slot = lookup("slot", "activity slot")
rows.squad = lookup("squad", "activity squad")
rows.scene = lookup("scene", "authored scene")

--- The SDK key of a slot, a squad or a scene.
function rows.key(handle)
  return values.hidden(handle).key
end

function rows.require_type(slot, slot_type, use)
  if slot_type and slot.slot_type ~= slot_type then
    fail("activity slot is not an exact type-%d slot for %s: %s has type %d", slot_type, use, rows.key(slot), slot.slot_type)
  end
end

local SCOPES = { object_tag = "object", registry_key = "registry" }

--- The check of a slot handle. `shared` names a field in which it must agree with the slot that was called.
function rows.handle_of(slot_type, shared)
  return function(name, value, receiver)
    if kind_of(value) ~= "slot" then
      fail("%s must be a slot handle", name)
    end
    rows.require_type(value, slot_type, name)
    if shared and value[shared] ~= receiver[shared] then
      fail("%s must be of the same %s as %s, and %s is not", name, SCOPES[shared], rows.key(receiver), rows.key(value))
    end
    return rows.key(value)
  end
end

--- The check of a slot's id.
function rows.id_of(slot_type, takes_handle)
  return function(name, value)
    local slot = takes_handle and kind_of(value) == "slot" and value or rows.slot(value)
    rows.require_type(slot, slot_type, name)
    return rows.key(slot)
  end
end

--- The key of the row that agrees with a value in some fields. Nested tables are searched too.
function rows.find(generated, value, fields)
  local found
  for key, row in pairs(values.is_table(value) and generated or {}) do
    local agrees = type(row) == "table" and row[fields[1]] ~= nil
    for _, field in ipairs(agrees and fields or {}) do
      agrees = agrees and row[field] == rawget(value, field)
    end
    local match = agrees and key or type(row) == "table" and row[fields[1]] == nil and rows.find(row, value, fields)
    if row == value and agrees then
      return key
    end
    found = match and (not found or match < found) and match or found
  end
  return found
end

--- The check of a row that the SDK lists under the key of the slot that was called.
function rows.own_row(table_name, ...)
  local fields = { ... }
  return function(name, value, receiver)
    return rows.find(rows.generated(table_name)[rows.key(receiver)], value, fields)
      or fail("%s must be a row of mission.%s.%s", name, table_name, rows.key(receiver))
  end
end

return rows
