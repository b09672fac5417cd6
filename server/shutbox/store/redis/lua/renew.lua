-- Renews this instance's lease, and the notes that all instances share.
local instances, notes = next_key(), next_key()
local address_key, keep_ms, lease_ms = unpack(ARGV, FIRST)
local lease = call('ZSCORE', instances, instance)
call('ZADD', instances, digits(now + lease_ms), instance)
keep_at_least(instances, lease_ms)
call('ZREMRANGEBYSCORE', instances, '-inf', digits(now))
local layout, known_key, kept_until, renewed_at, served_since = unpack(
  call('HMGET', notes, 'format', 'address_key', 'kept_until', 'renewed_at', 'served_since')
)
if (tonumber(layout) or 0) < LAYOUT then
  call('HSET', notes, 'format', LAYOUT)
end
if not known_key then
  call('HSET', notes, 'address_key', address_key)
end
local notes_ms = math.max(tonumber(keep_ms), tonumber(lease_ms), (kept_until or 0) - now)
call('PEXPIRE', notes, digits(notes_ms))
local lapsed = not lease or tonumber(lease) <= now
if not served_since or (lapsed and math.abs(now - renewed_at) > UNSERVED_MS) then
  served_since = ARGV[3]
end
call('HSET', notes, 'renewed_at', ARGV[3], 'served_since', served_since)
return { lapsed and 1 or 0, known_key or address_key, call('ZRANGE', instances, 0, -1), served_since }
