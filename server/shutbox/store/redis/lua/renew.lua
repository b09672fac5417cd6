-- Renews this instance's lease, and the notes that all instances share.
local instances, notes = next_key(), next_key()
local address_key, keep_ms = unpack(ARGV, FIRST)
local lease = call('ZSCORE', instances, instance)
call('ZADD', instances, now + LEASE_MS, instance)
call('PEXPIRE', instances, LEASE_MS)
call('ZREMRANGEBYSCORE', instances, '-inf', now)
if (tonumber(call('HGET', notes, 'format')) or 0) < LAYOUT then
  call('HSET', notes, 'format', LAYOUT)
end
call('HSETNX', notes, 'address_key', address_key)
local kept_until = tonumber(call('HGET', notes, 'kept_until')) or 0
call('PEXPIRE', notes, math.max(tonumber(keep_ms), LEASE_MS, kept_until - now))
local lapsed = not lease or tonumber(lease) <= now
return { lapsed and 1 or 0, call('HGET', notes, 'address_key'), call('ZRANGE', instances, 0, -1) }
