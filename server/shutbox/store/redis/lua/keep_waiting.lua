-- Keeps a room that has not started on its lobby's list for a while longer.
local room, code, lobby_name = next_key(), unpack(ARGV, FIRST)
local lobby, listing = next_lobby(), listing_of(room)
if listing and listing.lobby == lobby_name and listing.section < 2 then
  if renew_listing(lobby, code, listing) then
    call(PUBLISH, listing.channel, '')
  end
end
