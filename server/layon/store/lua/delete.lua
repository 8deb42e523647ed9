-- ARGV: this node, code, the head that it must have (or ''). Answers 1 if the table was deleted.

local code = ARGV[2]
local head = redis.call('HGET', HEADS, code)
if not head or (ARGV[3] ~= '' and ARGV[3] ~= head) then return 0 end
hint(ARGV[1], code, '0')
redis.call('HDEL', HEADS, code)
for _, seat in ipairs(redis.call('SMEMBERS', key(code, 'seats'))) do
  redis.call('UNLINK', key(code, 'ids:' .. seat))
end
for _, name in ipairs({'parts', 'news', 'log', 'receipts', 'seats', 'nodes'}) do
  redis.call('UNLINK', key(code, name))
end
send_hints()
return 1
