-- Records who is connected here. Answers the other instances' spectators and players.
local instances, attendance, room = next_key(), next_key(), next_key()
local lobby = next_lobby()
local code, watching, players, lobby_name = unpack(ARGV, FIRST)

local others, was_watching, were_players = { 0, '' }, 0, ''
each_attendance(instances, attendance, function(name, its_watching, its_players)
  if name == instance then
    was_watching, were_players = its_watching, its_players
  else
    others = { others[1] + its_watching, others[2] .. ' ' .. its_players }
  end
end)

if watching == '0' and players == '' then
  call('HDEL', attendance, instance)
else
  local entry = string.format('%.0f %s %s', now + ATTENDANCE_MS, watching, players)
  call('HSET', attendance, instance, entry)
  call('PEXPIRE', attendance, ATTENDANCE_MS)
end
local crowd_changed = tonumber(watching) ~= was_watching
if crowd_changed or players ~= were_players then
  call(PUBLISH, channels .. 't:' .. code, 'A' .. instance)
end

local listing, had_lapsed = listing_of(room), false
if listing and listing.lobby == lobby_name and players ~= '' then
  had_lapsed = renew_listing(lobby, code, listing)
end
if listing and (crowd_changed or had_lapsed) then
  call(PUBLISH, listing.channel, '')
end
return others
