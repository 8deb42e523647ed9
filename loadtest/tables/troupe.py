"""A table of ordinary clients who take their time and use the whole game."""

import asyncio
import random
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from layon.client import Client, Refused, join_table, open_table
from loadtest.tables.refereed import TRAITS
from loadtest.tables.table import PATIENCE, PLAYERS, SIGNS, SPECTATORS

SHEET = {
    "traits": TRAITS,
    "abilities": {"Melee": 2, "Dodge": 2, "Intimidation": 1},
    "willpower": 3,
    "investigative": {"Architecture": 2},
}
FORCES = [
    {"name": "Mercenaries", "kind": "mook", "count": 12},
    {"name": "Captain", "kind": "leader", "count": 1},
]
EVERYTHING = {"wounds": True, "willpower": True, "pools": True}


@dataclass
class Tally:
    milliseconds: list[float] = field(default_factory=list)  # from each command to its acknowledgement
    answers: Counter[str] = field(default_factory=Counter)  # by the prompt's kind
    resolved: int = 0  # turns or rounds


class Troupe:
    def __init__(self, number: int, think: float, tally: Tally) -> None:
        self._dice = random.Random(number)
        self._think = think
        self._tally = tally
        self._players: dict[str, Client] = {}

    async def gather(self, url: str, stack: AsyncExitStack) -> None:
        async def seat(token: str) -> Client:
            return await stack.enter_async_context(Client(url, token, timeout=PATIENCE))

        table = await open_table(url, "Elysium")
        self._narrator = await seat(table.token)
        for place in PLAYERS:
            added = await self._narrator.do("character.add", sheet={"name": f"Player {place}", **SHEET})
            self._players[added["character"]] = await seat(added["token"])
        for screen in range(SPECTATORS):
            await seat((await join_table(url, table.code, f"Screen {screen}", "spectator")).token)

    async def brawl(self, until: float) -> None:
        scene = (await self._do(self._narrator, "scene.open", name="The alley", characters=[*self._players]))[
            "scene"
        ]
        while True:
            await self._do(self._narrator, "turn.start", scene=scene)
            await self._play_out(scene)
            self._tally.resolved += 1
            if perf_counter() > until:
                return
            await self._do(self._narrator, "character.refresh", **EVERYTHING)

    async def siege(self, until: float) -> None:
        while True:
            opened = await self._do(
                self._narrator, "siege.open", name="The farm", agents=[*self._players], forces=FORCES
            )
            scene = opened["scene"]
            offer = {
                "scene": scene,
                "kind": "ability",
                "ability": "Architecture",
                "points": 2,
                "why": "Barricades",
            }
            for character, player in self._players.items():
                await self._do(player, "siege.offer", character=character, **offer)
            await self._play_out(scene)
            while self._phase(scene) != "ended":
                await self._do(
                    self._narrator, "siege.round", scene=scene, spotlight=self._dice.choice([*self._players])
                )
                await self._play_out(scene)
                self._tally.resolved += 1
                if perf_counter() > until:
                    return
            await self._do(self._narrator, "character.refresh", **EVERYTHING)

    async def _play_out(self, scene: str) -> None:
        """The Narrator sees every prompt. Each is answered on its own seat's socket, after some thought."""
        narrator = self._narrator
        seen: set[str] = set()

        def unseen() -> list[dict[str, Any]]:
            return [prompt for prompt in narrator.prompts() if prompt["id"] not in seen]

        def over() -> bool:
            return self._phase(scene) in ("idle", "ended") and not narrator.prompts()

        await narrator.ping()
        answering = []
        while not over():
            for prompt in unseen():
                seen.add(prompt["id"])
                answering.append(asyncio.create_task(self._answer(prompt)))
            await narrator.wait_for(lambda: unseen() or over() or any(map(_failed, answering)))
            if any(map(_failed, answering)):
                break
        await asyncio.gather(*answering)

    async def _answer(self, prompt: dict[str, Any]) -> None:
        await asyncio.sleep(self._dice.uniform(0, self._think))
        seat = self._players.get(prompt["character"], self._narrator)
        try:
            await self._do(seat, "answer", prompt=prompt["id"], value=self._choose(prompt))
        except Refused as refusal:
            if refusal.code != "stale":  # the rules withdraw a question that no longer matters
                raise
        else:
            self._tally.answers[prompt["kind"]] += 1

    def _choose(self, prompt: dict[str, Any]) -> Any:
        dice = self._dice
        match prompt["kind"]:
            case "point":
                targets = dice.sample(
                    prompt["targets"], min(len(prompt["targets"]), dice.choice((1, 1, 1, 2)))
                )
                pick = {"targets": targets, "category": dice.choice(("physical", "physical", "social"))}
                return pick | {"sign": dice.choice(SIGNS)} if dice.random() < 0.7 else pick
            case "throw":
                return dice.choice(prompt["signs"])
            case "retest" | "block":
                return dice.choice(prompt["options"]) if dice.random() < 0.5 else None
            case "spend":
                return dice.randint(0, min(3, prompt["most"]))
            case "approve":
                return True
        return prompt["default"]

    def _phase(self, scene: str) -> str:
        return str(self._narrator.view[f"scene/{scene}"]["phase"])

    async def _do(self, seat: Client, cmd: str, **arguments: Any) -> dict[str, Any]:
        start = perf_counter()
        result = await seat.do(cmd, **arguments)
        self._tally.milliseconds.append(1e3 * (perf_counter() - start))
        return result


def _failed(task: asyncio.Task[None]) -> bool:
    return task.done() and task.exception() is not None
