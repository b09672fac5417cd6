-- Answers the name of the lobby that a room is listed in, if any.
local listing = listing_of(next_key())
return listing and listing.lobby or false
