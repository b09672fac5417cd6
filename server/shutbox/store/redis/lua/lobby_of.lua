local listing = listing_of(next_key())
return listing and listing.lobby or false
