-- Records who is connected here. Answers the other instances' spectators and players.
local code, watching, players = unpack(ARGV, FIRST)
local key = prefix .. 'here:' .. code
local others, was_watching, were_players = { 0, '' }, 0, ''
each_attendance(code, function(name, its_watching, its_players)
  if name == instance then
    was_watching, were_players = its_watching, its_players
  else
    others = { others[1] + its_watching, others[2] .. ' ' .. its_players }
  end
end)

if watching == '0' and players == '' then
  call('HDEL', key, instance)
else
  call('HSET', key, instance, string.format('%.0f %s %s', now + ATTENDANCE_MS, watching, players))
  call('PEXPIRE', key, ATTENDANCE_MS)
end
local crowd_changed = tonumber(watching) ~= was_watching
if crowd_changed or players ~= were_players then
  call('PUBLISH', channels .. 't:' .. code, 'A' .. instance)
end

local text = redis.pcall('HGET', table_key(code), 'listing')
local listing = type(text) == 'string' and read_listing(text)
if listing then
  local listed_until = call('ZSCORE', listing.keys .. 'until', listing.maker .. ' ' .. code)
  if players ~= '' then
    show(code, listing, now + LISTED_MS)
  end
  if crowd_changed or (players ~= '' and (tonumber(listed_until) or 0) <= now) then
    call('PUBLISH', listing.channel, '')
  end
end
return others
