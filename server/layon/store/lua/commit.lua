-- ARGV: this node, receipts kept, their slack, then one packed batch for each table.
-- Answers for each: 0 (stored), {1, latest batches} (behind) or {2, seat, id, result, ...} (seen).

local me, kept, slack = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])
local LOG_KEPT = 128

local function seq_of(head)
  return tonumber(string.match(head, '^%d+')) or 0
end

local function keep_receipt(code, seat, id, result)
  local receipts, ids = key(code, 'receipts'), key(code, 'ids:' .. seat)
  redis.call('HSET', receipts, seat .. ' ' .. id, result)
  local count = redis.call('RPUSH', ids, seat .. ' ' .. id)
  if count == 1 then
    redis.call('SADD', key(code, 'seats'), seat)
  elseif count >= kept + slack then
    sliced('HDEL', receipts, redis.call('LRANGE', ids, 0, -kept - 1))
    redis.call('LTRIM', ids, -kept, -1)
  end
end

local function commit(packed)
  local code, base, head, parts, gone, news, receipts, asked = unpack(cmsgpack.unpack(packed))
  local current = redis.call('HGET', HEADS, code) or ''
  if current ~= base then
    if current == head then return 0 end -- sent again, as the first reply was lost
    local gap = seq_of(current) - seq_of(base)
    if gap < 1 or base == '' then return {1, {}} end
    return {1, redis.call('LRANGE', key(code, 'log'), -gap, -1)}
  end

  local seen = {2}
  for _, command in ipairs(asked) do
    local result = redis.call('HGET', key(code, 'receipts'), command[1] .. ' ' .. command[2])
    if result then
      table.insert(seen, command[1])
      table.insert(seen, command[2])
      table.insert(seen, result)
    end
  end
  if #seen > 1 then return seen end
  if head == base then return 0 end

  -- A Redis that is out of memory refuses a script's first write, or none.
  redis.call('HSET', HEADS, code, head)
  if base == '' then redis.call('UNLINK', key(code, 'news')) end
  sliced('HSET', key(code, 'parts'), parts)
  sliced('HDEL', key(code, 'parts'), gone)
  for _, item in ipairs(news) do
    redis.call('XADD', key(code, 'news'), string.format('%.0f-1', item[1]), 'n', item[2])
  end
  for _, receipt in ipairs(receipts) do
    keep_receipt(code, receipt[1], receipt[2], receipt[4])
  end
  if base ~= '' and redis.call('RPUSH', key(code, 'log'), packed) > LOG_KEPT + 32 then
    redis.call('LTRIM', key(code, 'log'), -LOG_KEPT, -1)
  end
  hint(me, code, head)
  return 0
end

local outcomes = {}
for i = 4, #ARGV do
  outcomes[i - 3] = commit(ARGV[i])
end
send_hints()
return outcomes
