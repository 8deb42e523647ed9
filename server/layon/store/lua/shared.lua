-- Prefixed to every script.
--
--   layon:format               the format of all this data
--   layon:heads                hash: code -> head
--   layon:node:NODE            exists while that node is alive; also the name of its hint channel
--   layon:CODE:parts           hash: key -> part
--   layon:CODE:news            stream, by place
--   layon:CODE:log             list: the latest batches, for nodes that are catching up
--   layon:CODE:receipts        hash: "SEAT ID" -> result
--   layon:CODE:ids:SEAT        list: that seat's receipts, oldest first
--   layon:CODE:seats           set: the seats that have such a list
--   layon:CODE:nodes           hash: node -> who is connected there

local HEADS = 'layon:heads'

local function key(code, name)
  return 'layon:' .. code .. ':' .. name
end

-- unpack() has a small stack, so long lists of arguments go in slices.
local function sliced(command, target, values)
  for first = 1, #values, 1000 do
    redis.call(command, target, unpack(values, first, math.min(first + 999, #values)))
  end
end

-- A node hears only of the tables that it watches, and never of its own writes.
local hints = {}

local function hint(me, code, head)
  for _, node in ipairs(redis.call('HKEYS', key(code, 'nodes'))) do
    if node ~= me then
      hints[node] = hints[node] or {}
      table.insert(hints[node], {code, head})
    end
  end
end

local function send_hints()
  for node, list in pairs(hints) do
    -- A user who may not publish still commits: the other nodes poll.
    redis.pcall('PUBLISH', 'layon:node:' .. node, cmsgpack.pack(list))
  end
end
