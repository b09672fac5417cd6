-- Notes which command is filling the store, or with none, that the store is whole.
local notes, command, keep_ms = next_key(), unpack(ARGV, FIRST)
if command == '' then
  call('HDEL', notes, 'unfinished')
else
  call('HSET', notes, 'unfinished', command)
  keep_at_least(notes, keep_ms)
end
