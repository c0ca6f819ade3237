-- Makes the handle of an event from the host's fields.
local _, sandbox, values, transaction, rows = ...

local check_channel = values.named { channel = values.one_of("device_channel") }
local check_objective = values.named { objective = rows.handle_of(3) }
local check_group = values.named {
  group = function(name, row)
    local is_row = values.is_table(row) and math.type(rawget(row, "group_index")) == "integer"
    return is_row and row or sandbox.fail("%s must be a row of mission.TaskGroup", name)
  end,
}

local function groups_of(event)
  return rows.generated("TaskGroup")[values.hidden(event).objective or ""] or {}
end

local methods = values.methods("event", {
  applied_request = function(event, given)
    local key = values.hidden(event)[check_channel("applied_request", given).channel]
    return key and transaction.key(key)
  end,
  task_cost = function(event, given)
    local group = check_group("task_cost", given).group
    local is_own = rows.find(groups_of(event), group, { "group_index", "slot_row" })
    local cost = is_own and event.task_costs[group.group_index + 1] or nil
    return cost, cost ~= nil
  end,
  task_group = function(event, given)
    local assignment = values.hidden(event)
    if check_objective("task_group", given).objective ~= assignment.objective then
      return nil, false
    end
    for _, group in pairs(groups_of(event)) do
      if group.group_index == assignment.group then
        return group, true
      end
    end
    return nil, true
  end,
})

--- `hidden` is what the methods of the event answer from.
return function(callback, fields, hidden)
  fields.slot = fields.slot and rows.slot(fields.slot, true)
  fields.request_key = fields.request_key and transaction.key(fields.request_key)
  if callback == "on_event_device_state" then
    fields.applied_request = methods.applied_request
  elseif callback == "on_event_squad_state" then
    fields.task_cost, fields.task_group = methods.task_cost, methods.task_group
  end
  return values.handle("event", fields, hidden)
end
