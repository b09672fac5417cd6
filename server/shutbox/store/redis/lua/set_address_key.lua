local notes, address_key, keep_ms = next_key(), unpack(ARGV, FIRST)
call('HSET', notes, 'address_key', address_key)
call('HSETNX', notes, 'format', LAYOUT)
keep_at_least(notes, keep_ms)
