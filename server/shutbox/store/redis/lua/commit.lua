-- Many writes, each whole or not at all. Answers 1 (stored), 0 (conflict) or an error's text.
-- The fields of each write, as rooms.py encodes them and `commit` below takes them.
local WRITE, FIELDS = '>I4c0I4c0I4c0I4c0I4c0I4c0sss', 9
-- The first key never exists. While a slot moves, a Cluster refuses a script that has a missing key,
-- so a commit waits for the move to end and can't stop halfway at a key that has left.
local absent = next_key()
local due_times, notes = next_key(), next_key()
local packed_writes, longest_own_keep_ms, replicas = unpack(ARGV, FIRST)
local has_written = false

local function relist(room, old_lobby, new_lobby, code, text, keep_ms)
  local old, new = listing_of(room), read_listing(text)
  local listed_until = old and unlist(old_lobby, code, old)
  if not new then
    return call('HDEL', room, 'listing')
  end
  call('HSET', room, 'listing', text)
  if not old or old.lobby ~= new.lobby then
    listed_until = digits(now + LISTED_MS)
    call(PUBLISH, new.channel, '')
  end
  if listed_until then
    show(new_lobby, code, new, listed_until)
  end
  if new.gathered > 0 then
    call('ZADD', new_lobby.gathering, new.gathered, code)
    keep_at_least(new_lobby.gathering, keep_ms)
  end
end

local writes, asked, at = {}, {}, 1
while at <= #packed_writes do
  local write = { struct.unpack(WRITE, packed_writes, at) }
  local channel = channels .. 't:' .. write[1]
  at = write[FIELDS + 1]
  writes[#writes + 1] = write
  asked[#asked + 1] = channel
  asked[#asked + 1] = channel .. ' ' .. instance
end

-- A call from Lua is costly, so listeners and due times each take one call for all the writes.
local listeners = call('PUBSUB', NUMSUB, unpack(asked))
local timed, untimed, longest_keep_ms = {}, {}, '0'

local function commit(others_listen, code, expected, token, value, update, listing, seq, due, keep_ms)
  local room, old_lobby, new_lobby = next_key(), nil, nil
  if listing ~= '' then
    old_lobby, new_lobby = next_lobby(), next_lobby()
  end
  if (call('HGET', room, 'token') or '') ~= expected then
    -- This very write may be in the history already, if its first reply was lost.
    local entry = update ~= '' and call('HGET', room, seq)
    return entry and string.sub(entry, 1, #token) == token and 1 or 0
  end
  if update == '' then
    return 1
  end
  if expected == '' then
    local new = read_listing(listing)
    if new and new.gathered > 0 and call('EXISTS', new_lobby.gathering) == 1 then
      return 0
    end
  end
  -- Redis refuses only a script's first write when it is out of memory, so this comes first.
  call('HSET', room, 'token', token, 'seq', seq, seq, token .. update)
  has_written = true
  if value ~= '' then
    call('HSET', room, 'value', value, 'value_seq', seq)
  end
  call('PEXPIRE', room, keep_ms)
  if due == '' then
    untimed[#untimed + 1] = code
  else
    timed[#timed + 1] = due
    timed[#timed + 1] = code
    if keep_ms ~= longest_keep_ms and tonumber(keep_ms) > tonumber(longest_keep_ms) then
      longest_keep_ms = keep_ms
    end
  end
  if listing ~= '' then
    relist(room, old_lobby, new_lobby, code, listing, keep_ms)
  end
  if others_listen and expected ~= '' then
    local sizes = struct.pack('>I4I4', tonumber(seq), #update)
    call(PUBLISH, channels .. 't:' .. code, 'U' .. token .. expected .. sizes .. update .. value)
  end
  return 1
end

local answers = {}
for number, write in ipairs(writes) do
  local everyone, this_instance = listeners[number * 4 - 2], listeners[number * 4]
  local ok, answer = pcall(commit, everyone > this_instance, unpack(write, 1, FIELDS))
  answers[number] = ok and answer or tostring(answer.err or answer)
end
if #untimed > 0 then
  call('ZREM', due_times, unpack(untimed))
end
if #timed > 0 then
  call('ZADD', due_times, unpack(timed))
  keep_at_least(due_times, longest_keep_ms)
end
if has_written and longest_own_keep_ms ~= '0' then
  keep_notes(notes, longest_own_keep_ms)
end
-- WAIT covers only what came before this connection's last write. These answers may depend on
-- another instance's write, so make a write that changes nothing.
if not has_written and replicas ~= '0' then
  call('SET', absent, '')
  call('DEL', absent)
end
return answers
