local key, since = table_key(ARGV[FIRST]), tonumber(ARGV[FIRST + 1])
if call('EXISTS', key) == 0 then
  return false
end
local record = call('HMGET', key, 'seq', 'token', 'value')
local seq = tonumber(record[1]) or 0
if since > 0 and since < seq and seq - since <= CATCH_UP_UPDATES then
  for number = since, seq do
    record[#record + 1] = call('HGET', key, number)
  end
end
return record
