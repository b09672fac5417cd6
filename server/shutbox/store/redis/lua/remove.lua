-- Deletes a room that still has this token, and tells its watchers. Answers 1 if it did.
local room, due_times = next_key(), next_key()
local lobby, code, expected = next_lobby(), unpack(ARGV, FIRST)
local token = redis.pcall('HGET', room, 'token') -- A damaged room may not be a hash.
if (type(token) == 'string' and token or '') ~= expected then
  return 0
end
local listing = listing_of(room)
if lobby and listing then
  unlist(lobby, code, listing)
end
call('ZREM', due_times, code)
call(PUBLISH, channels .. 't:' .. code, 'X')
return call('UNLINK', room)
