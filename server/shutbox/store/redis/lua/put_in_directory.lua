-- Sets a lobby's rank in the directory, and drops the entries that rank below `oldest_rank`.
local directory = next_key()
local name, rank, oldest_rank, keep_ms = unpack(ARGV, FIRST)
call('ZADD', directory, rank, name)
call('ZREMRANGEBYSCORE', directory, '-inf', '(' .. oldest_rank)
keep_at_least(directory, keep_ms)
