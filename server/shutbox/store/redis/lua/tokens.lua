local tokens = {}
for i = FIRST, #ARGV do
  local token = redis.pcall('HGET', table_key(ARGV[i]), 'token')
  tokens[#tokens + 1] = type(token) == 'string' and token or ''
end
return tokens
