-- A room's fields, its due time, and the time that it has left, or -1 if it lasts for ever.
local room, due_times, code = next_key(), next_key(), ARGV[FIRST]
local ms_left = call('PTTL', room)
if ms_left == -2 then
  return false
end
return { call('HGETALL', room), call('ZSCORE', due_times, code), ms_left }
