local tokens = {}
for _, room in ipairs(KEYS) do
  local token = redis.pcall('HGET', room, 'token')
  tokens[#tokens + 1] = type(token) == 'string' and token or ''
end
return tokens
