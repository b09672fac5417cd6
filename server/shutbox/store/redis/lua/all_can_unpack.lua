local instances, unpackers = next_key(), next_key()
for _, name in ipairs(call('ZRANGEBYSCORE', instances, digits(now), '+inf')) do
  if not call('ZSCORE', unpackers, name) then
    return 0
  end
end
return 1
