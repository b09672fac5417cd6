-- Answers a room's head fields, the entries after its value, and the entries from `since`.
-- An entry is a write's token followed by its update.
local key, since = next_key(), tonumber(ARGV[FIRST])
if call('EXISTS', key) == 0 then
  return false
end

local function entries(first, last)
  local found = {}
  for number = first, last do
    found[#found + 1] = call('HGET', key, number)
    if not found[#found] then
      break
    end
  end
  return found
end

local head = call('HMGET', key, 'seq', 'value_seq', 'token', 'value')
local seq, value_seq = tonumber(head[1]) or 0, tonumber(head[2]) or 0
local can_catch_up = since > 0 and since < seq and seq - since <= CATCH_UP_UPDATES
can_catch_up = can_catch_up and call('HEXISTS', key, since) == 1 -- It may have been packed.
return { head, entries(value_seq + 1, seq), can_catch_up and entries(since, seq) or {} }
