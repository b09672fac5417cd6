-- Each room's row and its spectators, or nothing for a room that is no longer listed.
local instances, rows = next_key(), {}
for _ = 2, #KEYS, 2 do
  local listing, attendance, watching = listing_of(next_key()), next_key(), 0
  each_attendance(instances, attendance, function(_, count)
    watching = watching + count
  end)
  rows[#rows + 1] = listing and { listing.row, watching } or {}
end
return rows
