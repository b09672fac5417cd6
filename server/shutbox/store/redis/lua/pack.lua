-- Stores a finished room packed. The hash is made anew, since deleting fields frees no space.
next_key() -- This key never exists. commit.lua says why.
local room = next_key()
local token, value, packed = unpack(ARGV, FIRST)
local stored_token, seq, listing = unpack(call('HMGET', room, 'token', 'seq', 'listing'))
local last, ms_left = stored_token == token and call('HGET', room, seq), call('PTTL', room)
if not last then
  return
end
-- Once it has deleted something, a script may write even when Redis is full. This frees memory.
call('UNLINK', room)
call('HSET', room, 'token', token, 'seq', seq, seq, last, 'value', value, 'value_seq', seq, 'packed', packed)
if listing then
  call('HSET', room, 'listing', listing)
end
if ms_left >= 0 then
  call('PEXPIRE', room, digits(ms_left))
end
