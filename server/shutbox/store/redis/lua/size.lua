-- The bytes in a room's fields. Some services forbid MEMORY USAGE.
local room = next_key()
local fields = redis.pcall('HGETALL', room)
local size = fields.err and #room or 0 -- A damaged room must be listed, so that it can be removed.
for _, text in ipairs(fields) do
  size = size + #text
end
return size
