-- Renews this instance's lease, and the notes that all instances share.
local instances, notes = prefix .. 'instances', prefix .. 'notes'
local lease = call('ZSCORE', instances, instance)
add_expiring(instances, now + LEASE_MS, instance, LEASE_MS)
call('ZREMRANGEBYSCORE', instances, '-inf', now)
if (tonumber(call('HGET', notes, 'format')) or 0) < FORMAT then
  call('HSET', notes, 'format', FORMAT)
end
call('HSETNX', notes, 'address_key', ARGV[FIRST])
call('PEXPIRE', notes, math.max(tonumber(keep_ms), LEASE_MS))
local lapsed = not lease or tonumber(lease) <= now
return { lapsed and 1 or 0, call('HGET', notes, 'address_key'), call('ZRANGE', instances, 0, -1) }
