-- Many writes, each whole or not at all. Answers 1 (stored), 0 (conflict) or an error's text.
local function relist(key, code, text)
  local old, new = read_listing(call('HGET', key, 'listing')), read_listing(text)
  local listed_until = old and unlist(code, old)
  if not new then
    return call('HDEL', key, 'listing')
  end
  call('HSET', key, 'listing', text)
  if not old or old.keys ~= new.keys then
    listed_until = now + LISTED_MS
    call('PUBLISH', new.channel, '')
  end
  if listed_until then
    show(code, new, listed_until)
  end
  if new.quick_seats ~= '0' then
    add_expiring(new.keys .. 'quick', new.quick_seats, code, keep_ms)
  end
end

-- writes.py packs them.
local function unpack_writes(packed)
  local writes, at = {}, 1
  while at <= #packed do
    local write = { struct.unpack('>I4I4I4I4I4I4I4I4', packed, at) }
    at = write[9]
    for field = 1, 8 do
      local size = write[field]
      write[field] = size > 0 and string.sub(packed, at, at + size - 1) or ''
      at = at + size
    end
    writes[#writes + 1] = write
  end
  return writes
end

local writes = unpack_writes(ARGV[FIRST])

-- Each call from Lua costs as much as the work itself, so these are one call for all the writes.
local timed, untimed, asked = {}, {}, {}
for _, write in ipairs(writes) do
  local channel = channels .. 't:' .. write[1]
  asked[#asked + 1] = channel
  asked[#asked + 1] = channel .. ' ' .. instance
end
local listeners = call('PUBSUB', 'NUMSUB', unpack(asked))

local function commit(others_listen, code, expected, token, seq, value, update, due, listing)
  local key = table_key(code)
  if (call('HGET', key, 'token') or '') ~= expected then
    -- This very write may be in the history already, if its first reply was lost.
    local entry = call('HGET', key, seq)
    return entry and string.sub(entry, 1, #token) == token and 1 or 0
  end
  if expected == '' then
    local new = read_listing(listing)
    if new and new.quick_seats ~= '0' and fullest_quick_table(new.keys .. 'quick') then
      return 0
    end
  end
  -- Redis refuses only a script's first write when it is out of memory, so this comes first.
  call('HSET', key, 'token', token, 'seq', seq, seq, token .. update)
  if value ~= '' then
    call('HSET', key, 'value', value, 'value_seq', seq)
  end
  call('PEXPIRE', key, keep_ms)
  if due == '' then
    untimed[#untimed + 1] = code
  else
    timed[#timed + 1] = due
    timed[#timed + 1] = code
  end
  if listing ~= '' then
    relist(key, code, listing)
  end
  if others_listen and expected ~= '' then
    local sizes = struct.pack('>I4I4', tonumber(seq), #update)
    call('PUBLISH', channels .. 't:' .. code, 'U' .. token .. expected .. sizes .. update .. value)
  end
  return 1
end

local answers = {}
for i, write in ipairs(writes) do
  local everyone, this_instance = listeners[i * 4 - 2], listeners[i * 4]
  local ok, answer = pcall(commit, everyone > this_instance, unpack(write, 1, 8))
  answers[i] = ok and answer or tostring(answer.err or answer)
end
if #untimed > 0 then
  call('ZREM', prefix .. 'due', unpack(untimed))
end
if #timed > 0 then
  call('ZADD', prefix .. 'due', unpack(timed))
  call('PEXPIRE', prefix .. 'due', keep_ms)
end
return answers
