-- A room's fields, its due time, and when it expires, or 0 if someone has made it last for ever.
local room, due_times, code = next_key(), next_key(), ARGV[FIRST]
local ms_left, time = call('PTTL', room), call('TIME')
if ms_left == -2 then
  return false
end
local kept_until = ms_left < 0 and 0 or time[1] * 1000 + math.floor(time[2] / 1000) + ms_left
return { call('HGETALL', room), call('ZSCORE', due_times, code), kept_until }
