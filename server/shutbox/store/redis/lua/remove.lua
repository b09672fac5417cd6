local room, due_times = next_key(), next_key()
local lobby, code, listing = next_lobby(), ARGV[FIRST], listing_of(room)
if lobby and listing then
  unlist(lobby, code, listing)
end
call('ZREM', due_times, code)
call(PUBLISH, channels .. 't:' .. code, 'X')
return call('UNLINK', room)
