-- For each section of a lobby, its newest rooms that someone is at, as { made_at, "maker code" }.
local lobby, per_maker = next_lobby(), tonumber(ARGV[FIRST])
local PAGE, LAPSED_AT_ONCE = 100, 1000

local lapsed = call('ZRANGEBYSCORE', lobby.leases, '-inf', digits(now), 'LIMIT', 0, LAPSED_AT_ONCE)
if #lapsed > 0 then
  for _, set in ipairs({ lobby.leases, lobby[0], lobby[1], lobby[2] }) do
    call('ZREM', set, unpack(lapsed))
  end
end

local function newest_in(set)
  local rooms, made = {}, {}
  for first = 0, LOBBY_SCAN - 1, PAGE do
    local page = call('ZREVRANGE', set, first, first + PAGE - 1, 'WITHSCORES')
    for i = 1, #page, 2 do
      local member, maker = page[i], string.match(page[i], '^%x+')
      if (made[maker] or 0) < per_maker
        and (tonumber(call('ZSCORE', lobby.leases, member)) or 0) > now then
        made[maker] = (made[maker] or 0) + 1
        rooms[#rooms + 1] = { page[i + 1], member }
        -- Twice what a list shows, since the reader drops makers who filled earlier sections.
        if #rooms == 2 * LOBBY_ROWS then
          return rooms
        end
      end
    end
    if #page < 2 * PAGE then
      break
    end
  end
  return rooms
end

return { newest_in(lobby[0]), newest_in(lobby[1]), newest_in(lobby[2]) }
