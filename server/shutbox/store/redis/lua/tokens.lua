-- Answers each room's token, or an empty string if the room is missing or is not a hash.
local tokens = {}
for _, room in ipairs(KEYS) do
  local token = redis.pcall('HGET', room, 'token')
  tokens[#tokens + 1] = type(token) == 'string' and token or ''
end
return tokens
