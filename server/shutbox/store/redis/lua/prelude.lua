-- Put before every script, after the constants. A script uses no key but those in KEYS.
local channels, instance, now = ARGV[1], ARGV[2], tonumber(ARGV[3])
local FIRST = 4 -- the script's own first argument
local call = redis.call
local PUBLISH, NUMSUB = 'PUBLISH', 'NUMSUB'
if string.find(channels, '{', 1, true) then -- A Cluster's channels have their group's hash tag.
  PUBLISH, NUMSUB = 'SPUBLISH', 'SHARDNUMSUB'
end

local keys_taken = 0
local function next_key()
  keys_taken = keys_taken + 1
  return KEYS[keys_taken]
end

-- Redis 7.2.4 would pass a large round number on as 8.64e+10, which no command takes as an integer.
local function digits(number)
  return string.format('%.0f', number)
end

-- A lobby's sets: its listings' leases, its three sections, and its gathering rooms.
local function next_lobby()
  local leases = next_key()
  if not leases then
    return nil
  end
  local lobby = { leases = leases }
  for section = 0, 2 do
    lobby[section] = next_key()
  end
  lobby.gathering = next_key()
  return lobby
end

local function keep_at_least(key, lasts_ms)
  if call('PTTL', key) < tonumber(lasts_ms) then
    call('PEXPIRE', key, lasts_ms)
  end
end

-- The notes must last as long as any room, because they hold the key that hashes addresses.
local function keep_notes(notes, keep_ms)
  local kept_until = now + tonumber(keep_ms)
  if (tonumber(call('HGET', notes, 'kept_until')) or 0) < kept_until then
    call('HSET', notes, 'kept_until', digits(kept_until))
    keep_at_least(notes, keep_ms)
  end
end

local function read_listing(text)
  if type(text) ~= 'string' then
    return nil
  end
  local section, gathered, made_at, maker, lobby, row =
    string.match(text, '^(%d) (%d+) (%d+) (%x+) ([^ ]+) (.*)$')
  return section and {
    section = tonumber(section), gathered = tonumber(gathered), made_at = made_at, maker = maker,
    lobby = lobby, row = row, channel = channels .. 'l:' .. lobby,
  }
end

local function listing_of(room)
  return read_listing(redis.pcall('HGET', room, 'listing'))
end

-- A lobby's sets hold "maker code", so that a list can skip a maker's rooms without reading them.
local function show(lobby, code, listing, listed_until)
  local member = listing.maker .. ' ' .. code
  call('ZADD', lobby.leases, listed_until, member)
  call('PEXPIRE', lobby.leases, LISTED_MS)
  call('ZADD', lobby[listing.section], listing.made_at, member)
  -- Sections must last as long as the leases, or a room could have a lease and be in no section.
  for section = 0, 2 do
    call('PEXPIRE', lobby[section], LISTED_MS)
  end
end

-- Answers whether the listing had lapsed.
local function renew_listing(lobby, code, listing)
  local listed_until = call('ZSCORE', lobby.leases, listing.maker .. ' ' .. code)
  show(lobby, code, listing, digits(now + LISTED_MS))
  return (tonumber(listed_until) or 0) <= now
end

-- Takes a room off its lobby's list, and returns how long it would have stayed.
local function unlist(lobby, code, listing)
  local member = listing.maker .. ' ' .. code
  local listed_until = call('ZSCORE', lobby.leases, member)
  call('ZREM', lobby.leases, member)
  call('ZREM', lobby[listing.section], member)
  call('ZREM', lobby.gathering, code)
  call(PUBLISH, listing.channel, '')
  return listed_until
end

-- Calls visit(instance, watching, players) for each live instance with sockets at a room.
local function each_attendance(instances, attendance, visit)
  local fields = call('HGETALL', attendance)
  for i = 1, #fields, 2 do
    local expires, watching, players = string.match(fields[i + 1], '^(%d+) (%d+) (.*)$')
    local lease = call('ZSCORE', instances, fields[i])
    if expires and tonumber(expires) > now and lease and tonumber(lease) > now then
      visit(fields[i], tonumber(watching), players)
    end
  end
end
