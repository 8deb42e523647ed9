-- ARGV: code, how many news items. Answers {head, parts, news}, or nothing.

local code = ARGV[1]
local head = redis.call('HGET', HEADS, code)
if not head then return {} end
local news = {}
if tonumber(ARGV[2]) > 0 then
  news = redis.call('XREVRANGE', key(code, 'news'), '+', '-', 'COUNT', ARGV[2])
end
return {head, redis.call('HGETALL', key(code, 'parts')), news}
