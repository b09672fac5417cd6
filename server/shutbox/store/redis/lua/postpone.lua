local code, token, due = unpack(ARGV, FIRST)
if token == '*' or (call('HGET', table_key(code), 'token') or '') == token then
  if due == '' then
    call('ZREM', prefix .. 'due', code)
  else
    call('ZADD', prefix .. 'due', 'XX', due, code)
  end
end
