-- Until a room is packed, an older instance may still start and leave more to be swept.
local notes = next_key()
if tonumber(call('HGET', notes, 'format')) == LAYOUT then
  call('HSET', notes, 'swept', 1)
end
