-- Replaces a room's due time if the room has this token. The token * matches any.
local room, due_times = next_key(), next_key()
local code, token, due = unpack(ARGV, FIRST)
if token == '*' or (call('HGET', room, 'token') or '') == token then
  if due == '' then
    call('ZREM', due_times, code)
  else
    call('ZADD', due_times, 'XX', due, code)
  end
end
