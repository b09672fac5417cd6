-- Put before every script, after the constants. docs/architecture.md lists the keys.
local prefix, channels, instance = ARGV[1], ARGV[2], ARGV[3]
local keep_ms, now = ARGV[4], tonumber(ARGV[5])
local FIRST = 6 -- the script's own first argument
local call = redis.call

local function table_key(code)
  return prefix .. 't:' .. code
end

local function add_expiring(key, score, member, lasts_ms)
  call('ZADD', key, score, member)
  call('PEXPIRE', key, lasts_ms)
end

local function read_listing(text)
  if not text then
    return nil
  end
  local section, quick_seats, made_at, maker, lobby, row =
    string.match(text, '^(%d) (%d) (%d+) (%x+) ([^ ]+) (.*)$')
  return section and {
    section = section, quick_seats = quick_seats, made_at = made_at, maker = maker, row = row,
    keys = prefix .. 'lobby:' .. lobby .. ' ', channel = channels .. 'l:' .. lobby,
  }
end

-- A lobby's sets hold "maker code", so that a list can skip a maker's tables without reading them.
local function show(code, listing, listed_until)
  local member = listing.maker .. ' ' .. code
  add_expiring(listing.keys .. 'until', listed_until, member, LISTED_MS)
  add_expiring(listing.keys .. listing.section, listing.made_at, member, LISTED_MS)
  -- Every section outlives the set of leases, or a table would be leased and yet unlisted.
  for section = 0, 2 do
    call('PEXPIRE', listing.keys .. section, LISTED_MS)
  end
end

-- Takes a table off its lobby's list, and returns how long it would have stayed.
local function unlist(code, listing)
  local member = listing.maker .. ' ' .. code
  local listed_until = call('ZSCORE', listing.keys .. 'until', member)
  call('ZREM', listing.keys .. 'until', member)
  call('ZREM', listing.keys .. listing.section, member)
  call('ZREM', listing.keys .. 'quick', code)
  call('PUBLISH', listing.channel, '')
  return listed_until
end

local function fullest_quick_table(key)
  while true do
    local code = call('ZREVRANGE', key, 0, 0)[1]
    if not code or call('TYPE', table_key(code)).ok == 'hash' then
      return code or false
    end
    call('ZREM', key, code)
  end
end

-- Calls visit(instance, watching, players) for each live instance with sockets at a table.
local function each_attendance(code, visit)
  local key = prefix .. 'here:' .. code
  local fields = call('HGETALL', key)
  for i = 1, #fields, 2 do
    local expires, watching, players = string.match(fields[i + 1], '^(%d+) (%d+) (.*)$')
    local lease = call('ZSCORE', prefix .. 'instances', fields[i])
    if expires and tonumber(expires) > now and lease and tonumber(lease) > now then
      visit(fields[i], tonumber(watching), players)
    end
  end
end
