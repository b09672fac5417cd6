-- A lobby's rows and their spectators. Only tables with someone at them are in its sets.
local keys, per_maker = prefix .. 'lobby:' .. ARGV[FIRST] .. ' ', tonumber(ARGV[FIRST + 1])
local PAGE, GHOSTS_AT_ONCE = 100, 1000

local ghosts = call('ZRANGEBYSCORE', keys .. 'until', '-inf', now, 'LIMIT', 0, GHOSTS_AT_ONCE)
if #ghosts > 0 then
  for _, set in ipairs({ 'until', '0', '1', '2' }) do
    call('ZREM', keys .. set, unpack(ghosts))
  end
end

local rows, made = {}, {}

local function add_row(member)
  local maker, code = string.match(member, '^(%x+) (.*)$')
  if (made[maker] or 0) >= per_maker
    or (tonumber(call('ZSCORE', keys .. 'until', member)) or 0) <= now then
    return
  end
  local text = redis.pcall('HGET', table_key(code), 'listing')
  local listing = type(text) == 'string' and read_listing(text)
  if listing then
    local watching = 0
    each_attendance(code, function(_, count)
      watching = watching + count
    end)
    made[maker] = (made[maker] or 0) + 1
    rows[#rows + 1] = { listing.row, watching }
  end
end

local function add_section(section, limit)
  for first = 0, LOBBY_SCAN - 1, PAGE do
    local members = call('ZREVRANGE', keys .. section, first, first + PAGE - 1)
    for _, member in ipairs(members) do
      if #rows == limit then
        return
      end
      add_row(member)
    end
    if #members < PAGE then
      return
    end
  end
end

add_section(0, LOBBY_ROWS)
add_section(1, LOBBY_ROWS)
add_section(2, #rows + LOBBY_ROWS)
return rows
