-- Keeps the notes for as long as a room, whose hashed addresses mean nothing without their key.
local notes, keep_ms = next_key(), ARGV[FIRST]
local kept_until = now + tonumber(keep_ms)
if (tonumber(call('HGET', notes, 'kept_until')) or 0) < kept_until then
  call('HSET', notes, 'kept_until', kept_until)
  keep_at_least(notes, keep_ms)
end
