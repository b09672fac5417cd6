local code = ARGV[FIRST]
local text = redis.pcall('HGET', table_key(code), 'listing')
local listing = type(text) == 'string' and read_listing(text)
if listing then
  unlist(code, listing)
end
call('ZREM', prefix .. 'due', code)
call('PUBLISH', channels .. 't:' .. code, 'X')
return call('UNLINK', table_key(code))
