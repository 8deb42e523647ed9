"""Make `format-1/`: a table in mid-turn and mid-round, in SQLite, in Redis and as a backup.

Every release must open these files as they are, so never remake them once their format is released.
The tokens beside them open these two tables and nothing else.
"""

import asyncio
import base64
import json
import shutil
import tempfile
from pathlib import Path

import httpx
import redis

from layon.client import Client, open_table
from layon.demo import cast
from layon.store.base import FORMAT
from layon.store.sqlite import FILE_NAME
from tests.support.nodes import bearer
from tests.support.redis_server import RedisServer
from tests.support.servers import Server

HERE = Path(__file__).parent
MARK = {"id": "kept", "what": "counter", "name": "Blood", "by": -1}
GHOUL = {"id": "kept", "sheet": {"name": "A ghoul"}}


async def set_the_table(url):
    """Play one turn and one round, leave the next of each half answered, and say how things stand."""
    code, token = await open_table(url, "The old Elysium")
    async with Client(url, token) as narrator:
        cards = [
            await narrator.do("character.add", sheet=one) for one in (*cast.BRAWLERS[:2], cast.AGENTS[0])
        ]
        ilse, sheriff, agent = (card["character"] for card in cards)
        ghoul = await narrator.do("character.add", **GHOUL)
        brawl = await narrator.do("scene.open", name="The cellar", characters=[ilse, sheriff])
        siege = await narrator.do("siege.open", agents=[agent], lead=25, goal=50, **cast.SIEGE)
        await narrator.do("siege.offer", **siege, character=agent, kind="other", points=9, why="Oil")
        await narrator.answer(narrator.prompts(kind="approve")[0], True)

        async def answer(character, value):
            await narrator.answer(narrator.prompts(character=character)[0], value)

        async with Client(url, cards[0]["token"]) as player:
            await player.do("sheet.mark", **MARK)
        await narrator.ping()
        untouched = standing(narrator.view)
        await narrator.do("turn.start", **brawl)
        await answer(ilse, {"targets": [sheriff], "sign": "rock"})
        await answer(sheriff, {"targets": [], "sign": "scissors"})
        await finish(narrator, **brawl)
        await narrator.do("siege.round", **siege, spotlight=agent)
        await answer(agent, 3)
        await finish(narrator, **siege)
        await narrator.do("turn.start", **brawl)
        await answer(ilse, {"targets": [sheriff], "sign": "paper"})
        await narrator.do("siege.round", **siege, spotlight=agent)
        await answer(agent, 2)
        return {
            "code": code,
            "tokens": {"narrator": token, "ilse": cards[0]["token"]},
            "ids": {"ilse": ilse, "sheriff": sheriff, "agent": agent},
            "scenes": [brawl["scene"], siege["scene"]],
            "ghoul": ghoul,
            "seq": narrator.seq,
            "view": {key: one for key, one in narrator.view.items() if key not in ("presence", "node")},
            "news": narrator.news,
            "untouched": untouched,
        }


async def finish(narrator, scene):
    while narrator.prompts(scene=scene):
        await narrator.do("call_it", scene=scene)


def standing(view):
    """All that a turn or a round can cost."""
    return {
        key: one["sheet"] if "sheet" in one else {"lead": one["lead"], "pools": one["pools"]}
        for key, one in view.items()
        if "sheet" in one or "pools" in one
    }


def dump_keys(url):
    """The commands that would write the keys again. Unlike `DUMP`, any version of Redis takes them."""
    commands = []
    with redis.Redis.from_url(url, protocol=2) as client:
        for key in sorted(client.keys()):
            match client.type(key):
                case b"string" if client.ttl(key) < 0:
                    commands.append([b"SET", key, client.get(key)])
                case b"hash":
                    commands += [[b"HSET", key, *pair] for pair in sorted(client.hgetall(key).items())]
                case b"list":
                    commands.append([b"RPUSH", key, *client.lrange(key, 0, -1)])
                case b"set":
                    commands.append([b"SADD", key, *sorted(client.smembers(key))])
                case b"stream":
                    commands += [[b"XADD", key, id, b"n", item[b"n"]] for id, item in client.xrange(key)]
    return "".join(" ".join(base64.b64encode(word).decode() for word in one) + "\n" for one in commands)


def load_keys(url, dump):
    with redis.Redis.from_url(url, protocol=2) as client:
        for line in dump.splitlines():
            name, *words = map(base64.b64decode, line.split(" "))
            client.execute_command(name.decode(), *words)


def main():
    out = HERE / f"format-{FORMAT}"
    (out / "data").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, RedisServer(Path(folder) / "redis") as store:
        with Server(folder) as server:
            sqlite = asyncio.run(set_the_table(server.url))
            address = f"{server.url}/api/tables/{sqlite['code']}/backup"
            backup = httpx.get(address, headers=bearer(sqlite["tokens"]["narrator"]), trust_env=False)
            server.stop()
        with Server(folder, redis=store.url) as node:
            shared = asyncio.run(set_the_table(node.url))
            node.stop()
        shutil.copyfile(server.data / FILE_NAME, out / "data" / FILE_NAME)
        (out / "redis-keys.txt").write_text(dump_keys(store.url))
    (out / "table.backup").write_bytes(backup.raise_for_status().content)
    (out / "expected.txt").write_text(json.dumps({"sqlite": sqlite, "redis": shared}) + "\n")
    print(f"Wrote {out}")


if __name__ == "__main__":
    main()
