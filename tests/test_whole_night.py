"""Forty players, four Narrators and three scenes at once, from SQLite through a backup into Redis."""

import asyncio
from contextlib import AsyncExitStack

import httpx
import pytest

from layon.client import Client, Closed, Refused, open_table

SHEET = {"traits": {"physical": 8, "social": 6}, "investigative": {"History": 2}}
FORCES = [{"name": "Ghouls", "kind": "mook", "count": 10}]


class Night:
    def __init__(self, stack):
        self.stack = stack
        self.phones, self.narrators, self.scenes = {}, [], {}

    async def gather(self, url, token):
        """Seat everyone from the first Narrator's link, as after a restore."""
        first = await self.connect(url, token)
        tokens = [(await first.do("narrator.add", name=name))["token"] for name in ("Mara", "Niko", "Oona")]
        self.narrators = [first, *[await self.connect(url, one) for one in tokens]]
        for link in (await first.do("seat.links"))["links"]:
            if not first.view[f"character/{link['character']}"]["sheet"]["npc"]:
                self.phones[link["character"]] = await self.connect(url, link["token"])

    async def connect(self, url, token):
        return await self.stack.enter_async_context(Client(url, token))

    async def answer(self, character, kind, value):
        phone = self.phones[character]
        [prompt] = await phone.wait_for(lambda: phone.prompts(kind=kind))
        await phone.answer(prompt, value)

    async def point(self, picks, category="physical"):
        values = {id: {"targets": at, "sign": sign, "category": category} for id, (at, sign) in picks.items()}
        await asyncio.gather(*(self.answer(id, "point", value) for id, value in values.items()))

    async def rest(self, narrator, name):
        await narrator.wait_for(
            lambda: narrator.view[f"scene/{self.scenes[name]}"]["phase"] in ("idle", "ended")
        )

    async def cellar_turn(self, players):
        """Three mobs of five. Each defender loses to all five, so takes five wounds and loses five Traits."""
        await self.narrators[1].do("turn.start", scene=self.scenes["cellar"])
        picks = {id: ([], "scissors") for id in players[:3]}
        await self.point(picks | {id: ([players[n % 3]], "rock") for n, id in enumerate(players[3:])})
        await self.rest(self.narrators[1], "cellar")

    async def salon_turn(self, players, pack):
        """Nine Social duels, while a pack of NPCs sets on one of the duellists and loses."""
        narrator, scene = self.narrators[2], self.scenes["salon"]
        await narrator.do("turn.start", scene=scene)
        prompts = [one["id"] for one in narrator.prompts(scene=scene) if one["character"] in pack]
        await narrator.do("answer.many", prompts=prompts, value={"targets": [players[0]], "sign": "scissors"})
        await narrator.do("timeout", scene=scene, reason="A question of lore")
        with pytest.raises(Refused, match="paused"):
            await self.answer(players[0], "point", {"targets": []})
        await narrator.do("resume", scene=scene, seen=narrator.seq)
        picks = {id: ([], "rock") for id in players[::2]}
        await self.point(
            picks | {b: ([a], "paper") for a, b in zip(players[::2], players[1::2], strict=True)}, "social"
        )
        await self.answer(players[0], "strike", [pack[0]])
        await self.answer(players[0], "throw", "paper")
        await self.rest(narrator, "salon")

    async def siege_round(self, agent):
        """Both succeed and the agents' margin is the higher, so the Lead moves 2 their way."""
        director, scene = self.narrators[3], self.scenes["tower"]
        await director.do("siege.round", scene=scene, spotlight=agent)
        for kind, theirs, ours in (("spend", 0, 1), ("roll", 4, 6)):
            [prompt] = await director.wait_for(lambda kind=kind: director.prompts(kind=kind, character=None))
            await asyncio.gather(director.answer(prompt, theirs), self.answer(agent, kind, ours))
        await self.rest(director, "tower")


async def test_a_whole_night_ends_in_the_expected_state(start_server, redis_server):
    laptop, other = start_server(), start_server(redis=redis_server.fresh_url())
    async with AsyncExitStack() as stack:
        night = Night(stack)
        table = await open_table(laptop.url, "Elysium", rules={"overbids": False})
        host = await night.connect(laptop.url, table.token)
        added = [await host.do("character.add", sheet={"name": f"Player {n}", **SHEET}) for n in range(40)]
        players = [one["character"] for one in added]
        cellar, salon, agents = players[:18], players[18:36], players[36:]
        hound = (await host.do("character.add", sheet={"name": "Hound", "npc": True, **SHEET}))["character"]
        await host.do("character.set", character=hound, automatic=True)
        pack = [hound, *(await host.do("character.clone", character=hound, count=2))["characters"]]
        await night.gather(laptop.url, table.token)
        await host.wait_for(lambda: len(host.view["presence"]["seats"]) == 44)

        for name, members in {"cellar": cellar, "salon": salon + pack}.items():
            opened = await host.do("scene.open", name=name, characters=members, private=name == "salon")
            night.scenes[name] = opened["scene"]
        tower = (await host.do("siege.open", name="tower", agents=agents, forces=FORCES, dice="table"))[
            "scene"
        ]
        night.scenes["tower"] = tower
        for agent in agents:
            offer = {"kind": "ability", "ability": "History", "points": 2, "why": "I know this tower"}
            await night.phones[agent].do("siege.offer", scene=tower, character=agent, **offer)
            [prompt] = await host.wait_for(lambda: host.prompts(kind="approve"))
            await host.answer(prompt, True)

        await asyncio.gather(
            night.cellar_turn(cellar), night.salon_turn(salon, pack), night.siege_round(agents[0])
        )
        await host.do("undo", scene=night.scenes["cellar"])
        await asyncio.gather(night.cellar_turn(cellar), night.siege_round(agents[1]))
        pairing = {"attacker": salon[3], "defender": salon[2], "result": "defender"}
        await host.do("pairing.overrule", scene=night.scenes["salon"], note="She had the letter", **pairing)
        assert f"scene/{night.scenes['salon']}" not in night.phones[cellar[0]].view

        async with httpx.AsyncClient(trust_env=False) as http:
            headers = {"Authorization": f"Bearer {table.token}"}
            backup = await http.get(f"{laptop.url}/api/tables/{table.code}/backup", headers=headers)
            restored = (await http.post(f"{other.url}/api/restore", content=backup.content)).json()
        laptop.kill()
        with pytest.raises(Closed):
            await Client(other.url, added[0]["token"]).connect()
        await night.gather(other.url, restored["token"])
        await night.siege_round(agents[2])

        view = night.narrators[3].view
        sheets = {id: view[f"character/{id}"]["sheet"] for id in players + pack}
        found = {
            id: (len(one["traits"]["physical"]), len(one["traits"]["social"]), one["wounds"])
            for id, one in sheets.items()
        }
        expected = dict.fromkeys(players + pack, (8, 6, 0))
        expected |= dict.fromkeys(cellar[:3], (3, 6, 5))
        expected |= dict.fromkeys([*salon[4::2], salon[3]], (8, 5, 0))
        expected |= dict.fromkeys(salon[:2], (8, 5, 0))  # paper against paper, on equal totals
        expected |= dict.fromkeys(pack, (7, 6, 0)) | {pack[0]: (7, 6, 1)}
        assert found == expected
        siege = view[f"scene/{tower}"]
        assert (siege["winner"], siege["lead"], siege["pools"]) == (
            "defender",
            10,
            {"attacker": 10, "defender": 5},
        )
        assert {sheets[id]["investigative"]["History"] for id in agents} == {0}
