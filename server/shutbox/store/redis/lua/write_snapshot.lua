-- Replaces the room that has this token. Its lobby lists it only once someone comes to it.
next_key() -- This key never exists. commit.lua says why.
local room, due_times, notes, lobby = next_key(), next_key(), next_key(), next_lobby()
local code, expected, due, kept_until = unpack(ARGV, FIRST, FIRST + 3)
local FIELDS_AT_ONCE = 1000
if (call('HGET', room, 'token') or '') ~= expected then
  return
end
-- A full Redis refuses only a script's first write, and never a DEL, so this HSET comes first.
call('HSET', room, 'token', '')
call('DEL', room)
for first = FIRST + 4, #ARGV, FIELDS_AT_ONCE do
  call('HSET', room, unpack(ARGV, first, math.min(#ARGV, first + FIELDS_AT_ONCE - 1)))
end
local listing, keep_ms = listing_of(room), digits(math.max(1, kept_until - now))
call('PEXPIRE', room, keep_ms)
keep_notes(notes, keep_ms)
if due == '' then
  call('ZREM', due_times, code)
else
  call('ZADD', due_times, due, code)
  keep_at_least(due_times, keep_ms)
end
if listing and listing.gathered > 0 then
  call('ZADD', lobby.gathering, listing.gathered, code)
  keep_at_least(lobby.gathering, keep_ms)
end
