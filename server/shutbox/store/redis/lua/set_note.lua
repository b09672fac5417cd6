-- Sets one of the notes that all instances share. An empty value deletes the note.
local notes, name, value, keep_ms = next_key(), unpack(ARGV, FIRST)
if value == '' then
  call('HDEL', notes, name)
else
  call('HSET', notes, name, value)
  keep_at_least(notes, keep_ms)
end
